"""Which nodes a picture draws, and where.

The nodes at the foot of the picture each own a *column*. One that has children of its own is drawn
as a *wedge*, which stands for its whole subtree.
"""

from dataclasses import dataclass

from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyShape

MOST_ROWS = 8
MOST_NODES = 100


@dataclass(frozen=True)
class Placed:
    path: Path
    kind: str  # "inner", "leaf" or "wedge"
    columns: range


def place_nodes(shape: AnyShape, top: Path, columns: int) -> list[Placed]:
    """The subtree at `top`, parents before children, in this many columns if a level fits them."""
    return _place(shape, top, 0, rows=_rows_that_fit(shape, top, columns))


def _place(shape: AnyShape, path: Path, column: int, rows: int) -> list[Placed]:
    child_count = shape.child_count(path)
    if not child_count or not rows:
        return [Placed(path, "wedge" if child_count else "leaf", range(column, column + 1))]
    below: list[Placed] = []
    end = column
    for child in range(child_count):
        subtree = _place(shape, (*path, child), end, rows - 1)
        below += subtree
        end = subtree[0].columns.stop
    return [Placed(path, "inner", range(column, end)), *below]


def _rows_that_fit(shape: AnyShape, top: Path, columns: int) -> int:
    """Every level if the leaves fit. Otherwise wedges, which need twice the room."""
    level, widths, nodes = [top], [1], 1
    while True:
        counts = [shape.child_count(path) for path in level]
        if not any(counts):
            return len(widths)
        width, nodes = widths[-1] + sum(count - 1 for count in counts if count), nodes + sum(counts)
        if width > columns or nodes > MOST_NODES or len(widths) > MOST_ROWS:
            return max(1, sum(each <= columns // 2 for each in widths) - 1)
        widths.append(width)
        level = [
            (*path, child)
            for path, count in zip(level, counts, strict=True)
            for child in range(count)
        ]
