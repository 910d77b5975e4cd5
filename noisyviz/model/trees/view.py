"""A view: a tree with what was observed at its nodes (the paper's θ).

The paper's views are *plain*: a complete binary tree, equal priors, and every label read at the one
noise p. Any view here may drop all of that.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar
from unicodedata import normalize

import numpy as np
from numpy.typing import ArrayLike

from noisyviz.model.arrays import Integers, as_numbers
from noisyviz.model.errors import InputError, NodeError, quoted
from noisyviz.model.noise import OwnNoise, own_noise, read_number
from noisyviz.model.trees.leaf_scores import UNOBSERVED, Evidence
from noisyviz.model.trees.priors import is_percentage, prior_weights
from noisyviz.model.trees.tree import Path, Tree
from noisyviz.model.trees.weights import Peak, Peaks, Weights

LONGEST_NAME = 200
# How files refer to a node that has no name: by its place in level order.
NAMELESS = re.compile(r"_\d+")
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Value = TypeVar("Value")


class Details(NamedTuple):
    """What sets a node apart from the paper's. A noise of None is the shared p."""

    name: str = ""
    noise: OwnNoise | None = None
    prior: Fraction = Fraction(1)


class AnyShape(Protocol):
    def __hash__(self) -> int: ...

    def child_count(self, path: Path) -> int: ...


class AnyView(AnyShape, Protocol):
    """All that decisions, flips and scenes ask of a view, however it is stored."""

    @property
    def tree(self) -> AnyShape: ...

    @property
    def depth(self) -> int: ...

    @property
    def is_plain(self) -> bool: ...

    def label(self, path: Path) -> int: ...

    def details(self, path: Path) -> Details: ...

    def leaf_range(self, path: Path) -> range:
        """A subtree's leaves, counted from the left of the whole tree."""

    def weights(self, path: Path) -> Weights:
        """Those leaves together, scored from the root of the whole tree."""

    def peaks(self, path: Path) -> Peaks:
        """The heaviest of those leaves at each score."""

    def explicit(self) -> "View":
        """With every node stored, for questions that have an answer for each leaf."""


