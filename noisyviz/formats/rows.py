"""A view as a list of its nodes, which is what CSV, JSON and graphs have in common."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple
from warnings import warn

import numpy as np

from noisyviz.formats.limits import Limits
from noisyviz.model.errors import InputError, InputWarning, NodeError, quoted
from noisyviz.model.noise import Noise, Sensor, simplest
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.priors import is_percentage
from noisyviz.model.trees.rules import Rule, Sticky
from noisyviz.model.trees.tree import Path, Tree
from noisyviz.model.trees.view import NAMELESS, View, tidied

BLANKS = {"", "?", "-", "na", "n/a", "nan", "none", "null"}
LABELS = (
    dict.fromkeys(["1", "true", "yes", "y", "t"], 1)
    | dict.fromkeys(["0", "false", "no", "n", "f"], 0)
    | dict.fromkeys(BLANKS, UNOBSERVED)
)
# What programs write as a root's parent, besides nothing and the root itself.
NO_PARENT = {"0", "-1", "#n/a"}


class Document(NamedTuple):
    """What a file holds. `notes` name whatever was passed over or guessed in reading it."""

    view: View
    p: Noise | None = None
    prize: Path | None = None
    notes: tuple[str, ...] = ()
    rule: Rule | None = None
    true_labels: str = ""  # where any leaf may be a win, as digits in level order

    def view_with_warnings(self) -> View:
        """For a public function, whose caller the warnings point to."""
        notes = list(self.notes)
        if isinstance(rule := self.rule, Sticky):
            notes.append(
                f"This file has sticky errors. Pass stickiness={simplest(rule.stickiness)}."
            )
        elif rule:
            call = f"leaf_wins(view, p, prior={simplest(rule.prior)}, players={rule.players})"
            notes.append(f"In this file any leaf may be a win. Use {call}.")
        for note in notes:
            warn(note, InputWarning, stacklevel=3)
        return self.view


class Columns(NamedTuple):
    """An entry for each node. Values are text or numbers, as they were found. None is a blank.

    A column that is all blank may be empty.
    """

    node: Sequence[object]
    parent: Sequence[object]
    observed: Sequence[object]
    noise: Sequence[object]
    prior: Sequence[object]
    miss: Sequence[object]
    false_alarm: Sequence[object]


def node_id(view: View, node: int) -> str:
    return view.names.get(node) or f"_{node}"


def columns_of(view: View) -> Columns:
    nodes, plainest = range(view.tree.size), cache(simplest)
    ids = [node_id(view, node) for node in nodes]
    sensors = {node: each for node, each in view.noises.items() if isinstance(each, Sensor)}
    noises = {node: plainest(each) for node, each in view.noises.items() if node not in sensors}
    misses, alarms = ({node: plainest(each[at]) for node, each in sensors.items()} for at in (0, 1))
    priors: dict[int, object] = dict.fromkeys(view.tree.leaves if view.priors else (), 1)
    priors |= {leaf: plainest(prior) for leaf, prior in view.priors.items()}
    details: list[Mapping[int, object]] = [noises, priors, misses, alarms]
    return Columns(
        ids,
        [None, *(ids[parent] for parent in view.tree.parents[1:].tolist())],
        [None if label == UNOBSERVED else label for label in view.labels.tolist()],
        *(list(map(each.get, nodes)) for each in details),
    )


class Listing:
    """Rows in any order, with children in row order. `numbers` says where each was found."""

    def __init__(self, columns: Columns, unit: str, numbers: Sequence[int]) -> None:
        self.columns, self.unit, self.numbers = columns, unit, numbers
        self.ids = _tidied_all(columns.node)

    def document(self, limits: Limits, notes: Sequence[str] = ()) -> Document:
        limits.check("nodes", len(self.ids), limits.nodes)
        if not self.ids:
            raise InputError("There are no nodes. Give at least a root.")
        self.order, counts = self._level_order(limits)
        labels, noises, priors, *rates = (
            list(map(str, map(column.__getitem__, self.order))) if column else []
            for column in self.columns[2:]
        )
        names = enumerate(map(self.ids.__getitem__, self.order))
        given = _filled(priors)
        try:
            view = View(
                Tree.from_level_order(counts),
                _read_labels(labels),
                _own_noises(*map(_filled, (noises, *rates))),
                given,
                {
                    node: name
                    for node, name in names
                    if name[0] != "_" or not NAMELESS.fullmatch(name)
                },
            )
        except NodeError as error:
            raise self._fault(str(error), [self.order[node] for node in error.nodes]) from None
        return Document(limits.checked(view), notes=(*notes, *_about_unset_priors(view, given)))

    def _level_order(self, limits: Limits) -> tuple[list[int], list[int]]:
        """The rows' places in level order, and each one's number of children."""
        parents = self._parents()
        # Sorted by parent, the roots come first and then each row's children in turn.
        by_parent = np.argsort(parents, kind="stable").tolist()
        counts = np.bincount(np.add(parents, 1), minlength=len(parents) + 1)
        starts = counts.cumsum().tolist()
        level = by_parent[: starts[0]]
        if len(level) > 1:
            raise self._fault("Each of these has no parent, but a tree has one root.", level)
        order, depth = [], 0
        while level:
            limits.check("levels below its root", depth, limits.depth)
            order += level
            level = [
                child for each in level for child in by_parent[starts[each] : starts[each + 1]]
            ]
            depth += 1
        if len(order) < len(parents):
            raise self._fault(
                "Following the parents goes round in a cycle. Only the root's parent is empty, and "
                "every other node must lead up to it.",
                _cycle_above(min(set(range(len(parents))) - set(order)), parents),
            )
        return order, counts[1:][order].tolist()

    def _parents(self) -> list[int]:
        """The place of each row's parent, or −1."""
        places = dict(zip(self.ids, count()))
        if "" in places:
            raise self._fault("The node has no name.", [places[""]])
        if len(places) < len(self.ids):
            twice = next(place for place, name in enumerate(self.ids) if places[name] != place)
            raise self._fault("This node is listed twice.", [twice, places[self.ids[twice]]])
        named = _tidied_all(self.columns.parent)
        unknown = {*named} - places.keys()
        if not any(map(_is_blank, unknown)):
            roots = [
                place
                for place, name in enumerate(named)
                if name == self.ids[place] or (name in unknown and _loosely(name) in NO_PARENT)
            ]
            # Several such rows would be the children of a root that was left out.
            if len(roots) == 1:
                named[roots[0]] = ""
        if strangers := {name for name in {*named} - places.keys() if not _is_blank(name)}:
            alike: dict[str, list[int]] = {}
            for name, place in places.items():
                alike.setdefault(_loosely(name), []).append(place)
            for place, name in enumerate(named):
                if name in strangers and len(found := alike.get(_loosely(name), [])) != 1:
                    raise self._fault(f"Its parent {quoted(name)} is not among the nodes.", [place])
                if name in strangers:
                    places[name] = found[0]
        return [places.get(name, -1) for name in named]

    def _fault(self, message: str, places: Sequence[int]) -> InputError:
        shown = [f"{self.numbers[place]} {quoted(self.ids[place])}" for place in sorted(places)[:5]]
        more = f" and {len(places) - 5:,} more" if len(places) > 5 else ""
        return InputError(
            f"{self.unit}{'s' * (len(places) > 1)} {', '.join(shown)}{more}: {message}"
        )


