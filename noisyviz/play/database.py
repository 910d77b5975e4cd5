"""The SQLite file that holds the rooms. Threads and processes may share it."""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from noisyviz.model.errors import InputError
from noisyviz.play.names import folded
from noisyviz.play.schema import STEPS

FILE_NAME = "rooms.sqlite3"
# A commit reaches the operating system before it returns, so it outlives this process.
SETTINGS = (
    *("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"),
    "wal_autocheckpoint = 50000",  # Only a last resort: see `_copy_the_log`.
)
CHANGES_A_COPY = 1000
# Every phone queues behind a wait, and one that is refused tries again by itself.
BUSY_WAIT_S = 1

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Only the server prints it. A command has its message.


class StoreError(InputError):
    """The records cannot be reached just now. Trying again may work."""


class Database:
    """`trouble` is the last failure, until something has been written again."""

    def __init__(self, folder: Path) -> None:
        self.file, self._lock, self.trouble = folder / FILE_NAME, threading.Lock(), ""
        self._on_disk: dict[Path, os.stat_result] = {}
        self._copier, self._copying = ThreadPoolExecutor(1), threading.Lock()
        with self._explained():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # It holds names and prizes, so other accounts on the machine may not read it.
            with suppress(FileExistsError):
                self.file.touch(mode=0o600, exist_ok=False)
            self._connection = sqlite3.connect(
                self.file, timeout=BUSY_WAIT_S, isolation_level=None, check_same_thread=False
            )
            for setting in SETTINGS:
                self._connection.execute(f"PRAGMA {setting}")
            self._upgrade()
            self._on_disk = {each: each.stat() for each in (self.file, Path(f"{self.file}-wal"))}

    def _upgrade(self) -> None:
        def version() -> int:
            return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

        if version() > len(STEPS):
            raise StoreError(f"{self.file} was made by a newer noisyviz. Upgrade to open it.")
        if version() < len(STEPS):
            self._connection.create_function("folded", 1, folded)
            with self.transaction(writing=True) as sql:
                for step in STEPS[version() :]:  # Another process may have come first.
                    for statement in step.split(";"):
                        sql.execute(statement)
                sql.execute(f"PRAGMA user_version = {len(STEPS)}")

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """A writer takes the lock first, so what it checks still holds when it commits."""
        with self._lock, self._explained():
            changes = self._connection.total_changes
            with self._connection as sql:
                sql.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                self._check_still_there()
                yield sql
            if sql.total_changes > changes:
                self.trouble = ""
            if sql.total_changes // CHANGES_A_COPY > changes // CHANGES_A_COPY:
                self._copier.submit(self._copy_the_log)

    def _copy_the_log(self) -> None:
        """SQLite would do this within a commit, and every phone would wait for the disk."""
        address = f"{self.file.absolute().as_uri()}?mode=rw"
        with self._copying, closing(sqlite3.connect(address, uri=True)) as sql:
            sql.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _check_still_there(self) -> None:
        """SQLite would go on writing to a deleted file, and report success."""
        for file, as_opened in self._on_disk.items():
            with suppress(FileNotFoundError):
                if os.path.samestat(file.stat(), as_opened):
                    continue
            raise OSError("they were deleted or moved. Put them back, or restart noisyviz")

    def check(self) -> None:
        """Reads every page, so that damage is found before the class needs that page."""
        with self.transaction() as sql:
            if sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the file is damaged. Export the rooms that still open")

    def empty_the_log(self) -> None:
        """Moves the write-ahead log into the file. Deleted names would otherwise linger there."""
        with self._lock, self._copying, self._explained():
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """The last process to close leaves one whole file."""
        with self._lock:
            self._copier.shutdown()
            self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            trouble = f"The class records in {self.file} cannot be used: {error}."
            if trouble != self.trouble:
                _log.error(trouble)
            self.trouble = trouble
            raise StoreError(trouble) from None
