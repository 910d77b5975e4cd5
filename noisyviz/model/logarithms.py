"""Logarithms, for products of many chances."""

from fractions import Fraction
from math import inf, log

import numpy as np

from noisyviz.model.tree import Floats, Integers


def log_of(value: Fraction | int) -> float:
    """Also for a value that no float can hold."""
    numerator, denominator = value.as_integer_ratio()
    return log(numerator) - log(denominator) if numerator else -inf


def log_power(base: Floats, exponent: Integers) -> Floats:
    """Anything to the power 0 is 1, even 0."""
    with np.errstate(divide="ignore"):
        return np.asarray(exponent * np.where(exponent, np.log(base), 0))
