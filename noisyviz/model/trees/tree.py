"""The shape of a tree, without labels.

In arrays, nodes stand in *level order*: the root, its children, their children, each level left
to right. Any further axes hold a batch of views. Outside arrays a node is its *path*: which child
to take at each step from the root. *Depth* counts edges.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from numbers import Integral
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Integers, as_numbers
from noisyviz.model.errors import InputError, as_list, quoted, whole_number

Path: TypeAlias = tuple[int, ...]
Number = TypeVar("Number", bound=np.number[Any])

MAX_DEPTH = 22
MAX_NODES = 2 ** (MAX_DEPTH + 1) - 1


class Tree:
    """A tree of any shape, given by how many children the nodes of each level have.

    A level's entry is one count for each node, or a single count that its nodes share.

    >>> Tree([2, [0, 2]]).leaf_paths()
    [(0,), (1, 0), (1, 1)]
    """

    def __init__(self, child_counts: Sequence[int | Sequence[int] | Integers]) -> None:
        self.child_counts: list[int | Integers] = []
        widths = [1]
        for entry in as_list(child_counts, "child counts of the levels", MAX_NODES, least=0):
            counts = _read_counts(entry, widths[-1], level=len(widths) - 1)
            below = counts * widths[-1] if isinstance(counts, int) else int(counts.sum())
            if below:
                self.child_counts.append(counts)
            widths.append(below)
        self.depth = len(self.child_counts)
        self.size = sum(widths)
        if self.size > MAX_NODES:
            raise InputError(f"A tree can have at most {MAX_NODES:,} nodes. Use a smaller one.")
        ends = accumulate(widths[: self.depth + 1], initial=0)
        self.levels = [slice(start, stop) for start, stop in pairwise(ends)]
        self.is_regular = all(isinstance(counts, int) for counts in self.child_counts)
        self.is_complete_binary = self.is_regular and set(self.child_counts) <= {2}

    @classmethod
    def binary(cls, depth: int) -> "Tree":
        """The paper's complete binary tree."""
        return cls([2] * whole_number(depth, "The depth", 0, MAX_DEPTH))

    @classmethod
    def from_level_order(cls, child_counts: Sequence[int] | Integers) -> "Tree":
        """The inverse of `node_child_counts`."""
        counts, levels, level = np.asarray(child_counts), [], slice(0, 1)
        while level.start < level.stop:
            levels.append(counts[level])
            level = slice(level.stop, level.stop + int(levels[-1].sum()))
        return cls(levels)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Tree)
            and self.depth == other.depth
            and (
                (self.is_complete_binary and other.is_complete_binary)
                or all(map(np.array_equal, self.child_counts, other.child_counts))
            )
        )

    def __hash__(self) -> int:
        return hash((self.depth, self.size))

    def sums_down(self, values: NDArray[Number], add: np.ufunc = np.add) -> list[NDArray[Number]]:
        """Level by level, the sum of the values on each node's path from the root."""
        sums = [values[:1]]
        for counts, level in zip(self.child_counts, self.levels[1:], strict=True):
            below = sums[-1].repeat(counts, axis=0)
            sums.append(add(below, values[level], out=below))
        return sums

    def path_sums(self, values: NDArray[Number]) -> NDArray[Number]:
        """For each leaf, left to right, the sum of the values on its path."""
        return self.at_leaves(self.sums_down(values))

    def at_leaves(self, levels: list[NDArray[Any]]) -> NDArray[Any]:
        """From values given level by level, those of the leaves, left to right."""
        return levels[-1] if self.is_regular else np.concatenate(levels)[self.leaves]

    def gathered(
        self, depth: int, below: NDArray[Any], combine: np.ufunc, at_leaves: Any = 0
    ) -> NDArray[Any]:
        """For each node of a level, its children's values combined."""
        counts = self.child_counts[depth]
        if isinstance(counts, int):
            if counts == 2:
                return np.asarray(combine(below[::2], below[1::2]))
            return np.asarray(combine.reduceat(below, np.arange(0, len(below), counts)))
        level = np.full((len(counts), *below.shape[1:]), at_leaves, below.dtype)
        level[counts > 0] = combine.reduceat(below, (counts.cumsum() - counts)[counts > 0])
        return level

    def backed_up(self, leaves: NDArray[Any], *by_turns: np.ufunc) -> NDArray[Any]:
        """Every node's value, from the leaves'. Levels take turns among the ways to combine.

        >>> Tree.binary(2).backed_up(np.array([1, 4, 2, 3]), np.maximum, np.minimum)
        array([2, 1, 2, 1, 4, 2, 3])
        """
        values = np.zeros((self.size, *leaves.shape[1:]), leaves.dtype)
        values[self.levels[-1] if self.is_regular else self.leaves] = leaves
        for depth in reversed(range(self.depth)):
            level, below = self.levels[depth : depth + 2]
            combine = by_turns[depth % len(by_turns)]
            values[level] = self.gathered(depth, values[below], combine, values[level])
        return values

    def by_branch(self, leaves: NDArray[Any], combine: np.ufunc = np.add) -> NDArray[Any]:
        """The leaves' values, combined below each child of the root."""
        if self.is_regular:
            sides = leaves.reshape(len(self.children(0)), -1, *leaves.shape[1:])
            return np.asarray(combine.reduce(sides, axis=1))
        return np.asarray(combine.reduceat(leaves, self._leaf_ranges[0][self.levels[1]]))

    @cached_property
    def leaves(self) -> Sequence[int]:
        """The leaves' indices in level order, from left to right."""
        if self.is_regular:
            return range(self.levels[-1].start, self.size)
        leaves = np.flatnonzero(self.node_child_counts == 0)
        return cast(list[int], leaves[self._leaf_ranges[0][leaves].argsort()].tolist())

    def leaf_range(self, node: int) -> range:
        """The leaves below a node, counted from the left."""
        if not self.is_regular:
            return range(*(int(ends[node]) for ends in self._leaf_ranges))
        level = self.levels[bisect_right(self.levels, node, key=lambda level: level.stop)]
        width = len(self.leaves) // (level.stop - level.start)
        return range((node - level.start) * width, (node - level.start + 1) * width)

    @cached_property
    def _leaf_ranges(self) -> tuple[Integers, Integers]:
        """Count each node's leaves upward, then add up those of elder siblings downward."""
        first, counts = self._first_children, np.ones(self.size, np.intp)
        for level, below in reversed(list(pairwise(self.levels))):
            running = np.append(0, counts[below].cumsum())
            totals = np.diff(running[first[level.start : level.stop + 1] - below.start])
            counts[level] = np.maximum(totals, 1)
        earlier = counts.cumsum() - counts
        in_elder_siblings = np.append(0, earlier[1:] - earlier[first[self.parents[1:]]])
        starts = np.concatenate(self.sums_down(in_elder_siblings))
        return starts, starts + counts

    @cached_property
    def node_child_counts(self) -> Integers:
        """Every node's number of children, in level order."""
        return np.concatenate(
            [
                np.broadcast_to(entry, level.stop - level.start)
                for entry, level in zip([*self.child_counts, 0], self.levels, strict=True)
            ]
        )

    @property
    def most_children(self) -> int:
        return max((int(np.max(counts)) for counts in self.child_counts), default=0)

    @cached_property
    def parents(self) -> Integers:
        """In level order. The root stands as its own parent."""
        return np.append(0, np.arange(self.size).repeat(self.node_child_counts))

    def index(self, path: Path) -> int:
        """Where a node stands in level order."""
        if not isinstance(path, tuple | list) or not all(map(_is_whole, {*map(type, path)})):
            raise InputError(f"A node is a path such as (0, 1), not {quoted(path)}.")
        node = 0
        if self.is_complete_binary and len(path) <= self.depth and {*path} <= {0, 1}:
            for step in path:
                node = 2 * node + 1 + int(step)
            return node
        for step in path:
            children = self.children(node)
            if not 0 <= step < len(children):
                raise InputError(f"This tree has no node at the path {path}.")
            node = children[step]
        return node

    def path(self, node: int) -> Path:
        """The inverse of `index`."""
        steps = []
        while node:
            parent = (node - 1) // 2 if self.is_complete_binary else self.parents.item(node)
            steps.append(node - self._first_child(parent))
            node = parent
        return tuple(reversed(steps))

    def leaf_paths(self) -> list[Path]:
        return [self.path(leaf) for leaf in self.leaves]

    def child_count(self, path: Path) -> int:
        return len(self.children(self.index(path)))

    def subtree(self, path: Path) -> tuple["Tree", list[slice]]:
        """The subtree at a node, and where each of its levels lies in this tree's arrays."""
        start = self.index(path)
        spans, counts = [slice(start, start + 1)], []
        for depth in range(len(path), self.depth):
            span, level, entry = spans[-1], self.levels[depth], self.child_counts[depth]
            within = slice(span.start - level.start, span.stop - level.start)
            below = slice(self._first_child(span.start), self._first_child(span.stop))
            if below.start == below.stop:
                break
            counts.append(entry if isinstance(entry, int) else entry[within])
            spans.append(below)
        return Tree(counts), spans

    def children(self, node: int) -> range:
        return range(self._first_child(node), self._first_child(node + 1))

    def _first_child(self, node: int) -> int:
        """Before it come the root and all the children of earlier nodes."""
        if self.is_complete_binary:
            return min(2 * node + 1, self.size)
        return self._first_children.item(node)

    @cached_property
    def _first_children(self) -> Integers:
        return np.append(1, self.node_child_counts).cumsum()


def _is_whole(kind: type) -> bool:
    return kind is int or issubclass(kind, Integral)


def _read_counts(entry: int | Sequence[int] | Integers, width: int, level: int) -> int | Integers:
    """One level's child counts. Equal counts become one number, which NumPy repeats fastest."""
    if type(entry) is int and entry >= 0:
        return entry
    counts = as_numbers(entry)
    if counts.shape not in {(), (width,)} or counts.dtype.kind not in "iu" or counts.min() < 0:
        raise InputError(
            f"Level {level} has {width} nodes: give each a whole number of children, 0 or more."
        )
    return int(counts.max()) if counts.min() == counts.max() else counts.astype(np.intp)
