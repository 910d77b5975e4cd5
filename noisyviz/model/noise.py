"""The noise p, the chance that a label is wrong, and the paper's c = ((1 − p)/p)²."""

import re
from fractions import Fraction
from functools import lru_cache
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


def read_number(value: object, name: str) -> Fraction:
    """A size of 0 or more: a number, or one typed as a decimal, a fraction or a percentage.

    >>> read_number("12.5 %", "It"), read_number(2.5, "It")
    (Fraction(1, 8), Fraction(5, 2))
    """
    if type(value) is Fraction and value.numerator >= 0 and _is_short(value):
        return value
    if (exact := _typed_number(str(value).strip()[:1000])) is None:
        raise InputError(
            f"{name} must be a number, 0 or more, such as 0.25, 1/4 or 25%, not {quoted(value)}."
        )
    return exact


# A large file repeats a few values many times.
@lru_cache(maxsize=1024)
def _typed_number(text: str) -> Fraction | None:
    if parts := re.fullmatch(r"(\d{1,400})\s*/\s*([1-9]\d{0,400})", text):
        exact = Fraction(int(parts[1]), int(parts[2]))
    elif parts := re.fullmatch(r"((?:\d{0,40}\.)?\d{1,400}(?:[eE][-+]?\d{1,3})?)\s*(%?)", text):
        exact = Fraction(parts[1]) / 100 if parts[2] else Fraction(parts[1])
    return exact if parts and _is_short(exact) else None


def _is_short(value: Fraction) -> bool:
    """Room for any float, and a bound on the cost of exact arithmetic."""
    return max(value.numerator, value.denominator).bit_length() < 1200


def read_chance(value: object, name: str) -> Fraction:
    chance = read_number(value, name)
    if chance.numerator > chance.denominator:
        raise InputError(f"{name} must be from 0 to 1, such as 0.1 or 10%, not {quoted(value)}.")
    return chance


def simplest(value: Fraction) -> int | float | Fraction:
    """The plainest number that `read_number` reads back as exactly this value."""
    if value.denominator == 1 and value.numerator < 10**15:
        return value.numerator
    is_decimal = 1e-300 < value < 1e300 and Fraction(repr(float(value))) == value
    return float(value) if is_decimal else value


def c_of(p: Fraction) -> Fraction:
    return ((1 - p) / p) ** 2


def noise_of(c: float) -> float:
    """Equation 26."""
    return 1 / (1 + sqrt(c))
