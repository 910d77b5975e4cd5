"""Lists that a user types. They are split and read as numbers, never evaluated."""

import re
from fractions import Fraction

from noisyviz.model.errors import InputError, quoted
from noisyviz.model.noise import read_number
from noisyviz.model.paper.corollary_15 import (
    checked_polynomial,
    polynomial_flipping_at,
    polynomial_with_flips,
)

LONGEST_REQUEST = 1000


def requested_polynomial(kind: str, text: str) -> list[int]:
    """`kind` is one of `construct`'s arguments."""
    if kind == "flips":
        return polynomial_with_flips(text)
    if kind == "at":
        return polynomial_flipping_at(listed_numbers(text))
    items = _items(text)
    for item in items:
        if not re.fullmatch(r"[-+]?[0-9]+", item):
            raise InputError(
                f"{quoted(item)} is not a whole number. List the coefficients from the constant "
                "term up: 2, -3, 1 is c² − 3c + 2."
            )
    return checked_polynomial(map(int, items))


def listed_numbers(text: str) -> list[Fraction]:
    # Semicolons between the values free the comma to be a decimal point.
    items = _items(text.replace(",", ".") if ";" in text else text)
    return [read_number(item, "Each value") for item in items]


def _items(text: str) -> list[str]:
    if len(text) > LONGEST_REQUEST:
        raise InputError(f"A list can have at most {LONGEST_REQUEST:,} characters.")
    joined = re.sub(r"\s*(/)\s*|\s+(%)|(-)\s+", r"\1\2\3", text.replace("−", "-"))
    return re.findall(r"[^\s,;()\[\]]+", joined)