def _own_noises(
    noises: dict[int, str], misses: dict[int, str], false_alarms: dict[int, str]
) -> dict[int, object]:
    """`noise` stands in for whichever of the other two is blank."""
    pairs = {}
    for node in sorted(misses.keys() | false_alarms.keys()):
        if sum(node in each for each in (noises, misses, false_alarms)) != 2:
            raise NodeError("Give “noise” alone, or both “miss” and “false_alarm”.", [node])
        pairs[node] = tuple(each.get(node) or noises[node] for each in (misses, false_alarms))
    return {**noises, **pairs}


def _about_unset_priors(view: View, given: dict[int, str]) -> list[str]:
    """An empty prior can be read in two ways where the others look like chances."""
    if not view.priors or all(leaf in given for leaf in view.tree.leaves):
        return []
    if any(map(is_percentage, given.values())):
        return ["The leaves with no prior share what the percentages leave."]
    if max(view.priors.values()) < 1:
        return [
            "A leaf with no prior weighs 1, more than any given. For a chance, write it as 80%."
        ]
    return []


def _tidied_all(names: Sequence[object]) -> list[str]:
    texts = ["" if name is None else str(name) for name in names]
    is_tidy = (joined := "".join(texts)).isascii() and joined.split() == [joined]
    return texts if is_tidy else list(map(tidied, texts))


def _is_blank(text: str) -> bool:
    return text.strip().lower() in BLANKS


def _filled(texts: list[str]) -> dict[int, str]:
    blanks = set(filter(_is_blank, {*texts}))
    return {node: text for node, text in enumerate(texts) if text not in blanks}


def _loosely(text: str) -> str:
    """In any letter case, and without the ".0" that a column of numbers with a gap acquires."""
    return re.sub(r"(?<=\d)[.,]0+$", "", text.strip().casefold())


def _read_labels(texts: list[str]) -> list[int]:
    labels = {}
    for text in dict.fromkeys(texts):
        if (label := LABELS.get(_loosely(text))) is None:
            problem = f"“observed” must be 1, 0, or empty if unobserved, not {quoted(text)}."
            raise NodeError(problem, [texts.index(text)])
        labels[text] = label
    return [labels[text] for text in texts]


def _cycle_above(place: int, parents: Sequence[int]) -> list[int]:
    seen: dict[int, int] = {}
    while place not in seen:
        seen[place] = len(seen)
        place = parents[place]
    return list(seen)[seen[place] :]
