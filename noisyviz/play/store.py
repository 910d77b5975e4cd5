"""All that lecturers and students can do to rooms, each as one transaction.

A *token* is the secret that a browser holds. Only its hash is stored, and a student's differs from
room to room. A room's *revision* changes whenever its phones have something new to show.
"""

import pathlib
import secrets
from functools import lru_cache
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple, cast
from unicodedata import normalize

from noisyviz.formats.document import read_document, write_document
from noisyviz.formats.rows import Document
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import FILE
from noisyviz.model.tree import Path
from noisyviz.play.class_round import ClassRound, Phase
from noisyviz.play.database import Database
from noisyviz.play.room import Room

MOST_ROOMS = 5000
MOST_ROOMS_EACH = 100
MOST_STUDENTS = 2000
MOST_ROUNDS = 100
LONGEST_NAME = 30
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
CODE_LETTERS = "BCDFGHJKMNPQRSTWXZ"  # With no vowels a code spells no word.


class Seat(NamedTuple):
    """What one phone may know. The name is None until it has joined."""

    room: Room
    student: str
    name: str | None
    vote: int | None  # in the latest ballot


class Pulse(NamedTuple):
    revision: int
    students: int
    votes: int  # in the latest ballot


class Store:
    def __init__(self, folder: pathlib.Path) -> None:
        self._database = Database(folder)
        # Every phone in a hall asks for the same room at once.
        self._room_at = lru_cache(maxsize=8)(lambda sql, code, revision: _read_room(sql, code))

    def open_room(self, token: str) -> str:
        with self._database.transaction(writing=True) as sql:
            owners = sql.execute("SELECT code, owner FROM rooms").fetchall()
            if sum(owner == _hashed(token) for _, owner in owners) >= MOST_ROOMS_EACH:
                raise InputError(f"One browser can keep {MOST_ROOMS_EACH} rooms. Delete one first.")
            if len(owners) >= MOST_ROOMS:
                raise InputError(f"This server is full, with {MOST_ROOMS:,} rooms.")
            taken = {code for code, _ in owners}
            while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(5))) in taken:
                pass
            sql.execute("INSERT INTO rooms (code, owner) VALUES (?, ?)", (code, _hashed(token)))
            return code

    def rooms_of(self, token: str) -> list[tuple[str, str, int, int]]:
        """Newest first: the code, the day it was opened, and how many students and rounds."""
        with self._database.transaction() as sql:
            return sql.execute(
                """SELECT code, opened_on, (SELECT count(*) FROM students WHERE room = code),
                (SELECT count(*) FROM rounds WHERE room = code)
                FROM rooms WHERE owner = ? ORDER BY rowid DESC""",
                (_hashed(token),),
            ).fetchall()

    def room(self, token: str, code: str, with_latecomers: bool = False) -> Room:
        """Joining changes no revision, so the newest names are read only when they are needed."""
        with self._database.transaction() as sql:
            revision = _revision(sql, code, token)
            return _read_room(sql, code) if with_latecomers else self._room_at(sql, code, revision)

    def pulse(self, token: str, code: str) -> Pulse:
        with self._database.transaction() as sql:
            revision, (number, ballot, _) = _revision(sql, code, token), _latest(sql, code)
            counts = sql.execute(
                """SELECT count(*), count(choice) FROM students LEFT JOIN votes
                ON student = id AND round = ? AND ballot = ? WHERE room = ?""",
                (number, ballot, code),
            ).fetchone()
            return Pulse(revision, *counts)

    def start_round(self, token: str, code: str, new: ClassRound) -> None:
        document = write_document(Document(new.view, new.p, new.prize))
        with self._database.transaction(writing=True) as sql:
            room = self._changing(sql, token, code)
            if not room.can_start:
                raise InputError("Reveal this round before you start the next.")
            if len(room.rounds) >= MOST_ROUNDS:
                raise InputError(f"A room holds {MOST_ROUNDS} rounds. Open another.")
            played = new.game, document, new.coin, new.is_dealt, new.ballot, new.phase
            row = code, len(room.rounds) + 1, *played
            sql.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def move_on(self, token: str, code: str, phase: Phase) -> None:
        with self._database.transaction(writing=True) as sql:
            room = self._changing(sql, token, code)
            if room.round is None:
                raise InputError("No round has started.")
            moved = room.round.at(phase)
            sql.execute(
                "UPDATE rounds SET ballot = ?, phase = ? WHERE room = ? AND number = ?",
                (moved.ballot, moved.phase, code, len(room.rounds)),
            )

    def set_open(self, token: str, code: str, is_open: bool) -> None:
        """A room that is not open takes no students and no votes."""
        with self._database.transaction(writing=True) as sql:
            self._changing(sql, token, code)
            sql.execute("UPDATE rooms SET is_open = ? WHERE code = ?", (is_open, code))

    def remove_student(self, token: str, code: str, student: str) -> None:
        with self._database.transaction(writing=True) as sql:
            self._changing(sql, token, code)
            sql.execute("DELETE FROM students WHERE id = ? AND room = ?", (student, code))
        self._database.forget_the_deleted()

    def delete_room(self, token: str, code: str) -> None:
        with self._database.transaction(writing=True) as sql:
            _revision(sql, code, token)
            sql.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._database.forget_the_deleted()

    def _changing(self, sql: Connection, token: str, code: str) -> Room:
        room: Room = self._room_at(sql, code, _revision(sql, code, token))
        sql.execute("UPDATE rooms SET revision = random() WHERE code = ?", (code,))
        return room

    def revision(self, code: str) -> int | None:
        with self._database.transaction() as sql:
            query = "SELECT max(revision) FROM rooms WHERE code = ?"
            return cast(int | None, sql.execute(query, (code,)).fetchone()[0])

    def seat(self, token: str, code: str) -> Seat:
        with self._database.transaction() as sql:
            return self._seat(sql, token, code)

    def join(self, token: str, code: str, typed_name: str) -> None:
        """Joining again changes nothing."""
        name = student_name(typed_name)
        folded = normalize("NFKC", name).casefold().replace(" ", "")
        with self._database.transaction(writing=True) as sql:
            seat = self._seat(sql, token, code)
            if seat.name is not None:
                return
            if not seat.room.is_open:
                raise InputError("This room is closed.")
            (count,) = sql.execute(
                "SELECT count(*) FROM students WHERE room = ?", (code,)
            ).fetchone()
            if count >= MOST_STUDENTS:
                raise InputError(f"This room is full, with {MOST_STUDENTS:,} students.")
            row = seat.student, code, name, folded
            if not sql.execute("INSERT OR IGNORE INTO students VALUES (?, ?, ?, ?)", row).rowcount:
                raise InputError(
                    f"Someone here is already {quoted(name)}. Add an initial, or if that is you, "
                    "go back to the browser that you joined with."
                )

    def vote(self, token: str, code: str, number: int, ballot: int, choice: int) -> None:
        """A vote names its ballot, so one that arrives late cannot land in the next."""
        with self._database.transaction(writing=True) as sql:
            room, student, name, standing = self._seat(sql, token, code)
            if name is None:
                raise InputError("Join the room before you vote.")
            played, (latest, latest_ballot, phase) = room.round, _latest(sql, code)
            is_latest = (number, ballot) == (latest, latest_ballot)
            if is_latest and choice == standing:
                return
            if not (played and is_latest and phase == Phase.OPEN and room.is_open):
                raise InputError("The vote had closed, so your last tap was not counted.")
            if choice not in range(len(played.moves)):
                raise InputError("That is not one of the choices.")
            row = student, number, ballot, choice
            sql.execute("INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?)", row)

    def _seat(self, sql: Connection, token: str, code: str) -> Seat:
        room, student = self._room_at(sql, code, _revision(sql, code)), _hashed(code + token)
        found = sql.execute(
            """SELECT name, choice FROM students LEFT JOIN votes
            ON student = id AND round = ? AND ballot = ? WHERE id = ?""",
            (len(room.rounds), room.round and room.round.ballot, student),
        ).fetchone()
        return Seat(room, student, *(found or (None, None)))


