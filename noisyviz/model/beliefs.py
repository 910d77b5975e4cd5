"""Posteriors and exact comparisons over a batch, for a player who knows p or must learn it.

A player who does not know p gives it a uniform prior on 0 to 1/2. If w of n labels are wrong, the
likelihood is then the integral of p^w (1 − p)^(n − w) over that range.
"""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import TypeAlias

import numpy as np

from noisyviz.model.batch import Batch
from noisyviz.model.noise import HALF
from noisyviz.model.posterior import exact_shares, relative_likelihood
from noisyviz.model.tree import Floats, Integers

Belief: TypeAlias = Fraction | None  # None: p is unknown

# Sums of floats closer than this are compared again in exact arithmetic.
TOO_CLOSE = 1e-9


def leaf_posteriors(batch: Batch, p: Belief) -> Floats:
    likelihood = _likelihood(batch, _evidence(batch, p), p)
    return np.asarray(likelihood / likelihood.sum(axis=0))


def left_is_heavier(batch: Batch, p: Belief, level: int = 0) -> Floats:
    """Game I at each node of a level: 1 for Left, 0 for Right and 1/2 for an exact tie."""
    nodes = 2**level
    # Stand each node's subtree beside the others, as if it were a view of its own.
    by_node = _evidence(batch, p).reshape(nodes, -1, batch.count)
    evidence = by_node.swapaxes(0, 1).reshape(-1, nodes * batch.count)
    left, right = _likelihood(batch, evidence, p).reshape(2, -1, nodes * batch.count).sum(axis=1)
    answer: Floats = (left > right).astype(float)

    close = np.flatnonzero(np.abs(left - right) <= TOO_CLOSE * left)
    answer[close] = 0.5
    sides = np.sort(evidence[:, close].T.reshape(len(close), 2, len(evidence) // 2))
    differ = (sides[:, 0] != sides[:, 1]).any(axis=1)
    for view, (one, other) in zip(close[differ], sides[differ].tolist(), strict=True):
        answer[view] = _compare_exactly(tuple(one), tuple(other), p, _labels_seen(batch))
    return answer.reshape(nodes, batch.count)


def _evidence(batch: Batch, p: Belief) -> Integers:
    """All that matters about a leaf: its path's ones, or, to learn p as well, the wrong labels."""
    if p is None:
        return batch.wrong
    return np.zeros_like(batch.ones) if p == HALF else batch.ones


def _likelihood(batch: Batch, evidence: Integers, p: Belief) -> Floats:
    """Scaled so that each view's best leaf has 1."""
    if p is None:
        logs = _log_integrals(_labels_seen(batch))[evidence]
        return np.asarray(np.exp(logs - logs.max(axis=0)))
    behind = evidence.max(axis=0) - evidence if p <= HALF else evidence - evidence.min(axis=0)
    # Each one that a path lacks costs it two points of score.
    powers = relative_likelihood(2 * np.arange(batch.tree.depth + 2), float(min(p, 1 - p)))
    return np.asarray(powers[::-1].take(behind))


def _labels_seen(batch: Batch) -> int:
    return batch.tree.size + batch.elsewhere[1]


@lru_cache(maxsize=4096)
def _compare_exactly(left: tuple[int, ...], right: tuple[int, ...], p: Belief, seen: int) -> float:
    if p is None:
        one, other = (sum(_integral(wrong, seen) for wrong in side) for side in (left, right))
    else:
        sides = [{2 * ones: side.count(ones) for ones in set(side)} for side in (left, right)]
        one, other = exact_shares(sides, p)
    return 0.5 if one == other else float(one > other)


def _integral(wrong: int, seen: int) -> Fraction:
    """Up to a constant factor, the integral is a tail of Pascal's triangle over one entry of it."""
    return Fraction(sum(comb(seen + 1, j) for j in range(wrong + 1, seen + 2)), comb(seen, wrong))


@lru_cache(maxsize=32)
def _log_integrals(seen: int) -> Floats:
    """The logarithm of `_integral` for every count of wrong labels."""

    def log_binomials(n: int) -> Floats:
        return np.append(0, np.log(np.arange(n, 0, -1) / np.arange(1, n + 1)).cumsum())

    tails = np.logaddexp.accumulate(log_binomials(seen + 1)[:0:-1])[::-1]
    return np.asarray(tails - log_binomials(seen))
