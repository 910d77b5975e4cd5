"""Ways to play. A strategy is a name, a sentence and one decision.

A decision takes a batch of views and gives the chance of each move in each view: two rows in
Game I, a row for each leaf in Game II. Ties are broken uniformly at random.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.strategies.batch import Batch
from noisyviz.model.strategies.batch_inference import Belief, left_is_heavier, ones_behind

Decision: TypeAlias = Callable[[Batch, Belief], Floats]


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

    def __call__(self, batch: Batch, p: Belief) -> Floats:
        seen = batch.down_to(self.lookahead) if self.lookahead else batch
        return self.decide(seen, p if self.assumed_p is None else self.assumed_p)


def by_side(values: Floats | Integers) -> Floats:
    """Add up a level's values on the left and on the right."""
    return np.asarray(values.reshape(2, -1, values.shape[-1]).sum(axis=1))


def _largest(values: Floats | Integers) -> Floats:
    is_best = values == values.max(axis=0)
    return np.asarray(is_best / is_best.sum(axis=0))


def _walk(chances_of_left: list[Floats]) -> Floats:
    """Where a walk from the root ends, given each level's chance of turning left at each node."""
    reach = np.ones_like(chances_of_left[0])
    for left in chances_of_left:
        reach = np.stack([reach * left, reach * (1 - left)], axis=1).reshape(-1, left.shape[1])
    return reach


def heavier_side(batch: Batch, p: Belief) -> Floats:
    left = left_is_heavier(batch, p)
    return np.concatenate([left, 1 - left])


def heavier_side_learning_p(batch: Batch, p: Belief) -> Floats:
    return heavier_side(batch, None)


def side_of_best_path(batch: Batch, p: Belief) -> Floats:
    return by_side(best_path(batch, p))


def side_with_more_ones(batch: Batch, p: Belief) -> Floats:
    levels = [by_side(batch.level(depth)) for depth in range(1, batch.tree.depth + 1)]
    return _largest(np.sum(levels, axis=0))


def side_with_larger_maximum(batch: Batch, p: Belief) -> Floats:
    return _largest(batch.level(-1).reshape(2, -1, batch.count).max(axis=1))


def any_side(batch: Batch, p: Belief) -> Floats:
    return np.full((2, batch.count), 0.5)


def best_path(batch: Batch, p: Belief) -> Floats:
    return _largest(-ones_behind(batch.ones, p))


def heavier_side_at_each_fork(batch: Batch, p: Belief) -> Floats:
    return _walk([left_is_heavier(batch, p, level) for level in range(batch.tree.depth)])


def child_showing_one(batch: Batch, p: Belief) -> Floats:
    levels = [batch.level(depth) for depth in range(1, batch.tree.depth + 1)]
    return _walk([(1 + level[::2] - level[1::2]) / 2 for level in levels])


def leaf_showing_one(batch: Batch, p: Belief) -> Floats:
    return _largest(batch.level(-1))


def any_leaf(batch: Batch, p: Belief) -> Floats:
    return _largest(np.zeros_like(batch.level(-1)))


STRATEGIES = (
    Strategy(
        1,
        "bayes",
        "Bayes",
        "Weighs every path by its ones and takes the heavier side.",
        heavier_side,
        ("assumed_p", "lookahead"),
    ),
    Strategy(
        1,
        "bayes-unknown-p",
        "Bayes, learning p",
        "Plays like Bayes, but works out the noise from the labels.",
        heavier_side_learning_p,
    ),
    Strategy(
        1,
        "best-path",
        "Best path",
        "Takes the side of the one path with the most ones.",
        side_of_best_path,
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
    Strategy(2, "bayes", "Bayes (B1)", "Takes the leaf with the most ones on its path.", best_path),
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
    name: str, game: int, lookahead: int | None = None, assumed_p: Noise | None = None
) -> Strategy:
    known = strategies_for(game)
    if name not in known:
        raise InputError(f"Game {game} has no strategy {quoted(name)}. Use {', '.join(known)}.")
    strategy = known[name]
    for option, value in ("lookahead", lookahead), ("assumed_p", assumed_p):
        if value is not None and option not in strategy.options:
            raise InputError(f"{name} in game {game} takes no {option}. Leave it out.")
    assumed = None if assumed_p is None else exact_noise(assumed_p, "assumed_p")
    return replace(strategy, lookahead=lookahead, assumed_p=assumed)
