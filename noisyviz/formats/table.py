"""A view as CSV: columns node, parent and observed, and optionally noise and prior."""

import csv
import re
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from itertools import islice
from operator import itemgetter

from noisyviz.formats.rows import Listing, Row, rows_of
from noisyviz.formats.spreadsheet import csv_bytes, unguarded
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import Limits
from noisyviz.model.view import View

COLUMNS = Row._fields
REQUIRED = COLUMNS[:3]
# A column that is passed over must not be one that was meant to count.
HINTS = {"noise": "noise|error", "prior": "prior(?!it)|weight"}
HEADER_WITHIN = 100  # rows


def write_table(view: View) -> bytes:
    return csv_bytes([COLUMNS, *rows_of(view)])


def read_table(text: str, limits: Limits) -> View:
    separator, header_row, header = _find_header(text)
    if text.count("\n") > limits.nodes:
        # Counting the lines with anything in them refuses a huge file without reading its cells.
        filled = len(re.findall(r"\n[^\w\n]*\w", text))
        limits.check("nodes", filled - header_row, limits.nodes)
    wanted = itemgetter(*_column_places(header, header_row))
    rows, numbers = [], []
    for number, cells in islice(_records(text, separator), header_row, None):
        if any(cells[len(header) :]):
            raise InputError(
                f"Row {number} has more cells than the header. A name or a number with "
                f"{quoted(separator)} in it needs quotation marks."
            )
        cells += [""] * (len(header) + 1 - len(cells))
        node, parent, observed, noise, prior = wanted(cells)
        if node or parent or observed or noise or prior:
            noise = noise.replace(",", ".")
            prior = prior and with_decimal_point(
                prior, f"Row {number}: the prior", separator == ";"
            )
            rows.append(Row(unguarded(node), unguarded(parent), observed, noise, prior))
            numbers.append(number)
    return Listing(rows, "Row", numbers).view(limits)


def _records(text: str, separator: str, is_whole: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet numbers its rows."""
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            # An open quotation mark swallows every row after it, silently.
            if is_whole and cells and "\n" in cells[-1] and text.count('"') % 2:
                raise csv.Error
            yield number, list(map(str.strip, cells))
            number += 1
    except csv.Error:
        raise InputError(f"Row {number} never ends. Is a quotation mark left open?") from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The separator is whichever one makes the header appear."""
    candidates = [
        (separator, number, [cell.casefold() for cell in cells])
        for separator in ",;\t|"
        for number, cells in islice(_records(text[:100_000], separator, False), HEADER_WITHIN)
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
    """A missing column is read from past the end. Others, such as notes, are passed over."""
    for name in header:
        if name in COLUMNS and header.count(name) > 1:
            raise InputError(f"The header in row {number} has two columns “{name}”.")
        for meant in sorted({*HINTS} - {*header}):
            if re.search(HINTS[meant], name) or get_close_matches(name, [meant], cutoff=0.8):
                raise InputError(
                    f"Row {number} has a column {quoted(name)}. Is that “{meant}”? "
                    "Call it that, or if it is not, call it “notes”."
                )
    return [header.index(name) if name in header else len(header) for name in COLUMNS]


def with_decimal_point(number: str, name: str, comma_is_usual: bool = False) -> str:
    """Either mark will do, unless the unusual one could be a separator of thousands."""
    if re.fullmatch(rf"[1-9]\d?\d?[{'.' if comma_is_usual else ','}]\d\d\d", number):
        raise InputError(
            f"{name} {quoted(number)} could be a decimal or be in thousands. Leave out the "
            "separator of thousands, or add a decimal place."
        )
    return number.replace(",", ".")
