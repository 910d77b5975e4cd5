"""The SQLite file that holds the rooms. Threads and processes may share it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from noisyviz.model.errors import InputError

VERSION = 1
SCHEMA = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    opened_on TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    is_open INTEGER NOT NULL DEFAULT 1,
    revision INTEGER NOT NULL DEFAULT (random())
);
CREATE TABLE students (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    UNIQUE (room, folded_name)
);
CREATE TABLE rounds (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game INTEGER NOT NULL,
    document TEXT NOT NULL,
    coin INTEGER NOT NULL,
    is_dealt INTEGER NOT NULL,
    ballot INTEGER NOT NULL,
    phase TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE TABLE votes (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    round INTEGER NOT NULL,
    ballot INTEGER NOT NULL,
    choice INTEGER NOT NULL,
    PRIMARY KEY (student, round, ballot)
) WITHOUT ROWID
"""
# A commit reaches the operating system before it returns, so it outlives this process.
SETTINGS = "journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"


class StoreError(InputError):
    """The records cannot be reached just now. Trying again may work."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.file, self._lock = folder / "rooms.sqlite3", threading.Lock()
        with self._explained():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # It holds names and prizes, so other accounts on the machine may not read it.
            self.file.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self.file, isolation_level=None, check_same_thread=False
            )
            for setting in SETTINGS:
                self._connection.execute(f"PRAGMA {setting}")
        with self.transaction(writing=True) as sql:
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StoreError(f"{self.file} was made by a newer noisyviz. Upgrade to open it.")
            if not version:
                for statement in (*SCHEMA.split(";"), f"PRAGMA user_version = {VERSION}"):
                    sql.execute(statement)

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """A writer takes the lock first, so what it checks still holds when it commits."""
        with self._lock, self._explained(), self._connection as sql:
            sql.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield sql

    def forget_the_deleted(self) -> None:
        """Deleted names would otherwise linger in the write-ahead log."""
        with self._lock, self._explained():
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"The class records in {self.file} cannot be used: {error}.") from None
