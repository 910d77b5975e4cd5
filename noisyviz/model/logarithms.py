"""Logarithms, for products of many chances."""

from fractions import Fraction
from math import inf, log

import numpy as np

from noisyviz.model.tree import Floats, Integers


def log_of(value: Fraction | int) -> float:
    """Also for a value that no float can hold."""
    return log(value.numerator) - log(value.denominator) if value else -inf


def log_power(base: Floats, exponent: Integers) -> Floats:
    """Anything to the power 0 is 1, even 0."""
    with np.errstate(divide="ignore"):
        return np.asarray(exponent * np.log(np.where(exponent, base, 1)))
