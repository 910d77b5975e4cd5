"""Class records to take away: the list of rooms, and a room's results as CSV."""

from collections.abc import Mapping
from pathlib import Path

from noisyviz.formats.spreadsheet import csv_bytes
from noisyviz.play.class_round import ClassRound
from noisyviz.play.room import Room, Round, Vote
from noisyviz.play.store import Listed
from noisyviz.stage.sides import moves_of


def rooms_text(rooms: list[Listed], file: Path) -> str:
    if not rooms:
        return f"There are no rooms in {file}."
    rows = [("Room", "Opened", "Students", "Rounds"), *rooms]
    table = "\n".join("{:<5}  {:<10}  {:>8}  {:>6}".format(*row) for row in rows)
    return f"{table}\n\nKept in {file}. To run one from another browser: noisyviz rooms claim CODE"


def results_csv(room: Room) -> bytes:
    """A row for each student: their standing, their votes and scores, then what each round was."""
    own: dict[str, Mapping[str, object]] = {}
    facts: dict[str, object] = {}
    for number, played in enumerate(room.rounds, start=1):
        own |= {f"round {number} {name}": each for name, each in _votes(room, number).items()}
        facts |= {f"round {number} {name}": fact for name, fact in _facts(played).items()}
    numbers = [room.student_numbers] if room.student_numbers is not None else []
    rows = [
        [room.names[student], *(each[student] for each in numbers)]
        + [place, round(standing.skill, 3), standing.wins, standing.rounds]
        + [column.get(student) for column in own.values()]
        + list(facts.values())
        for student, (place, standing) in room.leaderboard.items()
    ]
    first = "name", *["student number"] * len(numbers), "place", "skill", "wins", "rounds"
    return csv_bytes([[*first, *own, *facts], *rows])


def _votes(room: Room, number: int) -> dict[str, Mapping[str, object]]:
    played = room.rounds[number - 1]
    columns: dict[str, Mapping[str, object]] = {
        f"vote {ballot}": {who: _spelled(played, vote) for who, vote in votes.items()}
        for ballot in range(1, played.ballot + 1)
        if (votes := room.votes_after(number, ballot))
    }
    if final := room.final_votes.get(number):
        columns["skill"] = {who: round(played.points(vote), 3) for who, vote in final.items()}
        if isinstance(played, ClassRound) and played.is_dealt:
            columns["won"] = {who: int(played.wins(choice)) for who, choice in final.items()}
    return columns


def _spelled(played: Round, vote: Vote) -> str:
    if isinstance(played, ClassRound):
        return str(moves_of(played.view, played.game).names[vote])
    return played.question.spelled(vote)


def _facts(played: Round) -> dict[str, object]:
    if not isinstance(played, ClassRound):
        return {"question": played.question.words, "answer": played.question.answer}
    return {
        "game": "I" * played.game,
        "noise": played.p,
        "prize": _spelled(played, played.winner),
        "best": " or ".join(_spelled(played, choice) for choice in played.best),
    }
