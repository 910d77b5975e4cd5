"""A table as text, with commas or another separator between its cells."""

import csv
import re
from io import StringIO
from itertools import islice

from noisyviz.formats.header import NAMES, Header, Records, find_header
from noisyviz.formats.limits import Limits
from noisyviz.formats.rows import LABELS, Document
from noisyviz.formats.table import read_table
from noisyviz.model.errors import InputError


def read_csv(text: str, limits: Limits) -> Document:
    """The separator is whichever one makes the header appear."""
    headers = {}
    for each in ",;\t| ":
        headers[each] = find_header(_records(text[:100_000], each))
        if headers[each].fit[0] == len(NAMES):
            break
    # A title can have our words in it, and spaces between them.
    separator = max(headers, key=lambda each: (headers[each].fit[0], each != " "))
    if not (header := headers[separator]).is_likely:
        raise InputError(
            "This is neither level text, nor JSON, nor a CSV with the header node,parent,observed."
        )
    if text.count("\n") > limits.nodes:
        # Counting the lines with anything in them refuses a huge file without reading its cells.
        lines = re.finditer(r"\w.*", text)
        filled = islice(lines, header.number, header.number + limits.nodes + 1)
        limits.check("nodes", sum(1 for _ in filled), limits.nodes)
    records = _records(text, separator)
    if '"' in text:
        records = _none_swallowed(records, header.checked(), separator, text.count('"') % 2 == 1)
    return read_table(records, header, limits, separator)


def _records(text: str, separator: str) -> Records:
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if cells:
                yield number, cells
    except csv.Error:
        raise _never_ends(number + 1) from None


def _none_swallowed(records: Records, header: Header, separator: str, is_odd: bool) -> Records:
    """A stray quotation mark joins the rows up to the next one into a single cell, silently."""

    def is_a_row(line: str) -> bool:
        cells, places = line.split(separator), header.places
        is_long_enough = len(cells) > max(places[name] for name in NAMES)
        return is_long_enough and cells[places["observed"]].strip(' "').lower() in LABELS

    number, lines = 0, []
    for number, cells in records:
        lines = separator.join(cells).split("\n")
        if len(lines) > 1 and sum(map(is_a_row, lines)) > 1:
            raise _never_ends(number)
        yield number, cells
    if len(lines) > 1 and is_odd:
        raise _never_ends(number)


def _never_ends(number: int) -> InputError:
    return InputError(
        f"Row {number} never ends: a quotation mark is left open, and takes in the rows below. "
        "Close it, or if it is a ditto mark, write the value out."
    )
