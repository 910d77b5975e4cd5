"""Writing CSV that a spreadsheet opens with every name as text."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

# What a spreadsheet would take for a formula, after any apostrophes that already guard it.
FORMULA = re.compile(r"'*[=+\-@\t\r]")


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """The byte-order mark tells Excel that this is UTF-8."""
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
