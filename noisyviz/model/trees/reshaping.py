"""Changes to a view's shape and details. Each gives a new view."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.errors import InputError
from noisyviz.model.trees.tree import Path, Tree
from noisyviz.model.trees.view import Details, View

Value = TypeVar("Value")


def with_child(view: View, parent: Path) -> View:
    """A new last child, labelled 0. A leaf hands its prior down to it."""
    node = view.tree.index(parent)
    child, counts = view.tree.children(node).stop, view.tree.node_child_counts.copy()
    counts[node] += 1
    places = np.arange(view.tree.size)
    places[child:] += 1
    return View(
        Tree.from_level_order(np.insert(counts, child, 0)),
        np.insert(view.labels, child, 0),
        _moved(view.noises, places),
        {child if leaf == node else leaf: w for leaf, w in _moved(view.priors, places).items()},
        _moved(view.names, places),
    )


def without_subtree(view: View, top: Path) -> View:
    """A leaf that was an only child hands its prior back."""
    if not top or (len(top) == 1 and view.child_count(()) == 1):
        raise InputError("The root and one branch must stay, or there is nothing to choose.")
    is_kept, counts = np.ones(view.tree.size, bool), view.tree.node_child_counts.copy()
    for span in view.tree.subtree(top)[1]:
        is_kept[span] = False
    counts[parent := view.tree.index(top[:-1])] -= 1
    places = np.where(is_kept, is_kept.cumsum() - 1, -1)
    priors = dict(view.priors)
    if not counts[parent] and view.tree.index(top) in priors:
        priors[parent] = priors[view.tree.index(top)]
    return View(
        Tree.from_level_order(counts[is_kept]),
        view.labels[is_kept],
        _moved(view.noises, places),
        _moved(priors, places),
        _moved(view.names, places),
    )


def path_after_removal(path: Path, removed: Path) -> Path | None:
    """Where a node stands once a subtree is gone, unless it went with it."""
    *parent, child = removed
    level = len(parent)
    if len(path) <= level or path[:level] != tuple(parent) or path[level] < child:
        return path
    return None if path[level] == child else (*parent, path[level] - 1, *path[level + 1 :])


def with_details(view: View, path: Path, details: Details) -> View:
    node = view.tree.index(path)
    noises = {**view.noises, node: details.noise}
    return View(
        view.tree,
        view.labels,
        {each: noise for each, noise in noises.items() if noise is not None},
        {**view.priors, node: details.prior},
        {**view.names, node: details.name},
    )


def _moved(values: Mapping[int, Value], places: Integers) -> dict[int, Value]:
    return {places.item(node): value for node, value in values.items() if places[node] >= 0}
