"""All that a student can do in a room, each as one transaction.

A *seat* is a name and its votes. One browser holds it, and its *seat code* moves it to another.
"""

import secrets
from sqlite3 import Connection
from typing import NamedTuple

from noisyviz.model.errors import InputError, quoted
from noisyviz.play.database import Database
from noisyviz.play.names import LONGEST_NAME, folded, printable, student_name
from noisyviz.play.phases import Phase
from noisyviz.play.records import hashed, revise, shown_room
from noisyviz.play.room import Room, Vote

MOST_STUDENTS = 2000
MOST_WRONG_CODES = 5
REMOVED = "The lecturer has removed you from this room, and can let you back in."


class NameTakenError(InputError):
    """The right seat code would have got past it."""


class Seat(NamedTuple):
    """What one phone may know. The name is None until it has joined."""

    room: Room
    student: str = ""
    name: str | None = None
    seat_code: str = ""
    vote: Vote | None = None  # in the latest ballot
    student_number: str = ""
    is_removed: bool = False


class Seats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def seat(self, token: str, code: str) -> Seat:
        with self._database.transaction() as sql:
            return _seat(sql, token, code)

    def join(
        self, token: str, code: str, typed_name: str, seat_code: str = "", renames: bool = False
    ) -> None:
        """Take a new seat, or by its code an old one. Joining again changes nothing."""
        name, browser = student_name(typed_name), hashed(code + token)
        with self._database.transaction(writing=True) as sql:
            seat = _seat(sql, token, code)
            if seat.name is not None and not renames:
                return
            if seat.is_removed:
                raise InputError(REMOVED)
            query = "SELECT id FROM students WHERE room = ? AND folded_name = ?"
            (holder,) = sql.execute(query, (code, folded(name))).fetchone() or [seat.student]
            if holder == seat.student:
                _name_seat(sql, seat, name, browser)
                return
            if not (refusal := _move_seat(sql, holder, browser, seat_code.strip())):
                revise(sql, code)
                return
        # Only now, so that a wrong code has been counted.
        raise NameTakenError(f"Someone here is already {quoted(name)}. {refusal}")

    def leave(self, token: str, code: str) -> None:
        """A seat with votes stays in the records, and its student can come back to it."""
        with self._database.transaction(writing=True) as sql:
            sql.execute(
                """DELETE FROM students WHERE browser = ?
                AND NOT EXISTS (SELECT 1 FROM votes WHERE student = id)""",
                (hashed(code + token),),
            )

    def vote(
        self, token: str, code: str, number: int, ballot: int, choice: Vote, cancelled: int = 0
    ) -> None:
        """A vote names its ballot, so one that arrives late cannot land in another."""
        words = printable(choice) if isinstance(choice, str) else None
        choice = choice if words is None else words
        with self._database.transaction(writing=True) as sql:
            seat = _seat(sql, token, code)
            if seat.name is None:
                raise InputError("Join the room before you vote.")
            room, played = seat.room, seat.room.round
            is_latest = (number, ballot, cancelled) == room.latest_ballot
            if is_latest and choice == seat.vote:
                return
            if not (played and is_latest and played.phase == Phase.OPEN and room.is_open):
                raise InputError("The vote had closed, so your last tap was not counted.")
            if not played.takes(choice):
                raise InputError("That is not one of the choices.")
            row = seat.student, number, ballot, 0 if words else choice, words
            sql.execute("INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?, ?)", row)

    def set_number(self, token: str, code: str, typed: str) -> None:
        """An empty one has the phone ask again."""
        if len(number := printable(typed)) > LONGEST_NAME:
            raise InputError(f"A student number has at most {LONGEST_NAME} characters.")
        with self._database.transaction(writing=True) as sql:
            query = "UPDATE students SET student_number = ? WHERE browser = ?"
            sql.execute(query, (number, hashed(code + token)))


def _seat(sql: Connection, token: str, code: str) -> Seat:
    room, browser = shown_room(sql, code), hashed(code + token)
    query = """SELECT id, name, seat_code, coalesce(words, choice), student_number
        FROM students LEFT JOIN votes ON student = id AND round = ? AND ballot = ?
        WHERE browser = ?"""
    if found := sql.execute(query, (*room.latest_ballot[:2], browser)).fetchone():
        return Seat(room, *found)
    query = "SELECT 1 FROM removed WHERE room = ? AND browser = ?"
    return Seat(room, is_removed=bool(sql.execute(query, (code, browser)).fetchone()))


def _name_seat(sql: Connection, seat: Seat, name: str, browser: str) -> None:
    code = seat.room.code
    if not seat.room.is_open:
        raise InputError("This room is closed.")
    query = "SELECT 1 FROM removed WHERE room = ? AND name_hash = ?"
    if sql.execute(query, (code, hashed(code + folded(name)))).fetchone():
        raise InputError(f"The lecturer has removed the name {quoted(name)} from this room.")
    if seat.student:
        query = "UPDATE students SET name = ?, folded_name = ? WHERE id = ?"
        sql.execute(query, (name, folded(name), seat.student))
        return
    (count,) = sql.execute("SELECT count(*) FROM students WHERE room = ?", (code,)).fetchone()
    if count >= MOST_STUDENTS:
        raise InputError(f"This room is full, with {MOST_STUDENTS:,} students.")
    row = secrets.token_hex(16), code, name, folded(name), browser, f"{secrets.randbelow(10**4):04}"
    sql.execute("INSERT INTO students VALUES (?, ?, ?, ?, ?, ?, 0, '')", row)


def _move_seat(sql: Connection, student: str, browser: str, typed_code: str) -> str:
    """Returns why not, if it stays where it was."""
    query = "SELECT seat_code, wrong_codes FROM students WHERE id = ?"
    seat_code, wrong_codes = sql.execute(query, (student,)).fetchone()
    if wrong_codes >= MOST_WRONG_CODES:
        return "Too many wrong seat codes were tried. If it is you, ask the lecturer for a new one."
    if not typed_code:
        return "If that is you, type your seat code. If not, add an initial to your name."
    if typed_code != seat_code:
        sql.execute("UPDATE students SET wrong_codes = wrong_codes + 1 WHERE id = ?", (student,))
        return "That is not their seat code. If it is you, the lecturer can give you a new one."
    sql.execute("UPDATE students SET browser = NULL WHERE browser = ?", (browser,))
    sql.execute("UPDATE students SET browser = ?, wrong_codes = 0 WHERE id = ?", (browser, student))
    return ""
