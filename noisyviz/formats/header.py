"""A table's header: which row it is, and which of its columns are ours."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple, TypeAlias

from noisyviz.formats.extras import words_of
from noisyviz.formats.rows import Columns
from noisyviz.model.errors import InputError, quoted

# Rows with anything in them, numbered as a spreadsheet numbers them.
Records: TypeAlias = Iterable[tuple[int, list[str]]]

COLUMNS = Columns._fields
# Each required column's names, the most telling first.
NAMES = {
    "node": ("node", "node id", "nodeid", "id", "child", "child id", "node name", "name"),
    "parent": ("parent", "parent id", "parentid", "parent node", "parent name"),
    "observed": ("observed", "observed label", "observation", "obs", "label", "reading"),
}
HEADER_WITHIN = 100  # rows


class Header(NamedTuple):
    number: int
    cells: list[str]
    places: dict[str, int]  # of our columns

    @property
    def fit(self) -> tuple[int, int]:
        """A row of data may hold a word such as “name”, but is no match for the real header."""
        found = self.places.keys() & NAMES.keys()
        return len(found), sum(words_of(self.cells[self.places[name]]) == name for name in found)

    @property
    def is_likely(self) -> bool:
        return sum(self.fit) >= 2

    def checked(self) -> "Header":
        words = list(map(words_of, self.cells))
        for name in COLUMNS:
            if name in NAMES and name not in self.places:
                found = ", ".join(map(quoted, filter(None, self.cells[:8])))
                raise InputError(
                    f"The header in row {self.number} has no column “{name}”, only {found}."
                )
            if name in self.places and words.count(word := words[self.places[name]]) > 1:
                raise InputError(f"The header in row {self.number} has two columns “{word}”.")
        return self

    @property
    def notes(self) -> list[str]:
        renamed = [
            f"{quoted(self.cells[at])} as “{name}”"
            for name, at in self.places.items()
            if words_of(self.cells[at]) != words_of(name)
        ]
        return [f"Read {', '.join(renamed)}."] if renamed else []


def find_header(records: Records) -> Header:
    """The first row that fits best, however badly."""
    rows = []
    for record in islice(records, HEADER_WITHIN):
        rows.append(_as_header(*record))
        if min(rows[-1].fit) == len(NAMES):  # No row could fit better.
            break
    return max(rows, key=lambda header: header.fit, default=Header(0, [], {}))


def _as_header(number: int, cells: list[str]) -> Header:
    words, places = list(map(words_of, cells)), {}
    for column in COLUMNS:
        if found := [name for name in NAMES.get(column, [words_of(column)]) if name in words]:
            places[column] = words.index(found[0])
    return Header(number, [cell.strip() for cell in cells], places)
