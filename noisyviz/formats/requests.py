"""What a user types to ask for a tree. It is split and read as numbers, never evaluated."""

import re

from noisyviz.model.construct import (
    checked_polynomial,
    polynomial_flipping_at,
    polynomial_with_flips,
)
from noisyviz.model.errors import InputError, quoted

LONGEST_REQUEST = 1000


def requested_polynomial(kind: str, text: str) -> list[int]:
    """`kind` is one of `construct`'s arguments."""
    if len(text) > LONGEST_REQUEST:
        raise InputError(f"A request can have at most {LONGEST_REQUEST:,} characters.")
    if kind == "flips":
        return polynomial_with_flips(text)
    # Semicolons between the values free the comma to be a decimal point.
    plain = text.replace(",", ".") if kind == "at" and ";" in text else text
    joined = re.sub(r"\s*(/)\s*|\s+(%)|(-)\s+", r"\1\2\3", plain.replace("−", "-"))
    items = re.findall(r"[^\s,;()\[\]]+", joined)
    if kind == "at":
        return polynomial_flipping_at(items)
    for item in items:
        if not re.fullmatch(r"[-+]?[0-9]+", item):
            raise InputError(
                f"{quoted(item)} is not a whole number. List the coefficients from the constant "
                "term up: 2, -3, 1 is c² − 3c + 2."
            )
    return checked_polynomial(map(int, items))
