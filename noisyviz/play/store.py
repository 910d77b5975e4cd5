"""All that a lecturer can do to rooms, each as one transaction.

One browser runs a room, and the room's *key* moves it to another. A token of None stands for the
command line, whose user owns the file and so every room in it.
"""

import json
import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from time import time
from typing import NamedTuple, cast

from noisyviz.formats.lesson import Step, read_lesson
from noisyviz.model.errors import InputError
from noisyviz.play.class_round import ClassRound
from noisyviz.play.database import Database
from noisyviz.play.phases import Phase
from noisyviz.play.poll import Poll, Question
from noisyviz.play.records import (
    add_round,
    hashed,
    move_round,
    revise,
    revision_of,
    shown_room,
    whole_room,
)
from noisyviz.play.room import Room
from noisyviz.play.seats import Seats

MOST_ROOMS = 5000
MOST_ROOMS_EACH = 100
LONGEST_PAUSE_S = 3 * 3600  # after which a lecture is taken to be over
CODE_LETTERS = "BCDFGHJKMNPQRSTWXZ"  # With no vowels a code spells no word.


class Listed(NamedTuple):
    code: str
    opened_on: str
    students: int
    rounds: int


class Pulse(NamedTuple):
    revision: int
    students: int
    votes: int  # in the latest ballot
    standing: int  # from the round's earlier ballots, of students with none in the latest


def new_key(code: str) -> str:
    return "-".join([code, _letters(), _letters(), _letters()])


def _letters() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(5))


