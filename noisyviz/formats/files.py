"""Views as files. The contents say how one is read, and the name's ending how one is written."""

import re
from os import PathLike
from pathlib import Path

from noisyviz.formats.document import Document, read_document, write_document
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.formats.table import read_table, write_table
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import FILE, Limits
from noisyviz.model.view import AnyView, View


def load_view(path: str | PathLike[str]) -> View:
    """Read level text, JSON or CSV."""
    return load_document(path).view


def load_document(path: str | PathLike[str]) -> Document:
    try:
        with Path(path).expanduser().open("rb") as file:
            _check_size(Path(file.name).stat().st_size, FILE)
            return read_file(file.read(FILE.megabytes * 2**20 + 1), FILE)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def save_view(view: AnyView, path: str | PathLike[str]) -> None:
    """A name ending in .json or .csv keeps everything; .txt is level text."""
    target = Path(path).expanduser()
    contents = write_file(Document(view.explicit()), target.suffix.lower())
    try:
        target.write_bytes(contents)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def read_file(contents: bytes, limits: Limits) -> Document:
    from chardet import EncodingEra, detect

    _check_size(len(contents), limits)
    guess = detect(contents, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(contents) + 1)
    if not guess["encoding"]:
        raise InputError("This is not a text file. From a spreadsheet, save it as CSV.")
    return read_text(contents.decode(guess["encoding"], "replace"), limits)


def read_text(text: str, limits: Limits) -> Document:
    if re.match(r"\s*[{\[]\s*[\"{}\[\]]", text):
        return read_document(text, limits)
    if re.search(r"[^\W\d]{4}", text[:100_000]):
        return Document(read_table(text, limits))
    return Document(parse_view(text, limits.binary_depth))


def write_file(document: Document, ending: str) -> bytes:
    view = document.view
    if ending == ".txt":
        if view.names:
            raise InputError("Level text would lose the nodes' names. Save as .json or .csv.")
        return (format_view(view).replace("/", "\n") + "\n").encode()
    if ending not in {".json", ".csv"}:
        raise InputError(f"The file's name must end in .json, .csv or .txt, not {quoted(ending)}.")
    # A file that could not be read back is not written.
    FILE.checked(view)
    contents = write_table(view) if ending == ".csv" else write_document(document).encode()
    _check_size(len(contents), FILE)
    return contents


def _check_size(size: int, limits: Limits) -> None:
    if size > limits.megabytes * 2**20:
        raise InputError(f"This file is over {limits.megabytes} MB, the limit for {limits.of}.")
