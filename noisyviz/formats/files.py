"""Views as files. The contents say how one is read, and the name's ending how one is written."""

import re
from os import PathLike

from noisyviz.formats.delimited import read_csv
from noisyviz.formats.disk import as_path, read_bytes, write_files
from noisyviz.formats.document import read_document, write_document
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.formats.limits import FILE, Limits
from noisyviz.formats.rows import Document
from noisyviz.formats.table import write_table
from noisyviz.formats.workbook import read_workbook
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.trees.view import AnyView, View, checked_view

# A few accents cannot tell encodings apart, so Western Windows, the commonest, has a head start.
HEAD_STARTS = {"Windows-1252": 3.5}
OTHER_FORMATS = {
    "Newick": r"(\[[^]]*\]\s*)?\([^;]*\)[^();\n]*(;\s*(\(|$)|$)|#NEXUS",
    "XML or HTML": r"<(\?xml|graphml|gexf|!doctype|html|svg)",
    "Graphviz's DOT": r"(strict\s+)?(di)?graph\b[^\n{]*\{",
    "GML": r"graph\s*\[",
}


def load_view(path: str | PathLike[str]) -> View:
    """Read level text, JSON, CSV or an Excel workbook."""
    return load_document(path).view_with_warnings()


def load_document(path: str | PathLike[str]) -> Document:
    return read_file(read_bytes(as_path(path), FILE), FILE)


def save_view(view: AnyView, path: str | PathLike[str]) -> None:
    """A name ending in .json or .csv keeps everything; .txt is level text."""
    document, target = Document(checked_view(view).explicit()), as_path(path)
    write_files({target: write_file(document, target.suffix.lower())})


def read_file(contents: bytes, limits: Limits) -> Document:
    from chardet import EncodingEra, detect_all

    limits.check_size(len(contents))
    if contents.startswith(b"PK\x03\x04"):
        return read_workbook(contents, limits)
    guesses = detect_all(
        contents,
        ignore_threshold=True,
        encoding_era=EncodingEra.MODERN_WEB,
        max_bytes=len(contents) + 1,
    )
    best = max(guesses, key=lambda g: g["confidence"] * HEAD_STARTS.get(g["encoding"] or "", 1))
    if not (encoding := best["encoding"]):
        raise InputError("This is not a text file. From a spreadsheet, save it as .xlsx or CSV.")
    document = read_text(contents.decode(encoding, "replace"), limits)
    if encoding.lower().startswith(("ascii", "utf")) or not document.view.names:
        return document
    note = f"Guessed the encoding {encoding}. If a name looks wrong, save the file as UTF-8."
    return document._replace(notes=(note, *document.notes))


def read_text(text: str, limits: Limits) -> Document:
    if re.match(r"\s*[{\[]\s*([\"'{}\[\]]|[01]\s*,)", text):
        return read_document(text, limits)
    for name, pattern in OTHER_FORMATS.items():
        if re.match(rf"\s*({pattern})", text, re.IGNORECASE):
            raise InputError(
                f"This is {name}, which noisyviz does not read. "
                "List the nodes in a CSV with the header node,parent,observed."
            )
    if re.search(r"[^\W\d]{4}", text[:100_000]):
        return read_csv(text, limits)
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
    FILE.check_size(len(contents))
    return contents