def _set_place(sql: Connection, code: str, lesson: str, step: int, beat: Phase | None) -> None:
    query = "UPDATE rooms SET lesson = ?, step = ?, beat = ?, moved_at = ? WHERE code = ?"
    sql.execute(query, (lesson, step, beat, time(), code))


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.seats = Seats(self.database)

    def open_room(self, token: str) -> str:
        with self.database.transaction(writing=True) as sql:
            owners = dict(sql.execute("SELECT code, owner FROM rooms"))
            if [*owners.values()].count(hashed(token)) >= MOST_ROOMS_EACH:
                raise InputError(f"One browser can keep {MOST_ROOMS_EACH} rooms. Delete one first.")
            if len(owners) >= MOST_ROOMS:
                raise InputError(f"This server is full, with {MOST_ROOMS:,} rooms.")
            while (code := _letters()) in owners:
                pass
            sql.execute("INSERT INTO rooms (code, owner) VALUES (?, ?)", (code, hashed(token)))
            return code

    def rooms_of(self, token: str | None) -> list[Listed]:
        """Newest first."""
        query = """SELECT code, opened_on, (SELECT count(*) FROM students WHERE room = code),
            (SELECT count(*) FROM rounds WHERE room = code)
            FROM rooms WHERE owner = coalesce(?, owner) ORDER BY rowid DESC"""
        with self.database.transaction() as sql:
            rows = sql.execute(query, (None if token is None else hashed(token),))
            return [Listed(*row) for row in rows]

    def set_key(self, token: str | None, code: str, key: str) -> None:
        with self._as_owner(token, code, writing=True) as sql:
            sql.execute("UPDATE rooms SET key_hash = ? WHERE code = ?", (hashed(key), code))

    def take_room(self, token: str, text: str) -> str:
        """The text holds the room's key, with or without its dashes. Returns the room's code."""
        found = re.search("[- ]?".join([f"([{CODE_LETTERS}]{{5}})"] * 4), text.upper())
        if not found:
            raise InputError("That is not a room's key. A key is four groups of five letters.")
        with self.database.transaction(writing=True) as sql:
            query = "UPDATE rooms SET owner = ? WHERE key_hash = ?"
            if not sql.execute(query, (hashed(token), hashed("-".join(found.groups())))).rowcount:
                raise InputError("That key opens no room here. Only a room's newest key works.")
        return found[1]

    def room(self, token: str, code: str) -> Room:
        with self.database.transaction() as sql:
            return shown_room(sql, code, token)

    def records(self, token: str | None, code: str) -> Room:
        """With the newest names and every vote, neither of which changes the revision."""
        with self._as_owner(token, code) as sql:
            return whole_room(sql, code)

    def revision(self, code: str) -> int | None:
        with self.database.transaction() as sql:
            query = "SELECT max(revision) FROM rooms WHERE code = ?"
            return cast(int | None, sql.execute(query, (code,)).fetchone()[0])

    def pulse(self, token: str, code: str) -> Pulse:
        query = """SELECT count(*), count(last) FILTER (WHERE last = :ballot),
            count(last) FILTER (WHERE last < :ballot)
            FROM (SELECT max(ballot) AS last FROM students LEFT JOIN votes
            ON student = id AND round = :number WHERE room = :code GROUP BY id)"""
        with self.database.transaction() as sql:
            number, ballot, _ = shown_room(sql, code, token).latest_ballot
            counts = sql.execute(query, {"code": code, "number": number, "ballot": ballot})
            return Pulse(revision_of(sql, code), *counts.fetchone())

    def start_round(self, token: str, code: str, new: ClassRound) -> None:
        with self._changing(token, code) as (sql, room):
            add_round(sql, room, new)

    def move_on(self, token: str, code: str, phase: Phase) -> None:
        with self._changing(token, code) as (sql, room):
            move_round(sql, room, phase)

    def set_lesson(self, token: str, code: str, lesson: str) -> None:
        with self._changing(token, code) as (sql, room):
            if not room.can_start:
                raise InputError("Reveal or cancel this round before you start a lesson.")
            sql.execute("UPDATE rounds SET step = NULL WHERE room = ?", (code,))
            _set_place(sql, code, lesson, 1, None)

    def present(
        self, token: str, code: str, step: int, beat: Phase | None, question: Question | None
    ) -> None:
        """The step's vote comes as far as that beat, and never goes back."""
        with self._changing(token, code) as (sql, room):
            _, poll = room.poll_at(step) or (0, None)
            if beat and question and not poll:
                add_round(sql, room, Poll(question, step))
            elif beat and poll and beat != Phase.OPEN and poll.can_reach(beat):
                move_round(sql, room, beat)
            _set_place(sql, code, room.place.lesson, step, beat)

    def ask_now(self, token: str, code: str, lesson: str, step: int, question: Question) -> None:
        """The lesson is the room's own, with this step put in."""
        with self._changing(token, code) as (sql, room):
            query = "UPDATE rounds SET step = step + 1 WHERE room = ? AND step >= ?"
            sql.execute(query, (code, step))
            add_round(sql, room, Poll(question, step))
            _set_place(sql, code, lesson, step, Phase.OPEN)

    def pick(self, token: str, code: str, number: int, texts: Sequence[str]) -> None:
        with self._changing(token, code) as (sql, _):
            query = "UPDATE rounds SET picked = ? WHERE room = ? AND number = ?"
            sql.execute(query, (json.dumps(texts), code, number))

    def steps_to_come(self) -> set[Step]:
        """The questions that a lecture now going on has not revealed."""
        query = "SELECT code FROM rooms WHERE is_open AND moved_at > ?"
        with self.database.transaction() as sql:
            codes = sql.execute(query, (time() - LONGEST_PAUSE_S,)).fetchall()
            rooms = [shown_room(sql, code) for (code,) in codes]
        return {
            step
            for room in rooms
            for number, step in enumerate(read_lesson(room.place.lesson).steps, start=1)
            if step.kind
            and not ((asked := room.poll_at(number)) and asked[1].phase == Phase.REVEALED)
        }

    def ask_numbers(self, token: str, code: str, asks: bool) -> None:
        with self._changing(token, code) as (sql, _):
            sql.execute("UPDATE rooms SET asks_numbers = ? WHERE code = ?", (asks, code))

    def cancel_round(self, token: str, code: str) -> None:
        with self._changing(token, code) as (sql, room):
            if room.can_start:
                raise InputError("Only a round that has not been revealed can be cancelled.")
            latest = code, len(room.rounds)
            students = "SELECT id FROM students WHERE room = ?"
            sql.execute(f"DELETE FROM votes WHERE student IN ({students}) AND round = ?", latest)
            sql.execute("DELETE FROM rounds WHERE room = ? AND number = ?", latest)
            sql.execute("UPDATE rooms SET cancelled = cancelled + 1 WHERE code = ?", (code,))

    def set_open(self, token: str, code: str, is_open: bool) -> None:
        """A room that is not open takes no students and no votes."""
        with self._changing(token, code) as (sql, _):
            sql.execute("UPDATE rooms SET is_open = ? WHERE code = ?", (is_open, code))

    def set_seat_code(self, token: str, code: str, student: str, seat_code: str) -> None:
        if not re.fullmatch("[0-9]{4}", seat_code):
            raise InputError("A seat code is four digits.")
        with self._changing(token, code) as (sql, _):
            query = "UPDATE students SET seat_code = ?, wrong_codes = 0 WHERE id = ? AND room = ?"
            sql.execute(query, (seat_code, student, code))

    def remove_student(self, token: str, code: str, student: str) -> None:
        """Neither that name nor that browser can join again until `readmit`."""
        with self._changing(token, code) as (sql, _):
            query = "SELECT folded_name, browser FROM students WHERE id = ? AND room = ?"
            for name, browser in sql.execute(query, (student, code)).fetchall():
                row = code, hashed(code + name), browser
                sql.execute("INSERT OR REPLACE INTO removed VALUES (?, ?, ?)", row)
                sql.execute("DELETE FROM students WHERE id = ?", (student,))
        self.database.empty_the_log()

    def removed(self, token: str, code: str) -> int:
        with self._as_owner(token, code) as sql:
            query = "SELECT count(*) FROM removed WHERE room = ?"
            return int(sql.execute(query, (code,)).fetchone()[0])

    def readmit(self, token: str, code: str) -> None:
        with self._changing(token, code) as (sql, _):
            sql.execute("DELETE FROM removed WHERE room = ?", (code,))

    def delete_room(self, token: str | None, code: str) -> None:
        with self._as_owner(token, code, writing=True) as sql:
            sql.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self.database.empty_the_log()

    @contextmanager
    def _as_owner(
        self, token: str | None, code: str, writing: bool = False
    ) -> Iterator[Connection]:
        with self.database.transaction(writing) as sql:
            revision_of(sql, code, token)
            yield sql

    @contextmanager
    def _changing(self, token: str, code: str) -> Iterator[tuple[Connection, Room]]:
        """With the room as it was. Its phones will be told."""
        with self.database.transaction(writing=True) as sql:
            yield sql, shown_room(sql, code, token)
            revise(sql, code)
