"""Bayes' win rate in Game I on trees too deep to deal, by population dynamics.

All that matters about a subtree is log(w/l). So keep large samples of it, for subtrees with the
prize and without, and build each level from random pairs of the last (Lemmas 1 and 2).
"""

from math import log

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.estimate import Estimate

# Members of one population share ancestors, so the error comes from comparing several.
POPULATIONS = 12


def bayes_by_depth(depth: int, p: float, samples: int, seed: int) -> list[Estimate]:
    """The win rate at each depth from 1, for p strictly between 0 and 1."""
    size = max(1000, samples // POPULATIONS)
    runs = [one_population(depth, p, size, seed, number) for number in range(POPULATIONS)]
    return across_populations(runs, size)


def across_populations(runs: list[list[float]], size: int) -> list[Estimate]:
    # Populations that all say 1 have no spread, so the error is at least one member's share.
    return [
        Estimate(
            float(rates.mean()),
            max(float(rates.std(ddof=1)) / POPULATIONS**0.5, 1 / (size * POPULATIONS)),
        )
        for rates in np.array(runs).T
    ]


def one_population(depth: int, p: float, size: int, seed: int, number: int) -> list[float]:
    random = np.random.default_rng([seed, number])
    log_r = log(1 - p) - log(p)

    def own_label() -> Floats:
        """log(w/l) of a single node that is truly 1. Negated, of one that is truly 0."""
        return np.where(random.random(size) < p, -log_r, log_r)

    def pick(population: Floats) -> Floats:
        return population[random.integers(len(population), size=size)]

    winning, losing, rates = own_label(), -own_label(), []
    for _ in range(depth):
        with_prize, without = pick(winning), pick(losing)
        both = np.logaddexp(with_prize, without)
        # Bayes wins with the posterior of the heavier side (Theorem 4).
        rates.append(float(np.exp(np.maximum(with_prize, without) - both).mean()))
        winning = both - log(2) + own_label()
        losing = np.logaddexp(pick(losing), pick(losing)) - log(2) - own_label()
        # Deep games turn on rare losing subtrees that look like winners, which a finite sample
        # would run out of. So pool both, and call each member a winner with chance w/(w + l).
        everyone = np.concatenate([winning, losing])
        wins = everyone > random.logistic(size=2 * size)
        winning, losing = everyone[wins], everyone[~wins]
    return rates
