"""Logarithms, for products of many chances."""

from fractions import Fraction
from math import inf, log

import numpy as np

from noisyviz.model.arrays import Floats, Integers


def log_of(value: Fraction | int) -> float:
    """Also for a value that no float can hold."""
    numerator, denominator = value.as_integer_ratio()
    return log(numerator) - log(denominator) if numerator else -inf


def log_power(base: Floats, exponent: Integers) -> Floats:
    """Anything to the power 0 is 1, even 0."""
    with np.errstate(divide="ignore"):
        return np.asarray(exponent * np.where(exponent, np.log(base), 0))


def normalised(logs: Floats) -> Floats:
    """Each column's shares of its total. The largest is taken out first, so nothing overflows."""
    with np.errstate(under="ignore"):
        weights = np.exp(logs - logs.max(axis=0))
    return np.asarray(weights / weights.sum(axis=0))
