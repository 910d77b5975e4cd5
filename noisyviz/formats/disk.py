"""Files on the disk. A write is all or nothing."""

import errno
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from noisyviz.formats.limits import Limits
from noisyviz.model.errors import InputError, quoted


def as_path(given: Any) -> Path:
    try:
        return Path(given).expanduser()
    except (TypeError, RuntimeError):
        raise InputError(f"Give a file's name, such as tree.csv, not {quoted(given)}.") from None


def read_bytes(path: Path, limits: Limits) -> bytes:
    """A pipe has no size, so it is read to just past the limit."""
    with _explained("read", path), path.open("rb") as file:
        limits.check_size(path.stat().st_size)
        return file.read(limits.megabytes * 2**20 + 1)


def write_files(files: Mapping[Path, bytes]) -> None:
    """Each is written beside its place, and none takes that place until all are whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, contents in files.items():
            with _explained("write", path):
                target = path.resolve()
                with target.with_name(f".{secrets.token_hex(8)}.tmp").open("xb") as file:
                    drafts[path] = Path(file.name)
                    file.write(contents)
                    file.flush()
                    os.fsync(file.fileno())
                if target.exists():
                    if not (target.is_file() and os.access(target, os.W_OK)):
                        raise OSError(errno.EACCES, "It is not a file that may be changed")
                    shutil.copymode(target, drafts[path])
        for path, draft in drafts.items():
            with _explained("write", path):
                draft.replace(path.resolve())
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def write_new_files(files: Mapping[Path, bytes]) -> None:
    """Overwrites nothing. An answer key, once replaced, no longer fits the sheets handed out."""
    for path, contents in files.items():
        with _explained("write", path):
            if path.exists() and path.read_bytes() != contents:
                raise InputError(f"{path} already holds something else. Name another with --out.")
    write_files(files)


class OwnFolder:
    """A folder that a command fills. It lists what it wrote, and changes nothing else there."""

    def __init__(self, path: Path, list_name: str) -> None:
        self._path, self._list = path, path / list_name
        with _explained("write to", path):
            inside = sorted(path.iterdir()) if path.exists() else []
            is_ours = self._list in inside
            self._written = self._list.read_text("utf-8").splitlines() if is_ours else []
        # A clone of an empty repository, or a folder that Finder or Explorer has seen, is empty.
        others = [each for each in inside if not re.match(r"\.|CNAME$|desktop\.ini$", each.name)]
        if others and not is_ours:
            self._refuse(others[0].name)

    def replace_files(self, files: Mapping[str, bytes]) -> None:
        with _explained("write to", self._path):
            for name, contents in files.items():
                is_new = name not in self._written and (self._path / name).exists()
                if is_new and (self._path / name).read_bytes() != contents:
                    self._refuse(name)
            for name in files:
                (self._path / name).parent.mkdir(parents=True, exist_ok=True)
            listed = {self._list: "\n".join(files).encode()}
            write_files({self._path / name: each for name, each in files.items()} | listed)
            stale = {self._path / name for name in self._written if name not in files}
            folders = {parent for file in stale for parent in file.parents}
            for each in sorted(self._path.rglob("*"), reverse=True):
                if each in stale:
                    each.unlink()
                elif each in folders and not any(each.iterdir()):
                    each.rmdir()

    def _refuse(self, name: str) -> NoReturn:
        raise InputError(
            f"{self._path} holds something else, such as {name}. Name a new or empty folder."
        )


@contextmanager
def _explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot {verb} {path}: {cause}.") from None
