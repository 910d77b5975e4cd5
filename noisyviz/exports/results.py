"""Class records to take away: the list of rooms, and a room's results as CSV."""

from collections.abc import Mapping
from pathlib import Path

from noisyviz.formats.spreadsheet import csv_bytes
from noisyviz.play.class_round import ClassRound
from noisyviz.play.room import Room, skill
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
    rows = [
        [room.names[student], place, round(standing.skill, 3), standing.wins, standing.rounds]
        + [column.get(student) for column in own.values()]
        + list(facts.values())
        for student, (place, standing) in room.leaderboard.items()
    ]
    return csv_bytes([["name", "place", "skill", "wins", "rounds", *own, *facts], *rows])


def _votes(room: Room, number: int) -> dict[str, Mapping[str, object]]:
    played = room.rounds[number - 1]
    names = moves_of(played.view, played.game).names
    columns: dict[str, Mapping[str, object]] = {
        f"vote {ballot}": {who: names[choice] for who, choice in votes.items()}
        for ballot in range(1, played.ballot + 1)
        if (votes := room.votes_after(number, ballot))
    }
    if final := room.final_votes.get(number):
        columns["skill"] = {who: round(skill(played, choice), 3) for who, choice in final.items()}
        if played.is_dealt:
            columns["won"] = {who: int(played.wins(choice)) for who, choice in final.items()}
    return columns


def _facts(played: ClassRound) -> dict[str, object]:
    names = moves_of(played.view, played.game).names
    return {
        "game": "I" * played.game,
        "noise": played.p,
        "prize": names[played.winner],
        "best": " or ".join(names[choice] for choice in played.best),
    }
