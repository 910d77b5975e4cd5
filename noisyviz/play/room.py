"""A class's room at one moment: its students, rounds and ballots, and the scores."""

from collections import ChainMap, Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from noisyviz.play.class_round import ClassRound
from noisyviz.play.phases import Phase
from noisyviz.play.poll import Poll

Round: TypeAlias = ClassRound | Poll
Vote: TypeAlias = Any  # the place of a choice, or whatever else a poll's question takes
Votes: TypeAlias = Mapping[str, Vote]  # by student


class Standing(NamedTuple):
    """A round is worth up to 100 points of skill."""

    skill: float = 0
    wins: int = 0
    dealt_rounds: int = 0  # played, and counting for wins
    rounds: int = 0

    def after(self, played: Round, vote: Vote) -> "Standing":
        dealt = played if isinstance(played, ClassRound) and played.is_dealt else None
        return Standing(
            self.skill + played.points(vote),
            self.wins + bool(dealt and dealt.wins(vote)),
            self.dealt_rounds + bool(dealt),
            self.rounds + 1,
        )


class Place(NamedTuple):
    """Where a room is in its lesson. With no `beat`, the step is shown and its vote is not."""

    lesson: str = ""
    step: int = 1
    beat: Phase | None = None
    moved_at: float = 0


@dataclass(frozen=True, eq=False)
class Room:
    """Rounds and ballots count from 1."""

    code: str
    is_open: bool
    names: Mapping[str, str]  # student → name
    rounds: tuple[Round, ...]
    ballots: dict[tuple[int, int], dict[str, Vote]]  # by round and ballot
    cancelled: int  # rounds, each of which left its number to the next
    place: Place
    student_numbers: Mapping[str, str] | None  # None if the room does not ask for them

    @property
    def round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def games(self) -> dict[int, ClassRound]:
        """The rounds that were played against the computer, by number."""
        numbered = enumerate(self.rounds, start=1)
        return {number: each for number, each in numbered if isinstance(each, ClassRound)}

    @property
    def game(self) -> ClassRound | None:
        """The latest round, if it is one of those."""
        return self.games.get(len(self.rounds))

    def poll_at(self, step: int) -> tuple[int, Poll] | None:
        """The round that asked this step's question, after its number."""
        numbered = enumerate(self.rounds, start=1)
        return next(
            ((n, each) for n, each in numbered if isinstance(each, Poll) and each.step == step),
            None,
        )

    @property
    def latest_ballot(self) -> tuple[int, int, int]:
        return len(self.rounds), self.round.ballot if self.round else 0, self.cancelled

    @property
    def can_start(self) -> bool:
        return self.round is None or self.round.phase == Phase.REVEALED

    def votes_after(self, number: int, ballot: int) -> Votes:
        """A student's vote stands through later ballots until they cast another."""
        return ChainMap(*(self.ballots.get((number, each), {}) for each in range(ballot, 0, -1)))

    def split(self, number: int, ballot: int) -> Counter[Vote]:
        return Counter(self.votes_after(number, ballot).values())

    @cached_property
    def final_votes(self) -> dict[int, Votes]:
        """In each revealed round that has an answer and had any, each student's last vote."""
        return {
            number: votes
            for number, played in enumerate(self.rounds, start=1)
            if played.phase == Phase.REVEALED
            and (isinstance(played, ClassRound) or played.question.answer)
            and (votes := dict(self.votes_after(number, played.ballot)))
        }

    def most_chosen(self, number: int) -> tuple[int, ...]:
        counts = Counter(self.final_votes[number].values())
        return tuple(sorted(each for each in counts if counts[each] == max(counts.values())))

    @cached_property
    def majorities(self) -> dict[int, int]:
        """The class's move in each of those games."""
        voted = (number for number in self.games if number in self.final_votes)
        return {number: self.games[number].tossed(self.most_chosen(number)) for number in voted}

    @cached_property
    def class_and_computer(self) -> tuple[Standing, Standing]:
        majority = computer = Standing()
        for number, choice in self.majorities.items():
            played = self.games[number]
            majority = majority.after(played, choice)
            computer = computer.after(played, played.computer)
        return majority, computer

    @cached_property
    def leaderboard(self) -> dict[str, tuple[int, Standing]]:
        """Each student's place and standing, best first. Luck breaks no tie."""
        standings = dict.fromkeys(self.names, Standing())
        for number, votes in self.final_votes.items():
            for student, choice in votes.items():
                standings[student] = standings[student].after(self.rounds[number - 1], choice)
        points = {student: round(each.skill, 9) for student, each in standings.items()}
        order = sorted(points, key=lambda each: (-points[each], self.names[each].casefold()))
        places: dict[float, int] = {}
        return {
            student: (places.setdefault(points[student], place), standings[student])
            for place, student in enumerate(order, start=1)
        }
