"""A view as a table: columns node, parent and observed, and optionally the others in `Columns`."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import TypeAlias

from noisyviz.formats.extras import passed_over
from noisyviz.formats.header import COLUMNS, Header, Records
from noisyviz.formats.limits import Limits
from noisyviz.formats.rows import Columns, Document, Listing, columns_of
from noisyviz.formats.spreadsheet import csv_bytes, unguarded
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.trees.view import View

Row: TypeAlias = tuple[str, ...]


def write_table(view: View) -> bytes:
    columns = columns_of(view)
    count = None if any(each is not None for each in columns.miss) else COLUMNS.index("miss")
    return csv_bytes([COLUMNS[:count], *zip(*columns[:count], strict=True)])


def read_table(records: Records, header: Header, limits: Limits, separator: str = ",") -> Document:
    places, notes = header.checked().places, header.notes
    # As tuples, because the garbage collector would go through a list for each row many times.
    filled = ((number, tuple(cells)) for number, cells in records if "".join(cells).strip())
    taken = dict(islice(filled, header.number + limits.nodes + 1))
    numbers = [number for number in taken if number > header.number]
    body = [taken[number] for number in numbers]
    limits.check("nodes", len(body), limits.nodes)
    limits.check_cells(len(body) * len(header.cells))
    if titles := len(taken) - len(body) - 1:
        notes.append(f"Passed over {titles} row{'s' * (titles > 1)} above the header.")
    if _has_row_names(body, header):
        body = [cells[1:] for cells in body]
        notes.append("Passed over the row names in front of the columns.")

    _check_widths(numbers, body, len(header.cells), separator)
    # The header comes along only to give every column a place.
    columns = [each[1:] for each in zip_longest(header.cells, *body, fillvalue="")]
    names = [name or f"number {at + 1}" for at, name in enumerate(header.cells)]
    extras: dict[str, Row] = {}
    for at in sorted({*range(len(names))} - {*places.values()}):
        extras[names[at]] = extras.get(names[at], ()) + columns[at]
    notes += passed_over("column", extras, places)
    ours: list[Sequence[str]] = [
        columns[places[name]] if name in places else [""] * len(body) for name in COLUMNS
    ]
    if extras:
        # A row with nothing but a remark in it is no node.
        kept = [at for at, cells in enumerate(zip(*ours, strict=True)) if "".join(cells).strip()]
        numbers, ours = [numbers[at] for at in kept], [[each[at] for at in kept] for each in ours]

    nodes, parents = (
        [unguarded(name.strip()) for name in each] if "'" in "".join(each) else each
        for each in ours[:2]
    )
    noises, *rates = (
        [each.replace(",", ".") for each in ours[at]] if COLUMNS[at] in places else []
        for at in (3, 5, 6)
    )
    priors = _priors(ours[4], numbers, comma_is_usual=separator == ";")
    listing = Listing(Columns(nodes, parents, ours[2], noises, priors, *rates), "Row", numbers)
    return listing.document(limits, notes)


def _has_row_names(body: list[Row], header: Header) -> bool:
    """R writes a name in front of each row, with no heading, so the columns fit one further on."""
    width = max(at for at, name in enumerate(header.cells, start=1) if name)
    if not all(len(cells) > width for cells in body):
        return False
    node, parent = (header.places[name] + 1 for name in ("node", "parent"))
    nodes = {cells[node].strip() for cells in body}
    parents_found = sum(cells[parent].strip() in nodes for cells in body)
    return 2 * parents_found >= len(nodes) == len(body) and any(
        cells[width].strip() for cells in body
    )


def _check_widths(numbers: list[int], body: list[Row], width: int, separator: str) -> None:
    if {*map(len, body)} == {width}:
        return
    for number, cells in zip(numbers, body, strict=True):
        if len(cells) > width and "".join(cells[width:]).strip():
            raise InputError(
                f"Row {number} has more cells than the header. Give every column a heading, and "
                f"put quotation marks around a name or a number with {quoted(separator)} in it."
            )
        if separator == " " and len(cells) < width:
            raise InputError(
                f"Row {number} has fewer cells than the header, and spaces cannot show which is "
                "empty. Write NA there."
            )


def _priors(texts: Sequence[str], numbers: list[int], comma_is_usual: bool) -> list[str]:
    first_rows = dict(zip(reversed(texts), reversed(numbers), strict=True))
    read = {
        text: with_decimal_point(text.strip(), f"Row {first_rows[text]}: the prior", comma_is_usual)
        for text in dict.fromkeys(texts)
    }
    return list(map(read.__getitem__, texts))


def with_decimal_point(number: str, name: str, comma_is_usual: bool = False) -> str:
    """Either mark will do, unless the unusual one could be a separator of thousands."""
    if re.fullmatch(rf"[1-9]\d?\d?[{'.' if comma_is_usual else ','}]\d\d\d", number):
        raise InputError(
            f"{name} {quoted(number)} could be a decimal or be in thousands. Leave out the "
            "separator of thousands, or add a decimal place."
        )
    return number.replace(",", ".")
