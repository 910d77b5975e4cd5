"""The noise p, the chance that a label is wrong, and the paper's c = ((1 − p)/p)²."""

import re
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from numbers import Rational
from typing import NamedTuple, TypeAlias

from noisyviz.model.errors import InputError, quoted

Noise: TypeAlias = float | Fraction

HALF = Fraction(1, 2)
DECIMAL = re.compile(
    r"(?:\+|-(?=[0.]+$))?"  # a plus sign, or the minus of -0.0
    r"((?:\d*\.\d+|\d+\.?)(?:[eE][-+]?\d{1,3})?)\s*(%?)"
)
MANY = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
# Both sides are whole numbers, so any mark among their digits parts the thousands.
WHOLE = r"[1-9]\d{0,2}(?:[,. \u00a0\u202f]\d{3}){1,9}|[1-9]\d{0,30}"
ONE_IN = re.compile(
    rf"(0|{WHOLE}) *(?:in|out of) *(?=\S)(?:({WHOLE})|a(?= ))?(?: *({'|'.join(MANY)}))?",
    re.IGNORECASE,
)


def exact_noise(p: object, name: str = "The noise p", most: float = 1) -> Fraction:
    """Check a chance, and read a float as the decimal that was typed.

    >>> exact_noise(0.2), exact_noise("20%")
    (Fraction(1, 5), Fraction(1, 5))
    """
    if (exact := _exactly(p)) is None or exact > most:
        raise InputError(
            f"{name} must be a number from 0 to {most}, such as 0.25, 1/4 or 25%, not {quoted(p)}."
        )
    return exact


def read_number(value: object, name: str) -> Fraction:
    """A size of 0 or more: a number, or one typed in any of these ways.

    >>> typed = 2.5, "12.5 %", "2/6", "3 in 1,000", "1 in a million"
    >>> [str(read_number(each, "It")) for each in typed]
    ['5/2', '1/8', '1/3', '3/1000', '1/1000000']
    """
    if (exact := _exactly(value)) is None or not _is_short(exact):
        raise InputError(
            f"{name} must be a number, 0 or more, such as 0.25, 1/4 or 25%, not {quoted(value)}."
        )
    return exact


def _exactly(value: object) -> Fraction | None:
    """None for what is negative or no number."""
    if isinstance(value, str | bool) or not isinstance(value, Rational):
        return _typed_number(str(value).strip()[:1000])
    # A Fraction may hold NumPy's integers, whose powers overflow.
    top, bottom = int(value.numerator), int(value.denominator)
    return Fraction(top, bottom) if top >= 0 else None


# A large file repeats a few values many times.
@lru_cache(maxsize=1024)
def _typed_number(text: str) -> Fraction | None:
    if parts := re.fullmatch(r"(\d{1,400})\s*/\s*([1-9]\d{0,400})", text):
        exact = Fraction(int(parts[1]), int(parts[2]))
    elif parts := ONE_IN.fullmatch(text):
        some, many = (int(re.sub(r"\D", "", each) or 1) for each in (parts[1], parts[2] or ""))
        exact = Fraction(some, many * MANY.get((parts[3] or "").lower(), 1))
    elif parts := DECIMAL.fullmatch(text):
        exact = Fraction(parts[1]) / 100 if parts[2] else Fraction(parts[1])
    return exact if parts and _is_short(exact) else None


def _is_short(value: Fraction) -> bool:
    """Room for any float, and a bound on the cost of exact arithmetic."""
    return max(value.numerator, value.denominator).bit_length() < 1200


def simplest(value: Fraction) -> int | float | Fraction:
    """The plainest number that `read_number` reads back as exactly this value."""
    if value.denominator == 1 and value.numerator < 10**15:
        return value.numerator
    is_decimal = 1e-300 < value < 1e300 and Fraction(repr(float(value))) == value
    return float(value) if is_decimal else value


class Sensor(NamedTuple):
    """A label's two ways of being wrong: a 0 in place of a 1, and a 1 in place of a 0."""

    miss: Fraction
    false_alarm: Fraction


OwnNoise: TypeAlias = Fraction | Sensor


def own_noise(given: object) -> OwnNoise:
    """One error rate, or a pair. A pair that are equal is one."""
    if not (isinstance(given, tuple | list) and len(given) == 2):
        return exact_noise(given, "The noise")
    sensor = Sensor(exact_noise(given[0], "The miss"), exact_noise(given[1], "The false alarm"))
    return sensor.miss if sensor.miss == sensor.false_alarm else sensor


def as_sensor(noise: OwnNoise) -> Sensor:
    return noise if isinstance(noise, Sensor) else Sensor(noise, noise)


def r_of(p: Fraction) -> Fraction:
    """How many times likelier a label is to be right than wrong."""
    return (1 - p) / p


def c_of(p: Fraction) -> Fraction:
    return r_of(p) ** 2


def noise_of(c: float) -> float:
    """Equation 26."""
    return 1 / (1 + sqrt(c))
