"""A room and its rounds, as the database holds them.

A *token* is the secret that a browser holds. Only its hash is stored, and a student's differs from
room to room. A room's *revision* changes whenever its phones have something new to show.
"""

from functools import lru_cache
from hashlib import sha256
from sqlite3 import Connection, DatabaseError
from typing import cast

from msgspec import json

from noisyviz.formats.document import read_document, write_document
from noisyviz.formats.limits import FILE
from noisyviz.formats.rows import Document
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.trees.tree import Path
from noisyviz.play.class_round import ClassRound
from noisyviz.play.phases import Phase
from noisyviz.play.poll import Poll, Question
from noisyviz.play.room import Place, Room, Round, Vote

MOST_ROUNDS = 100
POLL = 0  # in place of a game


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
    query = """SELECT is_open, cancelled, asks_numbers, lesson, step, beat, moved_at
        FROM rooms WHERE code = ?"""
    is_open, cancelled, asks_numbers, lesson, step, beat, moved_at = sql.execute(
        query, (code,)
    ).fetchone()
    query = "SELECT id, name, student_number FROM students WHERE room = ?"
    students = sql.execute(query, (code,)).fetchall()
    names, numbers = ({row[0]: row[at] for row in students} for at in (1, 2))
    query = """SELECT game, document, coin, is_dealt, ballot, phase, step, picked FROM rounds
        WHERE room = ? ORDER BY number"""
    rounds = tuple(_read_round(*row) for row in sql.execute(query, (code,)))
    ballots: dict[tuple[int, int], dict[str, Vote]] = {}
    query = """SELECT student, round, ballot, coalesce(words, choice)
        FROM students JOIN votes ON student = id WHERE room = ?"""
    ids = {student: student for student in names}  # One copy of each, however many votes.
    for student, number, ballot, vote in sql.execute(query, (code,)):
        ballots.setdefault((number, ballot), {})[ids[student]] = vote
    place = Place(lesson, step, beat and Phase(beat), moved_at)
    return Room(
        code,
        bool(is_open),
        names,
        rounds,
        ballots,
        cancelled,
        place,
        numbers if asks_numbers else None,
    )


@lru_cache(maxsize=400)
def _read_round(
    game: int,
    text: str,
    coin: int,
    is_dealt: int,
    ballot: int,
    phase: str,
    step: int | None,
    picked: str,
) -> Round:
    try:
        if game == POLL:
            question, texts = json.decode(text, type=Question), tuple(json.decode(picked))
            return Poll(question, step, texts, ballot=ballot, phase=Phase(phase))
        view, p, prize, *_ = read_document(text, FILE)
        played = game, view, float(cast(float, p)), cast(Path, prize), coin, bool(is_dealt)
        return ClassRound(*played, ballot=ballot, phase=Phase(phase))
    except (ValueError, TypeError):
        raise DatabaseError("one of this room's rounds is damaged") from None


def add_round(sql: Connection, room: Room, new: Round) -> None:
    if not room.can_start:
        raise InputError("Reveal this round before you start the next.")
    if len(room.rounds) >= MOST_ROUNDS:
        raise InputError(f"A room holds {MOST_ROUNDS} rounds. Open another.")
    own: tuple[object, ...]
    if isinstance(new, Poll):
        own = POLL, json.encode(new.question).decode(), 0, False, new.step
    else:
        document = write_document(Document(new.view, new.p, new.prize))
        own = new.game, document, new.coin, new.is_dealt, None
    sql.execute(
        """INSERT INTO rounds (room, number, ballot, phase, game, document, coin, is_dealt, step)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (room.code, len(room.rounds) + 1, new.ballot, new.phase, *own),
    )


def move_round(sql: Connection, room: Room, phase: Phase) -> None:
    if room.round is None:
        raise InputError("No round has started.")
    moved = room.round.at(phase)
    sql.execute(
        "UPDATE rounds SET ballot = ?, phase = ? WHERE room = ? AND number = ?",
        (moved.ballot, moved.phase, room.code, len(room.rounds)),
    )
