"""Many views of one complete binary tree, side by side: nodes run down, views run across."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.noise_likelihood import log_likelihood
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

    @classmethod
    def of(cls, view: View) -> "Batch":
        return cls(view.tree, view.labels[:, None])

    @property
    def count(self) -> int:
        return int(self.labels.shape[1])

    def level(self, depth: int) -> Integers:
        return self.labels[self.tree.levels[depth]]

    def down_to(self, depth: int) -> "Batch":
        tree = Tree.binary(min(depth, self.tree.depth))
        return Batch(tree, self.labels[: tree.size], self.elsewhere)

    @cached_property
    def ones(self) -> Integers:
        """The paper's f: the ones on the path to each leaf."""
        return self.tree.path_sums(self.labels)

    @cached_property
    def wrong(self) -> Integers:
        """How many labels are wrong if the prize is at each leaf."""
        all_ones = self.labels.sum(axis=0, dtype=np.int32)
        return np.asarray(all_ones + (self.tree.depth + 1 + self.elsewhere[0]) - 2 * self.ones)


def every_view(depth: int) -> Batch:
    tree = Tree.binary(depth)
    return Batch(tree, (np.arange(2**tree.size) >> np.arange(tree.size)[:, None] & 1).astype("i1"))


def view_chances(batch: Batch, p: float) -> Floats:
    """The chance of being dealt each view (equation 44)."""
    wrong = np.arange(batch.tree.size + 1)
    chances = np.exp(log_likelihood(np.array(p), wrong, wrong[::-1]))
    return np.asarray(chances[batch.wrong].mean(axis=0))


def dealt_batches(depth: int, p: float, games: int, seed: int) -> Iterator[tuple[Batch, Integers]]:
    """Random views, and the number of each one's winning leaf."""
    tree, random = Tree.binary(depth), np.random.default_rng(seed)
    at_once = max(2, LABELS_AT_ONCE // 2 ** (depth + 1))
    for done in range(0, games, at_once):
        count = min(at_once, games - done)
        prizes = random.integers(2**depth, size=count, dtype=np.int32)
        # Raw bits give two draws each, several times faster than floats.
        bits = random.bit_generator.random_raw((tree.size, (count + 1) // 2))
        labels = (bits.view(np.uint32)[:, :count] < round(p * 2**32)).view(np.int8)
        for above, level in enumerate(reversed(tree.levels)):
            labels[level] ^= (
                np.arange(2**depth >> above, dtype=np.int32)[:, None] == prizes >> above
            )
        yield Batch(tree, labels), prizes
