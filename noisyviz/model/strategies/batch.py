"""Many views of one tree, side by side: nodes run down, views run across."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.sticky import edge_chances
from noisyviz.model.trees.dealing import copy_down, tree_of
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View

# Small enough to stay in the processor's cache, and it keeps memory flat in the number of games.
LABELS_AT_ONCE = 2**19


@dataclass(frozen=True)
class Batch:
    """`elsewhere` counts labels seen outside these trees, (wrong, all), as evidence about p."""

    tree: Tree
    labels: Integers
    elsewhere: tuple[int, int] = (0, 0)
    stickiness: Fraction = Fraction(0)
    sizes: Integers | None = None  # in an uneven tree cut short, how many leaves each stands for

    @classmethod
    def of(cls, view: View) -> "Batch":
        return cls(view.tree, view.labels[:, None])

    @property
    def count(self) -> int:
        return int(self.labels.shape[1])

    @property
    def is_plain(self) -> bool:
        """As in the paper, where a leaf's weight is a power of c."""
        return self.tree.is_complete_binary and not self.stickiness and self.sizes is None

    def level(self, depth: int) -> Integers:
        return self.labels[self.tree.levels[depth]]

    def down_to(self, depth: int) -> "Batch":
        tree, sizes = Tree(self.tree.child_counts[:depth]), None
        if not self.tree.is_regular:
            sizes = self.tree.backed_up(np.ones(len(self.tree.leaves), int), np.add)[tree.leaves]
        return replace(self, tree=tree, labels=self.labels[: tree.size], sizes=sizes)

    @cached_property
    def ones(self) -> Integers:
        """The paper's f: the ones on the path to each leaf."""
        narrow = np.min_scalar_type(-2 * self.tree.depth - 3)
        return self.tree.path_sums(self.labels.astype(narrow, copy=False))

    @cached_property
    def wrong(self) -> Integers:
        """How many labels are wrong if the prize is at each leaf."""
        all_ones = self.labels.sum(axis=0, dtype=np.int32)
        lengths = self.tree.path_sums(np.ones((self.tree.size, 1), np.int32))
        return np.asarray(all_ones + (lengths + self.elsewhere[0]) - 2 * self.ones)


def every_view(shape: int | Tree, stickiness: Fraction = Fraction(0)) -> Batch:
    """View number n has n's binary digits as its labels."""
    tree = tree_of(shape)
    labels = np.arange(2**tree.size) >> np.arange(tree.size)[:, None] & 1
    return Batch(tree, labels.astype(np.int8), stickiness=stickiness)


def view_chances(every: Batch, p: Fraction) -> Floats:
    """The chance of being dealt each view (equation 44): that of its errors, over all prizes."""
    tree, errors = every.tree, every.labels
    edges = np.array(edge_chances(p, every.stickiness), float)[2 * errors[tree.parents] + errors]
    of_errors = np.where(errors[0], float(p), float(1 - p)) * edges[1:].prod(axis=0)
    truths = tree.path_sums(2 ** np.arange(tree.size))
    return np.asarray(of_errors[truths[:, None] ^ np.arange(every.count)].mean(axis=0))


def dealt_batches(
    shape: int | Tree, p: float, games: int, seed: int, stickiness: Fraction = Fraction(0)
) -> Iterator[tuple[Batch, Integers]]:
    """Random views, and the number of each one's winning leaf."""
    tree, random = tree_of(shape), np.random.default_rng(seed)
    leaves = np.arange(len(tree.leaves), dtype=np.int32)
    for count in batch_sizes(tree, games):
        prizes = random.integers(len(leaves), size=count, dtype=np.int32)
        labels = tosses(random, p, tree.size, count)
        if stickiness:
            copy_down(tree, labels, tosses(random, float(stickiness), tree.size, count))
        labels ^= tree.backed_up(leaves[:, None] == prizes, np.logical_or)
        yield Batch(tree, labels.view(np.int8), stickiness=stickiness), prizes


def batch_sizes(tree: Tree, games: int) -> Iterator[int]:
    at_once = max(2, LABELS_AT_ONCE // (tree.size + 1))
    return (min(at_once, games - done) for done in range(0, games, at_once))


def tosses(random: np.random.Generator, chance: float, rows: int, count: int) -> NDArray[np.bool_]:
    """Raw bits give two draws each, several times faster than floats."""
    bits = random.bit_generator.random_raw((rows, (count + 1) // 2))
    return np.asarray(bits.view(np.uint32)[:, :count] < round(chance * 2**32))
