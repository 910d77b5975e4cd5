"""The noise p, the chance that a label is wrong, and the paper's c = ((1 − p)/p)²."""

import re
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


def read_number(value: Noise | str, name: str) -> Fraction:
    """A probability, or any size typed as a decimal, a fraction or a percentage."""
    if isinstance(value, str):
        if parts := re.fullmatch(r"\s*(\d{1,40})\s*/\s*([1-9]\d{0,40})\s*", value):
            return Fraction(int(parts[1]), int(parts[2]))
        if parts := re.fullmatch(r"\s*(\d{0,9}\.?\d{1,40})\s*(%?)\s*", value):
            return Fraction(parts[1]) / (100 if parts[2] else 1)
    return exact_noise(value, name)


def c_of(p: Fraction) -> Fraction:
    return ((1 - p) / p) ** 2


def noise_of(c: float) -> float:
    """Equation 26."""
    return 1 / (1 + sqrt(c))
