"""Win rates that a formula or a recursion gives exactly, at depth k and true noise p."""

from collections.abc import Callable
from math import exp, expm1, log, log1p

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.trees.tree import MAX_DEPTH


def shannon(k: int, p: float) -> float:
    """A stray 1 among the 2^(k−1) − 1 other labels on a side drowns the one that matters."""
    return 0.5 + (1 - 2 * p) * _all_right(2.0 ** (k - 1) - 1, p) / 2


def count_ones(k: int, p: float) -> float | None:
    """Each side's ones are binomial, and k of the winning side's are true."""
    if k > MAX_DEPTH:
        return None
    nodes = 2**k - 1
    winning = np.convolve(_binomial(k, p)[::-1], _binomial(nodes - k, p))
    losing = _binomial(nodes, p)
    return float(winning @ (losing.cumsum() - losing / 2))


def _binomial(n: int, p: float) -> Floats:
    """The chance of each count from 0 to n, worked outward from the likeliest: none overflows."""
    likeliest = min(n, int((n + 1) * p))
    above, below = np.arange(likeliest + 1.0, n + 1), np.arange(likeliest - 1.0, -1, -1)
    with np.errstate(under="ignore"):
        upward = np.cumprod((n + 1 - above) / above * p / (1 - p))
        downward = np.cumprod((below + 1) / (n - below) * (1 - p) / p)
        weights = np.concatenate([downward[::-1], [1], upward])
        return np.asarray(weights / weights.sum())


def best_leaf(k: int, p: float) -> float:
    """B1 wins with chance 2^−k r^−(k+1) E[c^M].

    M is the most ones on any path when every true label is 0. Its far tail carries the answer, so
    this follows log P(M ≥ m), which involves no subtraction of near equals and never underflows.
    """
    p = min(p, 1 - p)
    if p in (0, 0.5):
        return 2.0**-k if p else 1.0
    log_r = log1p(-p) - log(p)
    at_least = np.array([0, log(p)])
    for _ in range(k):
        either_child = at_least + np.log(2 - np.exp(at_least))
        root_is_1, root_is_0 = log(p) + either_child, log1p(-p) + either_child[1:]
        at_least = np.append(0, np.logaddexp(root_is_1, np.append(root_is_0, -np.inf)))
    # E[c^M] = 1 + Σ P(M ≥ m) c^m (1 − 1/c), over m from 1.
    terms = at_least[1:] + 2 * log_r * np.arange(1, k + 2) + log(-expm1(-2 * log_r))
    return exp(np.logaddexp.reduce(np.append(0, terms)) - k * log(2) - (k + 1) * log_r)


def greedy(k: int, p: float) -> float:
    """Each step is right with chance (1 − p)² + p(1 − p), counting ties as half."""
    return (1 - p) ** k


def leaves_only(k: int, p: float) -> float:
    """The prize shows 1 and is picked from the leaves that do, or no leaf shows 1."""
    if p in (0, 1):
        return 1 - p
    leaves = 2.0**k
    some_wrong = -expm1(leaves * log1p(-p))
    return (1 - p) * some_wrong / (leaves * p) + p * _all_right(leaves - 1, p) / leaves


def _all_right(labels: float, p: float) -> float:
    return exp(labels * log1p(-p)) if p < 1 else 0.0**labels


FORMULAS: dict[tuple[int, str], Callable[[int, float], float | None]] = {
    (1, "shannon"): shannon,
    (1, "count-ones"): count_ones,
    (1, "random"): lambda k, p: 0.5,
    (2, "bayes"): best_leaf,
    (2, "greedy"): greedy,
    (2, "leaves-only"): leaves_only,
    (2, "random"): lambda k, p: 2.0**-k,
}


def threshold() -> float:
    """The noise at which (1 − 2p) ln r = ln 2: a level's evidence just pays for its doubling."""
    low, high = 0.1, 0.4
    while low < (p := (low + high) / 2) < high:
        low, high = (p, high) if (1 - 2 * p) * log((1 - p) / p) > log(2) else (low, p)
    return p
