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


STRATEGIES: list[Strategy] = []


def strategy(game: int, name: str, title: str, *options: str) -> Callable[[Decision], Decision]:
    """Lists a decision among the strategies. Its docstring is the sentence that the pages show."""

    def listed(decide: Decision) -> Decision:
        STRATEGIES.append(Strategy(game, name, title, decide.__doc__ or "", decide, options))
        return decide

    return listed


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


@strategy(1, "bayes", "Bayes", "assumed_p", "lookahead")
def heavier_side(batch: Batch, p: Belief) -> Floats:
    """Weighs every path by its ones and takes the heavier side."""
    left = left_is_heavier(batch, p)
    return np.concatenate([left, 1 - left])


@strategy(1, "bayes-unknown-p", "Bayes, learning p")
def heavier_side_learning_p(batch: Batch, p: Belief) -> Floats:
    """Plays like Bayes, but works out the noise from the labels."""
    return heavier_side(batch, None)


@strategy(1, "best-path", "Best path")
def side_of_best_path(batch: Batch, p: Belief) -> Floats:
    """Takes the side of the one path with the most ones."""
    return by_side(best_path(batch, p))


@strategy(1, "count-ones", "Count ones")
def side_with_more_ones(batch: Batch, p: Belief) -> Floats:
    """Takes the side with more ones, wherever they are."""
    levels = [by_side(batch.level(depth)) for depth in range(1, batch.tree.depth + 1)]
    return _largest(np.sum(levels, axis=0))


@strategy(1, "shannon", "Shannon", "lookahead")
def side_with_larger_maximum(batch: Batch, p: Belief) -> Floats:
    """Looks only at the farthest level it can see, and takes a side with a 1 there."""
    return _largest(batch.level(-1).reshape(2, -1, batch.count).max(axis=1))


@strategy(1, "random", "Coin toss")
def any_side(batch: Batch, p: Belief) -> Floats:
    """Ignores the labels."""
    return np.full((2, batch.count), 0.5)


@strategy(2, "bayes", "Bayes (B1)")
def best_path(batch: Batch, p: Belief) -> Floats:
    """Takes the leaf with the most ones on its path."""
    return _largest(-ones_behind(batch.ones, p))


@strategy(2, "repeated-game-1", "Best side, repeated (B2)")
def heavier_side_at_each_fork(batch: Batch, p: Belief) -> Floats:
    """Walks down, taking the likelier side at every fork."""
    return _walk([left_is_heavier(batch, p, level) for level in range(batch.tree.depth)])


@strategy(2, "greedy", "Greedy")
def child_showing_one(batch: Batch, p: Belief) -> Floats:
    """Walks down, stepping to a child that shows 1."""
    levels = [batch.level(depth) for depth in range(1, batch.tree.depth + 1)]
    return _walk([(1 + level[::2] - level[1::2]) / 2 for level in levels])


@strategy(2, "leaves-only", "Leaves only")
def leaf_showing_one(batch: Batch, p: Belief) -> Floats:
    """Takes any leaf that shows 1, and ignores the rest of the tree."""
    return _largest(batch.level(-1))


@strategy(2, "random", "Blind guess")
def any_leaf(batch: Batch, p: Belief) -> Floats:
    """Ignores the labels."""
    return _largest(np.zeros_like(batch.level(-1)))


def strategies_for(game: int) -> dict[str, Strategy]:
    game = whole_number(game, "The game", 1, 2)
    return {each.name: each for each in STRATEGIES if each.game == game}


def named_strategy(
    name: str, game: int, lookahead: int | None = None, assumed_p: Noise | None = None
) -> Strategy:
    known = strategies_for(game)
    if name not in known:
        raise InputError(f"Game {game} has no strategy {quoted(name)}. Use {', '.join(known)}.")
    for option, value in ("lookahead", lookahead), ("assumed_p", assumed_p):
        if value is not None and option not in known[name].options:
            raise InputError(f"{name} in game {game} takes no {option}. Leave it out.")
    assumed = None if assumed_p is None else exact_noise(assumed_p, "assumed_p")
    return replace(known[name], lookahead=lookahead, assumed_p=assumed)
