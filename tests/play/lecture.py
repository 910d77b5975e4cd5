"""A round, and a way to play it in a room."""

import noisyviz as nv
from noisyviz.play.class_round import ClassRound
from noisyviz.play.phases import Phase

# Left has 90%, and the prize is on the right.
UNLUCKY = ClassRound(1, nv.parse_view("1/10"), 0.25, (1,), coin=0, is_dealt=True)


def play(store, code, played, *ballots):
    store.start_round("lecturer", code, played)
    number = len(store.room("lecturer", code).rounds)
    for ballot, votes in enumerate(ballots, start=1):
        if ballot > 1:
            store.move_on("lecturer", code, Phase.OPEN)
        for student, choice in votes.items():
            store.seats.vote(student, code, number, ballot, choice)
        store.move_on("lecturer", code, Phase.CLOSED)
    store.move_on("lecturer", code, Phase.REVEALED)
