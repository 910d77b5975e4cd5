"""A table as an Excel workbook (.xlsx)."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from io import BytesIO
from typing import Any
from warnings import catch_warnings
from zipfile import ZipFile

from noisyviz.formats.header import Records, find_header
from noisyviz.formats.limits import Limits
from noisyviz.formats.rows import Document
from noisyviz.formats.table import read_table
from noisyviz.model.errors import InputError, quoted

UNPACKED_SIZE = 3  # times the limit on a file


def read_workbook(contents: bytes, limits: Limits) -> Document:
    """Of the sheets with our header, the one that was open when it was saved, or the first."""
    from openpyxl import load_workbook

    with _explained():
        unpacked = sum(part.file_size for part in ZipFile(BytesIO(contents)).infolist())
        limits.check_size(unpacked // UNPACKED_SIZE)
        book = load_workbook(BytesIO(contents), read_only=True, data_only=True)
        sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
        headers = {sheet: find_header(_records(sheet, limits)) for sheet in sheets}
        sheet = max(sheets, key=lambda each: headers[each].fit[0])
        if not headers[sheet].is_likely:
            raise InputError("No sheet of this workbook has the header node, parent, observed.")
        document = read_table(_records(sheet, limits), headers[sheet], limits)
    others = [quoted(each.title) for each in sheets if each is not sheet and headers[each].cells]
    note = f"Read the sheet {quoted(sheet.title)}, and passed over {', '.join(others[:5])}."
    return document._replace(notes=(note,) * bool(others) + document.notes)


def _records(sheet: Any, limits: Limits) -> Records:
    sheet.reset_dimensions()  # Some programs state too few rows, and the rest would be dropped.
    seen = 0
    for number, row in enumerate(sheet.iter_rows(), start=1):
        limits.check_cells(seen := seen + max(1, len(row)))
        if any(cells := list(map(_as_typed, row))):
            yield number, cells


def _as_typed(cell: Any) -> str:
    if cell.value is None:
        return ""
    if cell.data_type == "n" and "%" in cell.number_format:
        return f"{Decimal(repr(cell.value)):%}"
    return str(cell.value)


@contextmanager
def _explained() -> Iterator[None]:
    """The library warns of styles that it drops, and raises anything at all for a damaged file."""
    try:
        with catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception:
        raise InputError(
            "This is a damaged workbook, or some other zipped file. Save it as .xlsx or CSV."
        ) from None
