"""A view: a tree with an observed label, 0 or 1, on every node (the paper's θ).

A leaf's *score* is the ones minus the zeros on its path. With r = (1 − p)/p, its posterior is
proportional to r^score, on a tree of any shape. On a complete binary tree that is the paper's
c^f, with c = r² and f the ones on the path.
"""

from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from noisyviz.model.errors import InputError
from noisyviz.model.tree import Integers, Path, Tree

# A sum of powers of r, as exponent → coefficient: how many leaves have each score.
Weights: TypeAlias = dict[int, int]


class AnyView(Protocol):
    """All that decisions, flips and scenes ask of a view, however it is stored."""

    @property
    def depth(self) -> int: ...

    @property
    def is_complete_binary(self) -> bool: ...

    def __hash__(self) -> int: ...

    def child_count(self, path: Path) -> int: ...

    def label(self, path: Path) -> int: ...

    def weights(self, path: Path) -> Weights:
        """The scores of a subtree's leaves, counted from its own root (Theorem 8)."""

    def explicit(self) -> "View":
        """With every node stored, for questions that have an answer for each leaf."""


class View:
    """A tree and its labels in level order. It never changes.

    >>> View(Tree.binary(1), [1, 1, 0]).weights(())
    {0: 1, 2: 1}
    """

    def __init__(self, tree: Tree, labels: ArrayLike) -> None:
        given = np.asarray(labels)
        if given.shape != (tree.size,) or not ((given == 0) | (given == 1)).all():
            raise InputError(f"This tree needs {tree.size:,} labels in level order, each 0 or 1.")
        self.tree = tree
        self.labels: Integers = given.astype(np.int8)
        self.labels.flags.writeable = False

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and self.tree == other.tree
            and np.array_equal(self.labels, other.labels)
        )

    def __hash__(self) -> int:
        return hash(self.labels.tobytes())

    def __repr__(self) -> str:
        return f"<View of depth {self.depth} with {self.tree.size:,} nodes>"

    @property
    def depth(self) -> int:
        return self.tree.depth

    @property
    def is_complete_binary(self) -> bool:
        return self.tree.is_complete_binary

    def explicit(self) -> "View":
        return self

    def child_count(self, path: Path) -> int:
        return self.tree.child_count(path)

    def label(self, path: Path) -> int:
        return int(self.labels[self.tree.index(path)])

    def weights(self, path: Path) -> Weights:
        subtree, spans = self.tree.subtree(path)
        if not subtree.depth:
            return {2 * self.label(path) - 1: 1}
        scores = leaf_scores(subtree, np.concatenate([self.labels[span] for span in spans]))
        lowest = int(scores.min())
        counts = np.bincount(scores - lowest).tolist()
        return {lowest + gap: count for gap, count in enumerate(counts) if count}


def leaf_scores(tree: Tree, labels: Integers) -> Integers:
    """Ones minus zeros on the path to each leaf, for one view or a batch."""
    # The narrowest integers that hold a difference of two scores: memory traffic is the cost.
    votes = labels.astype(np.min_scalar_type(-2 * tree.depth - 3))
    votes += votes
    votes -= 1
    return tree.path_sums(votes)


def branch_weights(view: AnyView) -> list[Weights]:
    """The weights of each child of the root."""
    if not view.child_count(()):
        raise InputError("A single node has no branches to choose from. Add a level below it.")
    return [view.weights((child,)) for child in range(view.child_count(()))]


def shifted(weights: Weights, by: int) -> Weights:
    """The same leaves, scored from further up the tree."""
    return {score + by: count for score, count in weights.items()}


def combined(parts: list[Weights]) -> Weights:
    total: Weights = {}
    for part in parts:
        for score, count in part.items():
            total[score] = total.get(score, 0) + count
    return total
