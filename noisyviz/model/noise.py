"""The noise p, the chance that a label is wrong, and the paper's c = ((1 − p)/p)²."""

from fractions import Fraction
from math import sqrt
from numbers import Rational
from typing import TypeAlias

from noisyviz.model.errors import InputError, quoted

Noise: TypeAlias = float | Fraction

HALF = Fraction(1, 2)


def exact_noise(p: Noise | str, name: str = "The noise p", most: float = 1) -> Fraction:
    """Check a probability, and read a float as the decimal that was typed.

    >>> exact_noise(0.2)
    Fraction(1, 5)
    """
    try:
        exact = Fraction(p) if isinstance(p, Rational) else Fraction(repr(float(p)))
        if 0 <= exact <= most:
            return exact
    except (TypeError, ValueError):
        pass
    raise InputError(f"{name} must be a number from 0 to {most}, such as 0.25, not {quoted(p)}.")


def c_of(p: Fraction) -> Fraction:
    return ((1 - p) / p) ** 2


def noise_of(c: float) -> float:
    """Equation 26."""
    return 1 / (1 + sqrt(c))
