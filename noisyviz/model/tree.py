"""The shape of a tree, without labels.

In arrays, nodes stand in *level order*: the root, its children, their children, each level left
to right. Any further axes hold a batch of views. Outside arrays a node is its *path*: which child
to take at each step from the root. *Depth* counts edges.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.errors import InputError, quoted, whole_number

Path: TypeAlias = tuple[int, ...]
Integers: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]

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
        for entry in child_counts:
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

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Tree)
            and self.depth == other.depth
            and all(map(np.array_equal, self.child_counts, other.child_counts))
        )

    def __hash__(self) -> int:
        return hash((self.depth, self.size))

    def sums_down(self, values: Integers) -> Iterator[Integers]:
        """Level by level, the sum of the values on each node's path from the root."""
        sums = values[:1]
        yield sums
        for counts, level in zip(self.child_counts, self.levels[1:], strict=True):
            sums = sums.repeat(counts, axis=0)
            sums += values[level]
            yield sums

    def path_sums(self, values: Integers) -> Integers:
        """For each leaf, left to right, the sum of the values on its path."""
        levels = list(self.sums_down(values))
        return levels[-1] if self.is_regular else np.concatenate(levels)[self.leaves]

    @cached_property
    def leaves(self) -> Sequence[int]:
        """The leaves' indices in level order, from left to right."""
        if self.is_regular:
            return range(self.levels[-1].start, self.size)
        found, waiting = [], [0]
        while waiting:
            node = waiting.pop()
            children = self._children(node)
            waiting.extend(reversed(children))
            if not children:
                found.append(node)
        return found

    def index(self, path: Path) -> int:
        """Where a node stands in level order."""
        if not isinstance(path, tuple | list):
            raise InputError(f"A node is a path such as (0, 1), not {quoted(path)}.")
        node = 0
        for step in path:
            children = self._children(node)
            if not 0 <= step < len(children):
                raise InputError(f"This tree has no node at the path {path}.")
            node = children[step]
        return node

    def path(self, node: int) -> Path:
        """The inverse of `index`."""
        steps = []
        while node:
            parent = bisect_right(range(node), node, key=self._first_child) - 1
            steps.append(node - self._first_child(parent))
            node = parent
        return tuple(reversed(steps))

    def leaf_paths(self) -> list[Path]:
        return [self.path(leaf) for leaf in self.leaves]

    def child_count(self, path: Path) -> int:
        return len(self._children(self.index(path)))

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

    def _children(self, node: int) -> range:
        return range(self._first_child(node), self._first_child(node + 1))

    def _first_child(self, node: int) -> int:
        """Level order lists all children of earlier nodes first, so this is a running count."""
        if self.is_complete_binary:
            return min(2 * node + 1, self.size)
        return int(self._first_children[min(node, self.levels[-1].start)])

    @cached_property
    def _first_children(self) -> Integers:
        counts = [
            np.broadcast_to(entry, level.stop - level.start)
            for entry, level in zip(self.child_counts, self.levels[:-1], strict=True)
        ]
        return np.concatenate([[1], *counts]).cumsum()


def _read_counts(entry: int | Sequence[int] | Integers, width: int, level: int) -> int | Integers:
    """One level's child counts. Equal counts become one number, which NumPy repeats fastest."""
    if isinstance(entry, int) and entry >= 0:
        return entry
    counts = np.array(entry)
    if counts.shape not in {(), (width,)} or counts.dtype.kind not in "iu" or counts.min() < 0:
        raise InputError(
            f"Level {level} has {width} nodes: give each a whole number of children, 0 or more."
        )
    return int(counts.max()) if counts.min() == counts.max() else counts.astype(np.intp)
