"""Reading a room from the database.

A *token* is the secret that a browser holds. Only its hash is stored, and a student's differs from
room to room. A room's *revision* changes whenever its phones have something new to show.
"""

from functools import lru_cache
from hashlib import sha256
from sqlite3 import Connection, DatabaseError
from typing import cast

from noisyviz.formats.document import read_document
from noisyviz.formats.limits import FILE
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.trees.tree import Path
from noisyviz.play.class_round import ClassRound
from noisyviz.play.phases import Phase
from noisyviz.play.room import Room


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()[:32]


def revision_of(sql: Connection, code: str, lecturers_token: str | None = None) -> int:
    found = sql.execute("SELECT revision, owner FROM rooms WHERE code = ?", (code,)).fetchone()
    if not found:
        raise InputError(f"There is no room {quoted(code)}. Check the code.")
    if lecturers_token is not None and found[1] != hashed(lecturers_token):
        raise InputError(f"Room {code} is run from another browser. Its key brings it here.")
    return int(found[0])


def revise(sql: Connection, code: str) -> None:
    sql.execute("UPDATE rooms SET revision = random() WHERE code = ?", (code,))


def shown_room(sql: Connection, code: str, lecturers_token: str | None = None) -> Room:
    """As of its revision, and without an open ballot's votes, so that none can leak."""
    return _shown_room(sql, code, revision_of(sql, code, lecturers_token))


# Every phone in a hall asks for the same room at once.
@lru_cache(maxsize=8)
def _shown_room(sql: Connection, code: str, revision: int) -> Room:
    room = whole_room(sql, code)
    if room.round and room.round.phase == Phase.OPEN:
        room.ballots.pop((len(room.rounds), room.round.ballot), None)
    return room


def whole_room(sql: Connection, code: str) -> Room:
    query = "SELECT is_open, cancelled FROM rooms WHERE code = ?"
    is_open, cancelled = sql.execute(query, (code,)).fetchone()
    names = dict(sql.execute("SELECT id, name FROM students WHERE room = ?", (code,)))
    query = """SELECT game, document, coin, is_dealt, ballot, phase FROM rounds
        WHERE room = ? ORDER BY number"""
    rounds = tuple(_read_round(*row) for row in sql.execute(query, (code,)))
    ballots: dict[tuple[int, int], dict[str, int]] = {}
    query = "SELECT votes.* FROM students JOIN votes ON student = id WHERE room = ?"
    students = {student: student for student in names}  # One copy of each, however many votes.
    for student, number, ballot, choice in sql.execute(query, (code,)):
        ballots.setdefault((number, ballot), {})[students[student]] = choice
    return Room(code, bool(is_open), names, rounds, ballots, cancelled)


@lru_cache(maxsize=400)
def _read_round(
    game: int, text: str, coin: int, is_dealt: int, ballot: int, phase: str
) -> ClassRound:
    try:
        view, p, prize, _ = read_document(text, FILE)
        played = game, view, float(cast(float, p)), cast(Path, prize), coin, bool(is_dealt)
        return ClassRound(*played, ballot, Phase(phase))
    except (ValueError, TypeError):
        raise DatabaseError("one of this room's rounds is damaged") from None
