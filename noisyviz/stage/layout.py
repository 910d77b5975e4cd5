"""Which nodes a picture draws, and where.

The nodes at the foot of the picture each own a *column*. One that has children of its own is drawn
as a *wedge*, which stands for its whole subtree.
"""

from dataclasses import dataclass

from noisyviz.model.tree import Path
from noisyviz.model.view import AnyView, Weights, combined, shifted


@dataclass(frozen=True)
class Placed:
    path: Path
    label: int
    kind: str  # "inner", "leaf" or "wedge"
    columns: range
    ones: int  # on the path from the tree's root
    weights: Weights  # scored from the tree's root


def place_nodes(view: AnyView, top: Path, columns: int) -> list[Placed]:
    """The subtree at `top`, parents before children, in at most this many columns."""
    foot = len(top) + _rows_that_fit(view, top, columns)

    def place(path: Path, column: int, ones_above: int) -> list[Placed]:
        label, child_count = view.label(path), view.child_count(path)
        ones = ones_above + label
        if not child_count or len(path) == foot:
            weights = shifted(view.weights(path), 2 * ones_above - len(path))
            kind = "wedge" if child_count else "leaf"
            return [Placed(path, label, kind, range(column, column + 1), ones, weights)]
        below: list[Placed] = []
        parts, end = [], column
        for child in range(child_count):
            subtree = place((*path, child), end, ones)
            below += subtree
            parts.append(subtree[0].weights)
            end = subtree[0].columns.stop
        return [Placed(path, label, "inner", range(column, end), ones, combined(parts)), *below]

    return place(top, 0, sum(view.label(top[:steps]) for steps in range(len(top))))


def leaves_before(view: AnyView, path: Path) -> int:
    """How many leaves lie to the left of a subtree."""
    return sum(
        sum(view.weights((*path[:steps], sibling)).values())
        for steps, child in enumerate(path)
        for sibling in range(child)
    )


def _rows_that_fit(view: AnyView, top: Path, columns: int) -> int:
    """Every level if the leaves fit. Otherwise wedges, which need twice the room."""
    level, widths = [top], [1]
    while level and widths[-1] <= columns:
        counts = [view.child_count(path) for path in level]
        widths.append(widths[-1] + sum(count - 1 for count in counts if count))
        level = [
            (*path, child)
            for path, count in zip(level, counts, strict=True)
            for child in range(count)
        ]
    if not level:
        return len(widths)
    return max(1, sum(width <= columns // 2 for width in widths) - 1)
