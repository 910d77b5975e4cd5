"""The class against Bayes, the leaderboard, and the results as CSV."""

from collections import Counter
from itertools import islice

from noisyviz.exports.results import results_csv
from noisyviz.play.room import Room
from noisyviz.screens.blocks import Blocks, Download, Table, Text, columns, row
from noisyviz.screens.classroom.words import choices_of, wins_text
from noisyviz.stage.percentages import percentage

TOP = 10
SKILL = (
    "Skill is 100 a round, less the percentage points of chance that a choice gave up. "
    "A guessed chance loses its squared error. Wins add luck."
)


def scores(room: Room) -> Blocks:
    if room.majorities:
        title = "The class against Bayes"
        totals, rounds = Table(title, _totals(room), large=True), Table("Rounds", _rounds(room))
        leaders = Table("Leaderboard", _leaders(room), large=True)
        yield columns(
            [Text(title, "heading"), totals, rounds], [Text("Leaderboard", "heading"), leaders]
        )
    elif room.final_votes:
        yield Table("Leaderboard", _leaders(room), large=True)
    else:
        yield Text("**No scores yet.** They appear once a round with votes has been revealed.")
    name = f"room-{room.code}.csv"
    results = Download("Download the results", name, lambda now: results_csv(now.records()))
    yield row(results, Text(SKILL))


def _totals(room: Room) -> list[list[str]]:
    players = zip(("The majority", "The computer"), room.class_and_computer, strict=True)
    rows = [[name, f"{each.skill:,.0f}", wins_text(each)] for name, each in players]
    return [["Player", "Skill", "Wins"], *rows]


def _rounds(room: Room) -> list[list[str]]:
    rows = [["Round", "Majority", "Its votes", "Computer"]]
    for number, majority in reversed(room.majorities.items()):
        played, votes = room.games[number], Counter(room.final_votes[number].values())
        ours, theirs = (
            f"{choices_of(played).names[choice]} {'✓' if played.wins(choice) else '✕'}"
            for choice in (majority, played.computer)
        )
        name = f"{number}{'' if played.is_dealt else ', skill only'}"
        rows.append([name, ours, percentage(votes[majority] / votes.total(), 0), theirs])
    return rows


def _leaders(room: Room) -> list[list[str]]:
    """Only the top, so that nobody is last on the projector."""
    top = list(islice(room.leaderboard.items(), TOP))
    rows = [
        [f"{place}. {room.names[student]}", f"{standing.skill:,.0f}", wins_text(standing)]
        for student, (place, standing) in top
        if standing.rounds
    ]
    last_place, last = top[-1][1]
    level = sum(place == last_place for place, _ in islice(room.leaderboard.values(), TOP, None))
    more = [[f"and {level:,} more", f"{last.skill:,.0f}", ""]] if level and last.rounds else []
    return [["Student", "Skill", "Wins"], *rows, *more]
