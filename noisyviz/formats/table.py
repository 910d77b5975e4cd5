"""A view as CSV: columns node, parent and observed, and optionally noise and prior."""

import csv
import re
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from itertools import dropwhile, islice
from operator import itemgetter

from noisyviz.formats.rows import Columns, Listing, columns_of
from noisyviz.formats.spreadsheet import csv_bytes, unguarded
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import Limits
from noisyviz.model.view import View

COLUMNS = Columns._fields
REQUIRED = COLUMNS[:3]
# A column that is passed over must not be one that was meant to count.
HINTS = {"noise": "noise|error", "prior": "prior(?!it)|weight"}
HEADER_WITHIN = 100  # rows


def write_table(view: View) -> bytes:
    return csv_bytes([COLUMNS, *zip(*columns_of(view), strict=True)])


def read_table(text: str, limits: Limits) -> View:
    separator, header_row, header = _find_header(text)
    if text.count("\n") > limits.nodes:
        # Counting the lines with anything in them refuses a huge file without reading its cells.
        filled = islice(re.finditer(r"\w.*", text), header_row, header_row + limits.nodes + 1)
        limits.check("nodes", sum(1 for _ in filled), limits.nodes)
    numbers, cells = _body(text, separator, header_row, header)
    nodes, parents, observed, noises, priors = (cells[at::5] for at in range(5))
    if "'" in text:
        nodes, parents = ([unguarded(name.strip()) for name in each] for each in (nodes, parents))
    noises, priors = (
        [each.replace(",", ".") for each in noises],
        _priors(priors, numbers, separator),
    )
    return Listing(Columns(nodes, parents, observed, noises, priors), "Row", numbers).view(limits)


def _body(
    text: str, separator: str, header_row: int, header: list[str]
) -> tuple[list[int], list[str]]:
    """The numbers of the rows with anything in our five columns, and those cells in one list."""
    places, width = _column_places(header, header_row), len(header)
    ours, numbers, record = itemgetter(*places), [], [""]
    cells: list[str] = []
    for number, record in dropwhile(lambda row: row[0] <= header_row, _records(text, separator)):
        if len(record) > width and "".join(record[width:]).strip():
            raise InputError(
                f"Row {number} has more cells than the header. A name or a number with "
                f"{quoted(separator)} in it needs quotation marks."
            )
        if len(record) < width:
            row = tuple(record[at] if 0 <= at < len(record) else "" for at in places)
        else:
            row = ours([*record, ""])
        if "".join(row).strip():
            cells += row
            numbers.append(number)
    # An open quotation mark swallows every row after it, silently.
    if "\n" in record[-1] and text.count('"') % 2:
        raise _never_ends(number)
    return numbers, cells


def _priors(texts: list[str], numbers: list[int], separator: str) -> list[str]:
    """Semicolons go with a decimal comma."""
    read: dict[str, str] = {}
    for number, text in zip(numbers, texts, strict=True):
        if text not in read:
            name = f"Row {number}: the prior"
            read[text] = with_decimal_point(text.strip(), name, separator == ";")
    return [read[text] for text in texts]


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet numbers its rows. Blank lines are counted and left out."""
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, record in enumerate(reader, start=1):
            if record:
                yield number, record
    except csv.Error:
        raise _never_ends(number + 1) from None


def _never_ends(number: int) -> InputError:
    return InputError(f"Row {number} never ends. Is a quotation mark left open?")


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The separator is whichever one makes the header appear."""
    candidates = [
        (separator, number, [cell.strip().casefold() for cell in cells])
        for separator in ",;\t|"
        for number, cells in islice(_records(text[:100_000], separator), HEADER_WITHIN)
    ]
    best = max(candidates, key=lambda each: len({*REQUIRED} & {*each[2]}), default=("", 0, []))
    missing = [name for name in REQUIRED if name not in best[2]]
    if len(missing) == len(REQUIRED):
        raise InputError(
            "This is neither level text, nor JSON, nor a CSV with the header node,parent,observed."
        )
    if missing:
        raise InputError(f"The header in row {best[1]} has no column “{missing[0]}”.")
    return best


def _column_places(header: list[str], number: int) -> list[int]:
    """Where each of our columns is, or −1. Others, such as notes, are passed over."""
    for name in header:
        if name in COLUMNS and header.count(name) > 1:
            raise InputError(f"The header in row {number} has two columns “{name}”.")
        for meant in sorted({*HINTS} - {*header}):
            if re.search(HINTS[meant], name) or get_close_matches(name, [meant], cutoff=0.8):
                raise InputError(
                    f"Row {number} has a column {quoted(name)}. Is that “{meant}”? "
                    "Call it that, or if it is not, call it “notes”."
                )
    return [header.index(name) if name in header else -1 for name in COLUMNS]


def with_decimal_point(number: str, name: str, comma_is_usual: bool = False) -> str:
    """Either mark will do, unless the unusual one could be a separator of thousands."""
    if re.fullmatch(rf"[1-9]\d?\d?[{'.' if comma_is_usual else ','}]\d\d\d", number):
        raise InputError(
            f"{name} {quoted(number)} could be a decimal or be in thousands. Leave out the "
            "separator of thousands, or add a decimal place."
        )
    return number.replace(",", ".")
