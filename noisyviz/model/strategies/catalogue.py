"""Ways to play. A strategy is a name, a sentence and one decision.

A decision takes a batch of views and gives the chance of each move in each view: a row for each
branch in Game I, and for each leaf in Game II. Ties are broken uniformly at random.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.strategies.batch import Batch
from noisyviz.model.strategies.batch_inference import (
    Belief,
    leaf_posteriors,
    left_is_heavier,
    ones_behind,
)
from noisyviz.model.trees.tree import Tree

Decision: TypeAlias = Callable[[Batch, Belief], Floats]

# Outside the paper's plain trees, chances that agree to twelve digits count as tied.
NEARLY = 1 - 1e-12
INDEPENDENT = Fraction(0)


@dataclass(frozen=True)
class Strategy:
    game: int
    name: str
    title: str
    sentence: str
    decide: Decision
    options: tuple[str, ...] = ()
    lookahead: int | None = None
    assumed_p: Fraction | None = None
    assumed_stickiness: Fraction | None = None

    def __call__(self, batch: Batch, p: Belief) -> Floats:
        seen = batch.down_to(self.lookahead) if self.lookahead else batch
        if self.assumed_stickiness not in (None, seen.stickiness):
            seen = replace(seen, stickiness=self.assumed_stickiness or Fraction(0))
        return self.decide(seen, p if self.assumed_p is None else self.assumed_p)


def _largest(values: Floats | Integers) -> Floats:
    is_best = values >= values.max(axis=0) * (NEARLY if values.dtype.kind == "f" else 1)
    return np.asarray(is_best / is_best.sum(axis=0))


def _walk(tree: Tree, liking: list[Floats] | list[Integers]) -> Floats:
    """Where a walk ends that steps to the child it likes most, given level by level."""
    reach = [np.ones((1, liking[0].shape[1]))]
    for depth, (counts, values) in enumerate(zip(tree.child_counts, liking, strict=True)):
        is_best = values >= NEARLY * tree.gathered(depth, values, np.maximum).repeat(counts, axis=0)
        each = reach[-1] / tree.gathered(depth, 1.0 * is_best, np.add, at_leaves=1)
        reach.append(each.repeat(counts, axis=0) * is_best)
    return tree.at_leaves(reach)


def heavier_side(batch: Batch, p: Belief) -> Floats:
    if not batch.is_plain:
        return _largest(batch.tree.by_branch(leaf_posteriors(batch, p)))
    left = left_is_heavier(batch, p)
    return np.concatenate([left, 1 - left])


def heavier_side_learning_p(batch: Batch, p: Belief) -> Floats:
    return heavier_side(batch, None)


def side_of_best_path(batch: Batch, p: Belief) -> Floats:
    return batch.tree.by_branch(best_path(batch, p))


def side_with_more_ones(batch: Batch, p: Belief) -> Floats:
    ones = batch.level(-1).astype(np.min_scalar_type(-batch.tree.size))
    for depth in reversed(range(1, batch.tree.depth)):
        ones = batch.level(depth) + batch.tree.gathered(depth, ones, np.add)
    return _largest(ones)


def side_with_larger_maximum(batch: Batch, p: Belief) -> Floats:
    return _largest(batch.tree.by_branch(batch.labels[batch.tree.leaves], np.maximum))


def any_side(batch: Batch, p: Belief) -> Floats:
    return _largest(np.zeros_like(batch.level(1)))


def best_path(batch: Batch, p: Belief) -> Floats:
    return _largest(-ones_behind(batch.ones, p) if batch.is_plain else leaf_posteriors(batch, p))


def heavier_side_at_each_fork(batch: Batch, p: Belief) -> Floats:
    tree = batch.tree
    if not batch.is_plain:
        chances = tree.backed_up(leaf_posteriors(batch, p), np.add)
        return _walk(tree, [chances[level] for level in tree.levels[1:]])
    reach = np.ones((1, batch.count))
    for level in range(tree.depth):
        left = reach * left_is_heavier(batch, p, level)
        reach = np.stack([left, reach - left], axis=1).reshape(-1, batch.count)
    return reach


def child_showing_one(batch: Batch, p: Belief) -> Floats:
    return _walk(batch.tree, [batch.labels[level] for level in batch.tree.levels[1:]])


def leaf_showing_one(batch: Batch, p: Belief) -> Floats:
    return _largest(batch.labels[batch.tree.leaves])


def any_leaf(batch: Batch, p: Belief) -> Floats:
    return _largest(np.zeros((len(batch.tree.leaves), batch.count), np.int8))


STRATEGIES = (
    Strategy(
        1,
        "bayes",
        "Bayes",
        "Weighs every path by its ones and takes the heavier side.",
        heavier_side,
        ("assumed_p", "assumed_stickiness", "lookahead"),
    ),
    Strategy(
        1,
        "bayes-unknown-p",
        "Bayes, learning p",
        "Plays like Bayes, but works out the noise from the labels.",
        heavier_side_learning_p,
        assumed_stickiness=INDEPENDENT,
    ),
    Strategy(
        1,
        "best-path",
        "Best path",
        "Takes the side of the one path with the most ones.",
        side_of_best_path,
        assumed_stickiness=INDEPENDENT,
    ),
    Strategy(
        1,
        "count-ones",
        "Count ones",
        "Takes the side with more ones, wherever they are.",
        side_with_more_ones,
    ),
    Strategy(
        1,
        "shannon",
        "Shannon",
        "Looks only at the farthest level it can see, and takes a side with a 1 there.",
        side_with_larger_maximum,
        ("lookahead",),
    ),
    Strategy(1, "random", "Coin toss", "Ignores the labels.", any_side),
    Strategy(
        2,
        "bayes",
        "Bayes (B1)",
        "Takes the leaf with the most ones on its path.",
        best_path,
        ("assumed_stickiness",),
    ),
    Strategy(
        2,
        "repeated-game-1",
        "Best side, repeated (B2)",
        "Walks down, taking the likelier side at every fork.",
        heavier_side_at_each_fork,
    ),
    Strategy(
        2, "greedy", "Greedy", "Walks down, stepping to a child that shows 1.", child_showing_one
    ),
    Strategy(
        2,
        "leaves-only",
        "Leaves only",
        "Takes any leaf that shows 1, and ignores the rest of the tree.",
        leaf_showing_one,
    ),
    Strategy(2, "random", "Blind guess", "Ignores the labels.", any_leaf),
)


def strategies_for(game: int) -> dict[str, Strategy]:
    game = whole_number(game, "The game", 1, 2)
    return {each.name: each for each in STRATEGIES if each.game == game}


def named_strategy(
    name: str,
    game: int,
    lookahead: int | None = None,
    assumed_p: Noise | None = None,
    assumed_stickiness: Noise | None = None,
) -> Strategy:
    known = strategies_for(game)
    if name not in known:
        raise InputError(f"Game {game} has no strategy {quoted(name)}. Use {', '.join(known)}.")
    strategy = known[name]
    assumed = {"assumed_p": assumed_p, "assumed_stickiness": assumed_stickiness}
    for option, value in {"lookahead": lookahead, **assumed}.items():
        if value is not None and option not in strategy.options:
            raise InputError(f"{name} in game {game} takes no {option}. Leave it out.")
    exact: dict[str, Any] = {
        option: exact_noise(value, option) for option, value in assumed.items() if value is not None
    }
    return replace(strategy, lookahead=lookahead, **exact)