class View:
    """A tree and its labels in level order, each 0, 1 or UNOBSERVED. It never changes.

    `noises`, `priors` and `names` map a place in level order to that node's own error rate (or
    its miss and false alarm), that leaf's prior weight (otherwise 1), and that node's name.

    >>> View(Tree.binary(1), [1, 1, 0], priors={2: 3}).weights(())
    {2: 1, 0: Fraction(3, 1)}
    """

    def __init__(
        self,
        tree: Tree,
        labels: ArrayLike,
        noises: Mapping[int, Any] | None = None,
        priors: Mapping[int, Any] | None = None,
        names: Mapping[int, str] | None = None,
    ) -> None:
        if not isinstance(tree, Tree):
            raise InputError(f"A view starts from a Tree such as Tree([2, 2]), not {quoted(tree)}.")
        given = as_numbers(labels)
        is_label = (given == 0) | (given == 1) | (given == UNOBSERVED)
        if given.shape != (tree.size,) or not is_label.all():
            raise InputError(
                f"This tree needs {tree.size:,} labels in level order, each 0, 1 or UNOBSERVED."
            )
        self.tree = tree
        self.labels: Integers = given.astype(np.int8)
        self.labels.flags.writeable = False
        self.noises = self._by_node(noises, own_noise)
        weights = self._by_node(priors, lambda each: read_number(each, "The prior"))
        shares = [node for node, each in priors.items() if is_percentage(each)] if priors else []
        self.priors = MappingProxyType(prior_weights(tree, weights, shares))
        named = self._by_node(names, read_name)
        self.names = MappingProxyType({node: name for node, name in named.items() if name})
        self._check()

    def _by_node(
        self, given: Mapping[int, Any] | None, read: Callable[[Any], Value]
    ) -> Mapping[int, Value]:
        if given is None:
            return MappingProxyType({})
        nodes = as_numbers([*given] or [0]) if isinstance(given, Mapping) else np.array([-1])
        if (
            nodes.dtype.kind not in "iu"
            or nodes.ndim > 1
            or not 0 <= nodes.min() <= nodes.max() < self.tree.size
        ):
            raise InputError(
                "noises, priors and names are each a dict from a node's place in level order, "
                f"0 to {self.tree.size - 1:,}, to its value."
            )
        values: dict[int, Value] = {}
        texts: dict[str, Value] = {}  # A file repeats a few of them many times.
        try:
            for node, each in zip(nodes.tolist(), given.values(), strict=False):
                if type(each) is not str:
                    values[node] = read(each)
                else:
                    values[node] = (
                        texts[each] if each in texts else texts.setdefault(each, read(each))
                    )
        except InputError as error:
            raise NodeError(str(error), [node]) from None
        return MappingProxyType(values)

    def _check(self) -> None:
        if len({*self.names.values()}) < len(self.names):
            ((name, _),) = Counter(self.names.values()).most_common(1)
            twins = [node for node in self.names if self.names[node] == name]
            raise NodeError(f"Two nodes have the name {quoted(name)}.", twins)
        if (self.noises or self.priors) and (culprits := self.evidence.culprits()):
            raise NodeError(
                "Labels known for certain, with any priors of 0, leave no leaf for the prize.",
                culprits,
            )

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and self.tree == other.tree
            and np.array_equal(self.labels, other.labels)
            and (self.noises, self.priors, self.names) == (other.noises, other.priors, other.names)
        )

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.labels.tobytes())

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return View, (self.tree, self.labels, *map(dict, (self.noises, self.priors, self.names)))

    def __repr__(self) -> str:
        return f"<View of depth {self.depth} with {self.tree.size:,} nodes>"

    @property
    def depth(self) -> int:
        return self.tree.depth

    @cached_property
    def is_plain(self) -> bool:
        is_all_observed = bool(self.labels.min() != UNOBSERVED)
        return self.tree.is_complete_binary and is_all_observed and not (self.noises or self.priors)

    @property
    def is_bare(self) -> bool:
        """Plain and without names, so that its labels say everything."""
        return self.is_plain and not self.names

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.tree, self.labels, self.noises, self.priors)

    def explicit(self) -> "View":
        return self

    def relabelled(self, labels: ArrayLike) -> "View":
        """It shares this view's details, which in a large tree are most of its memory."""
        view = View(self.tree, labels)
        view.noises, view.priors, view.names = self.noises, self.priors, self.names
        view._check()
        return view

    def child_count(self, path: Path) -> int:
        return self.tree.child_count(path)

    def label(self, path: Path) -> int:
        return self.labels.item(self.tree.index(path))

    def details(self, path: Path) -> Details:
        if not (self.names or self.noises or self.priors):
            return Details()
        node = self.tree.index(path)
        prior = self.priors.get(node, Fraction(1))
        return Details(self.names.get(node, ""), self.noises.get(node), prior)

    def leaf_range(self, path: Path) -> range:
        return self.tree.leaf_range(self.tree.index(path))

    def weights(self, path: Path) -> Weights:
        total: Weights = {}
        for score, factor, count in self.evidence.tally(self.leaf_range(path)):
            total[score] = total.get(score, 0) + factor * count
        return total

    def peaks(self, path: Path) -> Peaks:
        peaks: Peaks = {}
        for score, factor, count in self.evidence.tally(self.leaf_range(path)):
            largest, leaves = peaks.get(score, (0, 0))
            if factor >= largest:
                peaks[score] = Peak(factor, count + leaves * (factor == largest))
        return peaks


def tidied(name: object) -> str:
    """Names that look the same are the same."""
    return normalize("NFC", " ".join(str(name).split()))


def read_name(value: object) -> str:
    if isinstance(value, str) and value.isascii() and value.isalnum() and len(value) < LONGEST_NAME:
        return value
    name = tidied(value)
    if len(name) > LONGEST_NAME or UNPRINTABLE.search(name):
        raise InputError(f"A name is at most {LONGEST_NAME} printable characters.")
    if NAMELESS.fullmatch(name):
        raise InputError(f"Names like {quoted(name)} are kept for nodes that have none.")
    return name


def checked_view(view: AnyView) -> AnyView:
    """What is given in place of a view is usually one step away from one."""
    if hasattr(view, "explicit"):
        return view
    fixes = {
        "str": "Read level text with parse_view(text), or a file with load_view(path).",
        "Deal": "Use its .view.",
        "Tree": "Give it labels with View(tree, labels) or deal(tree, p, seed).view.",
        "DiGraph": "Convert it with from_networkx(graph).",
    }
    fix = fixes.get(kind := type(view).__name__, "Make one with parse_view, load_view or deal.")
    raise InputError(f"This needs a view, but was given a value of type {kind}. {fix}")


def branch_count(view: AnyView) -> int:
    if not checked_view(view).child_count(()):
        raise InputError("A single node has no branches to choose from. Add a level below it.")
    return view.child_count(())


def branch_weights(view: AnyView) -> list[Weights]:
    """The weights of each child of the root."""
    return [view.weights((child,)) for child in range(branch_count(view))]
