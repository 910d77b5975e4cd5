"""Hiding a prize and corrupting the labels (Definitions 6 and 7).

A seed gives one uniform draw that places the prize, then one for each node in level order. A label
is wrong when its draw is below p, so with one seed the errors only accumulate as p rises. Under
another rule, each node then gets a second draw.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.errors import InputError, as_list, whole_number
from noisyviz.model.logarithms import normalised
from noisyviz.model.noise import Noise, as_sensor, exact_noise
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.rules import Wins, sticky_rule
from noisyviz.model.trees.tree import MAX_DEPTH, Path, Tree
from noisyviz.model.trees.view import AnyShape, View

MAX_SEED = 2**64 - 1

Shape: TypeAlias = int | Tree | View


@dataclass(frozen=True)
class Deal:
    view: View
    prize: Path
    seed: int


def checked_prize(shape: AnyShape, prize: Path) -> Path:
    steps = as_list(prize, "steps to the prize", 10**6, least=0)
    path = tuple(whole_number(step, "A step to the prize", 0, 10**7) for step in steps)
    if shape.child_count(path):
        raise InputError(f"The prize must be at a leaf, but the node at {path} has children.")
    return path


def true_labels(tree: Tree, prize: Path) -> Integers:
    """1 on the prize's path and 0 elsewhere, in level order."""
    labels, node = np.zeros(tree.size, np.int8), 0
    labels[node] = 1
    for step in checked_prize(tree, prize):
        labels[node := tree.children(node)[step]] = 1
    return labels


def wrong_count(view: View, prize: Path) -> int:
    """How many observed labels are wrong, if the prize is at that leaf."""
    return int(((view.labels != UNOBSERVED) & (view.labels != true_labels(view.tree, prize))).sum())


def leaf_priors(view: View) -> Floats:
    """Each leaf's chance before any label is read."""
    return normalised(view.relabelled(np.full(view.tree.size, UNOBSERVED)).evidence.log_factors)


def deal(
    depth: Shape, p: Noise, seed: int, prize: Path | None = None, *, stickiness: Noise = 0
) -> Deal:
    """A noisy view of a complete binary tree of this depth, or of a given tree.

    A given view lends its tree, priors, own error rates, unobserved nodes and names.

    >>> dealt = deal(depth=2, p=0, seed=1)
    >>> dealt.prize, dealt.view.labels.tolist()
    ((1, 0), [1, 0, 1, 0, 0, 1, 0])
    """
    tree, seed = tree_of(depth), whole_number(seed, "The seed", 0, MAX_SEED)
    random = np.random.Generator(np.random.PCG64(seed))
    draws = random.random(1 + tree.size)
    prize = (
        _drawn_from_prior(depth, tree, draws[0]) if prize is None else tree.path(tree.index(prize))
    )
    if rule := sticky_rule(stickiness):
        if isinstance(depth, View):
            rule.check(depth)
        copy_down(tree, draws[1:], random.random(tree.size) < float(rule.stickiness))
    return Deal(_corrupted(depth, tree, true_labels(tree, prize), p, draws[1:]), prize, seed)


def deal_wins(shape: Shape, p: Noise, seed: int, rule: Wins) -> tuple[View, Integers]:
    """A noisy view of a tree in which any leaf may be a win, and its true labels."""
    tree, random = tree_of(shape), np.random.Generator(np.random.PCG64(seed))
    if isinstance(shape, View):
        rule.check(shape)
    draws = random.random(1 + tree.size)
    is_won = random.random(tree.size)[tree.leaves] < float(rule.prior)
    truth = tree.backed_up(is_won.astype(np.int8), *rule.turns)
    return _corrupted(shape, tree, truth, p, draws[1:]), truth


def copy_down(tree: Tree, values: NDArray[Any], copies: NDArray[np.bool_]) -> None:
    """Each node that copies takes its parent's value, which may be a copy too."""
    for counts, (level, below) in zip(tree.child_counts, pairwise(tree.levels), strict=True):
        np.copyto(values[below], values[level].repeat(counts, axis=0), where=copies[below])


def _corrupted(shape: Shape, tree: Tree, truth: Integers, p: Noise, draws: Floats) -> View:
    is_wrong = draws < float(exact_noise(p))
    if not isinstance(shape, View):
        return View(tree, truth ^ is_wrong)
    for node, own in shape.noises.items():
        miss, false_alarm = as_sensor(own)
        is_wrong[node] = draws[node] < float(miss if truth[node] else false_alarm)
    return shape.relabelled(np.where(shape.labels == UNOBSERVED, UNOBSERVED, truth ^ is_wrong))


def tree_of(shape: Shape) -> Tree:
    if isinstance(shape, View):
        return shape.tree
    return shape if isinstance(shape, Tree) else Tree.binary(shape)


def _drawn_from_prior(shape: Shape, tree: Tree, draw: float) -> Path:
    if isinstance(shape, View) and shape.priors:
        return drawn_leaf(tree, leaf_priors(shape), draw)
    return tree.path(tree.leaves[int(draw * len(tree.leaves))])


def drawn_leaf(tree: Tree, chances: Floats, draw: float) -> Path:
    """The leaf in whose share of the way from 0 to 1 a uniform draw falls."""
    ends = chances.cumsum()
    return tree.path(tree.leaves[int(ends.searchsorted(draw * ends[-1], side="right"))])


def uneven_tree(depth: int, seed: int) -> Tree:
    """A random tree of this depth, whose nodes have up to three children."""
    random = np.random.default_rng([whole_number(seed, "The seed", 0, MAX_SEED), 1])
    levels = [random.integers(2, 4, size=1)]
    for _ in range(whole_number(depth, "The depth", 1, MAX_DEPTH) - 1):
        width = int(levels[-1].sum())
        # A wide level thins out, so that even a deep tree fits a picture and a link.
        chances = [0.25, 0.1, 0.45, 0.2] if width < 12 else [0.55, 0.1, 0.3, 0.05]
        counts = random.choice(4, size=width, p=chances)
        counts[random.integers(width)] = 2
        levels.append(counts)
    return Tree(levels)
