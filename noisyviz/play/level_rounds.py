"""A level's rounds: many trees are dealt, and those that show its idea are kept.

A tree is chosen by its labels alone, and only then is its prize drawn, from the posterior. So
choosing changes no chance that is shown. In fog only the labels first in sight are looked at.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.noise_likelihood import log_likelihood
from noisyviz.model.logarithms import normalised
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import Batch, dealt_batches
from noisyviz.model.strategies.batch_inference import leaf_posteriors
from noisyviz.model.trees.dealing import Deal, drawn_leaf
from noisyviz.model.trees.view import View
from noisyviz.play.hiding import hiding_round
from noisyviz.play.level_duels import level_duels
from noisyviz.play.levels import OBVIOUS, TREES_AT_ONCE, Level
from noisyviz.play.rounds import Round, errors
from noisyviz.play.rules import DUEL, FOG, HIDE, LEAF, Rules

SECRET_NOISES = np.arange(1, 500) / 1000
# Where the noise is secret, trees are looked for at these: for the foil, and for the opponent.
CLEAN, MESSY = 0.2, 0.45


@lru_cache(maxsize=256)
def level_rounds(level: Level, seed: int) -> tuple[Round, ...]:
    random = np.random.default_rng([seed, level.number])
    if level.rules.game == HIDE:
        return tuple(hiding_round(level.rules, random) for _ in range(level.rounds))
    if level.rules.game == DUEL:
        return level_duels(level, random)
    showings = [level.rules]
    if level.second_noise:
        showings.append(replace(level.rules, noise=level.second_noise))
    third = level.rounds // len(showings) // 3
    views = [
        *islice(_views(level, random, is_trap=True), 2 * third),
        *islice(_views(level, random, is_trap=False), third),
    ]
    order = random.permutation(len(views))
    return tuple(_with_prize(rules, views[at], random) for at in order for rules in showings)


def _views(level: Level, random: np.random.Generator, is_trap: bool) -> Iterator[View]:
    """Without end, and none twice."""
    noise = level.second_noise or level.rules.noise or (MESSY if is_trap else CLEAN)
    found: set[View] = set()
    while True:
        seed = int(random.integers(2**63))
        for batch, _ in dealt_batches(level.rules.depth, noise, TREES_AT_ONCE, seed):
            favoured = random.integers(2, size=batch.count)
            for at in np.flatnonzero(_suits(level, batch, favoured, is_trap)):
                leaves = np.reshape(batch.tree.leaves, (2, -1))[favoured[at]].tolist()
                priors = dict.fromkeys(leaves, level.prior) if level.prior > 1 else None
                if (view := View(batch.tree, batch.labels[:, at], priors=priors)) not in found:
                    found.add(view)
                    yield view


def _suits(level: Level, batch: Batch, favoured: Integers, is_trap: bool) -> NDArray[np.bool_]:
    """Which views are a real choice, and catch the habit that they are meant to."""
    rules = level.rules
    seen = batch.down_to(rules.sight) if rules.game == FOG else batch
    noise = level.second_noise or rules.noise
    belief = None if noise is None else exact_noise(noise)
    chances = _chances(level, seen, noise, favoured)
    best = chances.max(axis=0)
    cost = level.least_cost
    suits = (best - np.sort(chances, axis=0)[-2] >= cost) & ((best > OBVIOUS) == level.is_obvious)
    if level.is_obvious:
        return np.asarray(suits)

    def finds_best(moves: Floats) -> Floats:
        return np.asarray((moves * (chances == best)).sum(axis=0))

    habit = level.blind_spot(seen, belief)
    # It never hesitates, so no toss of its coin can get it through.
    suits &= finds_best(habit) == (not is_trap)
    if level.foil and not is_trap:
        suits &= finds_best(level.foil(seen, belief)) == 0
    if level.prior > 1:
        suits &= habit[favoured, np.arange(batch.count)] == 0  # labels against the head start
    if level.second_noise:
        first = (habit * _chances(level, seen, rules.noise, favoured)).sum(axis=0)
        suits &= (first >= (1 + cost) / 2) & (first <= OBVIOUS)
    return np.asarray(suits)


def _chances(level: Level, batch: Batch, noise: float | None, favoured: Integers) -> Floats:
    """Of each move, in each view."""
    leaves = leaf_posteriors(batch, None if noise is None else exact_noise(noise))
    if level.rules.game == LEAF:
        return leaves
    weights = batch.tree.by_branch(leaves) * np.where(favoured == [[0], [1]], level.prior, 1)
    return np.asarray(weights / weights.sum(axis=0))


def _with_prize(rules: Rules, view: View, random: np.random.Generator) -> Round:
    empty = Round(rules, rules.noise or 0, Deal(view, (), int(random.integers(2**63))))
    prize = drawn_leaf(view.tree, empty.posteriors, random.random())
    dealt = replace(empty.dealt, prize=prize)
    return Round(rules, rules.noise or _secret_noise(dealt, random), dealt)


def _secret_noise(dealt: Deal, random: np.random.Generator) -> float:
    """It too is drawn from its posterior, given how many labels turned out wrong."""
    wrong = np.asarray(errors(dealt).sum())
    chances = normalised(log_likelihood(SECRET_NOISES, wrong, dealt.view.tree.size - wrong))
    return float(random.choice(SECRET_NOISES, p=chances))
