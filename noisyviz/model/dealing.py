"""Hiding a prize and corrupting the labels (Definitions 6 and 7).

A seed gives one uniform draw that places the prize, then one for each node in level order. A label
is wrong when its draw is below p, so with one seed the errors only accumulate as p rises.
"""

from dataclasses import dataclass

import numpy as np

from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.flips import flips
from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.tree import Integers, Path, Tree
from noisyviz.model.view import View

MAX_SEED = 2**64 - 1
LEAST_FLIPPING_DEPTH = 3


@dataclass(frozen=True)
class Deal:
    view: View
    prize: Path
    seed: int


def true_labels(tree: Tree, prize: Path) -> Integers:
    """1 on the prize's path and 0 elsewhere, in level order."""
    if tree.child_count(prize):
        raise InputError(f"The prize must be at a leaf, but the node at {prize} has children.")
    labels = np.zeros(tree.size, np.int8)
    labels[[tree.index(prize[:steps]) for steps in range(len(prize) + 1)]] = 1
    return labels


def deal(depth: int | Tree, p: Noise, seed: int, prize: Path | None = None) -> Deal:
    """A noisy view of a complete binary tree of this depth, or of a given tree.

    >>> dealt = deal(depth=2, p=0, seed=1)
    >>> dealt.prize, dealt.view.labels.tolist()
    ((1, 0), [1, 0, 1, 0, 0, 1, 0])
    """
    tree = depth if isinstance(depth, Tree) else Tree.binary(depth)
    noise = float(exact_noise(p))
    seed = whole_number(seed, "The seed", 0, MAX_SEED)
    draws = np.random.Generator(np.random.PCG64(seed)).random(1 + tree.size)
    if prize is None:
        prize = tree.path(tree.leaves[int(draws[0] * len(tree.leaves))])
    return Deal(View(tree, true_labels(tree, prize) ^ (draws[1:] < noise)), prize, seed)


def deal_flipping(depth: int, p: Noise, seed: int) -> Deal:
    """The first deal from this seed upward whose Game I decision flips."""
    tree = Tree.binary(depth)
    if tree.depth < LEAST_FLIPPING_DEPTH:
        raise InputError(
            f"No tree of depth {depth} flips. Use depth {LEAST_FLIPPING_DEPTH} or more."
        )
    seed = whole_number(seed, "The seed", 0, MAX_SEED)
    tries = min(2000, max(100, 2**25 // tree.size))
    for offset in range(tries):
        dealt = deal(tree, p, (seed + offset) % (MAX_SEED + 1))
        if flips(dealt.view):
            return dealt
    raise InputError(
        f"None of {tries:,} trees dealt at depth {depth} and true noise {p} flips. "
        "Flips are most common with a true noise from 0.2 to 0.5."
    )
