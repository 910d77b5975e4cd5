"""A view as one row for each node, which is what CSV, JSON and graphs have in common."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from noisyviz.model.errors import InputError, NodeError, quoted
from noisyviz.model.evidence import UNOBSERVED
from noisyviz.model.limits import Limits
from noisyviz.model.noise import simplest
from noisyviz.model.tree import Tree
from noisyviz.model.view import NAMELESS, View, tidied

BLANKS = {"", "?", "-", "na", "n/a", "nan", "none", "null"}
LABELS = (
    dict.fromkeys(["1", "true", "yes", "y", "t"], 1)
    | dict.fromkeys(["0", "false", "no", "n", "f"], 0)
    | dict.fromkeys(BLANKS, UNOBSERVED)
)


class Row(NamedTuple):
    """Values are text or numbers, as they were found. None is a blank."""

    node: object
    parent: object = None
    observed: object = None
    noise: object = None
    prior: object = None


def node_id(view: View, node: int) -> str:
    return view.names.get(node) or f"_{node}"


def rows_of(view: View) -> list[Row]:
    ids = [node_id(view, node) for node in range(view.tree.size)]
    noises = {node: simplest(noise) for node, noise in view.noises.items()}
    priors = {leaf: simplest(view.priors.get(leaf, Fraction(1))) for leaf in view.tree.leaves}
    return [
        Row(
            ids[node],
            ids[parent] if node else None,
            None if label == UNOBSERVED else label,
            noises.get(node),
            priors.get(node) if view.priors else None,
        )
        for node, (parent, label) in enumerate(
            zip(view.tree.parents.tolist(), view.labels.tolist(), strict=True)
        )
    ]


class Listing:
    """Rows in any order, with children in row order. `numbers` says where each was found."""

    def __init__(self, rows: Sequence[Row], unit: str, numbers: Sequence[int]) -> None:
        self.rows, self.unit, self.numbers = rows, unit, numbers
        self.ids = ["" if row.node is None else tidied(row.node) for row in rows]

    def view(self, limits: Limits) -> View:
        limits.check("nodes", len(self.rows), limits.nodes)
        if not self.rows:
            raise InputError("There are no nodes. Give at least a root.")
        self.order, counts = self._level_order(limits)
        rows = list(enumerate(self.rows[place] for place in self.order))
        names = enumerate(self.ids[place] for place in self.order)
        try:
            view = View(
                Tree.from_level_order(counts),
                [_read_label(node, row.observed) for node, row in rows],
                {node: row.noise for node, row in rows if not _is_blank(row.noise)},
                {node: row.prior for node, row in rows if not _is_blank(row.prior)},
                {node: name for node, name in names if not NAMELESS.fullmatch(name)},
            )
        except NodeError as error:
            raise self._fault(str(error), [self.order[node] for node in error.nodes]) from None
        return limits.checked(view)

    def _level_order(self, limits: Limits) -> tuple[list[int], list[int]]:
        """The rows' places in level order, and each one's number of children."""
        parents = self._parents()
        roots = [place for place, parent in enumerate(parents) if parent is None]
        if len(roots) > 1:
            raise self._fault("Each of these has no parent, but a tree has one root.", roots)
        children: dict[int | None, list[int]] = {}
        for place, parent in enumerate(parents):
            children.setdefault(parent, []).append(place)
        order, level, depth = [], roots, 0
        while level:
            limits.check("levels below its root", depth, limits.depth)
            order += level
            level, depth = [child for each in level for child in children.get(each, ())], depth + 1
        if len(order) < len(parents):
            cycle = _cycle_above(min(set(range(len(parents))) - set(order)), parents)
            raise self._fault(
                "Following the parents goes round in a cycle. Only the root's parent is empty, and "
                "every other node must lead up to it.",
                cycle,
            )
        return order, [len(children.get(place, ())) for place in order]

    def _parents(self) -> list[int | None]:
        places: dict[str, int] = {}
        for place, name in enumerate(self.ids):
            if not name:
                raise self._fault("The node has no name.", [place])
            if places.setdefault(name, place) != place:
                raise self._fault("This node is listed twice.", [places[name], place])
        loose: dict[str, list[int]] = {}
        parents: list[int | None] = []
        for place, row in enumerate(self.rows):
            parent = "" if row.parent is None else tidied(row.parent)
            if parent in places or _is_blank(parent):
                parents.append(places.get(parent))
                continue
            if not loose:
                for name, each in places.items():
                    loose.setdefault(_loosely(name), []).append(each)
            if len(alike := loose.get(_loosely(parent), [])) != 1:
                raise self._fault(f"Its parent {quoted(parent)} is not among the nodes.", [place])
            parents.append(alike[0])
        return parents

    def _fault(self, message: str, places: Sequence[int]) -> InputError:
        shown = [f"{self.numbers[place]} {quoted(self.ids[place])}" for place in sorted(places)[:5]]
        more = f" and {len(places) - 5:,} more" if len(places) > 5 else ""
        return InputError(
            f"{self.unit}{'s' * (len(places) > 1)} {', '.join(shown)}{more}: {message}"
        )


def _is_blank(value: object) -> bool:
    return value is None or value == "" or str(value).strip().lower() in BLANKS


def _loosely(text: str) -> str:
    """In any letter case, and without the ".0" that a column of numbers with a gap acquires."""
    return re.sub(r"(?<=\d)[.,]0+$", "", text.strip().casefold())


def _read_label(node: int, value: object) -> int:
    label = LABELS.get(str(value))
    if label is None and (label := LABELS.get(_loosely(str(value)))) is None:
        problem = f"“observed” must be 1, 0, or empty if unobserved, not {quoted(value)}."
        raise NodeError(problem, [node])
    return label


def _cycle_above(start: int, parents: Sequence[int | None]) -> list[int]:
    seen: dict[int | None, int] = {}
    place: int | None = start
    while place is not None and place not in seen:
        seen[place] = len(seen)
        place = parents[place]
    return [each for each in list(seen)[seen[place] :] if each is not None]
