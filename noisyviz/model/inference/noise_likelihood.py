"""The chance that so many labels are wrong and so many right: p^wrong (1 − p)^right.

A player who does not know p gives it a uniform prior on 0 to 1/2, and averages this over it.
"""

from fractions import Fraction
from functools import lru_cache
from math import comb

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.logarithms import log_power


def log_likelihood(p: Floats, wrong: Integers, right: Integers) -> Floats:
    return log_power(p, wrong) + log_power(1 - p, right)


def averaged(wrong: int, seen: int) -> Fraction:
    """Up to a constant factor, the average is a tail of Pascal's triangle over one entry of it."""
    return Fraction(sum(comb(seen + 1, j) for j in range(wrong + 1, seen + 2)), comb(seen, wrong))


@lru_cache(maxsize=32)
def log_averages(seen: int) -> Floats:
    """The logarithm of `averaged` for every count of wrong labels."""

    def log_binomials(n: int) -> Floats:
        return np.append(0, np.log(np.arange(n, 0, -1) / np.arange(1, n + 1)).cumsum())

    tails = np.logaddexp.accumulate(log_binomials(seen + 1)[:0:-1])[::-1]
    return np.asarray(tails - log_binomials(seen))