def student_name(typed: str) -> str:
    """Without the invisible characters that could pass one name off as another."""
    spaced = " ".join(normalize("NFC", typed[:1000]).split())
    visible = (each for each in spaced if each.isprintable() and each not in BLANK_LETTERS)
    name = " ".join("".join(visible).split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"Type a name of 1 to {LONGEST_NAME} characters.")
    return name


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:32]


def _revision(sql: Connection, code: str, lecturers_token: str | None = None) -> int:
    found = sql.execute("SELECT revision, owner FROM rooms WHERE code = ?", (code,)).fetchone()
    if not found:
        raise InputError(f"There is no room {quoted(code)}. Check the code on the screen.")
    if lecturers_token is not None and found[1] != _hashed(lecturers_token):
        raise InputError(f"Only the browser that opened room {code} can run it.")
    return int(found[0])


def _latest(sql: Connection, code: str) -> tuple[int, int, str]:
    query = "SELECT number, ballot, phase FROM rounds WHERE room = ? ORDER BY number DESC LIMIT 1"
    return sql.execute(query, (code,)).fetchone() or (0, 0, "")


def _read_room(sql: Connection, code: str) -> Room:
    (is_open,) = sql.execute("SELECT is_open FROM rooms WHERE code = ?", (code,)).fetchone()
    names = dict(sql.execute("SELECT id, name FROM students WHERE room = ?", (code,)))
    query = """SELECT game, document, coin, is_dealt, ballot, phase FROM rounds
        WHERE room = ? ORDER BY number"""
    rounds = tuple(_read_round(*row) for row in sql.execute(query, (code,)))
    ballots: dict[tuple[int, int], dict[str, int]] = {}
    query = "SELECT votes.* FROM students JOIN votes ON student = id WHERE room = ?"
    students = {student: student for student in names}  # One copy of each, however many votes.
    for student, number, ballot, choice in sql.execute(query, (code,)):
        ballots.setdefault((number, ballot), {})[students[student]] = choice
    if rounds and rounds[-1].phase == Phase.OPEN:
        ballots.pop((len(rounds), rounds[-1].ballot), None)
    return Room(code, bool(is_open), names, rounds, ballots)


@lru_cache(maxsize=4 * MOST_ROUNDS)
def _read_round(
    game: int, text: str, coin: int, is_dealt: int, ballot: int, phase: str
) -> ClassRound:
    view, p, prize, _ = read_document(text, FILE)
    return ClassRound(
        game, view, cast(float, p), cast(Path, prize), coin, bool(is_dealt), ballot, Phase(phase)
    )
