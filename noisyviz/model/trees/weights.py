"""What a group of leaves weighs, as a sum of powers of r = (1 − p)/p.

A leaf weighs factor × r^score. Its *score* is the ones minus the zeros that its path shows at the
shared noise p. Its *factor* holds all that does not move with p, and is 1 in the paper's model.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Factor: TypeAlias = int | Fraction

# Score → the total factor of the leaves with that score. Impossible leaves are left out.
Weights: TypeAlias = dict[int, Factor]


class Peak(NamedTuple):
    """The largest factor among the leaves with one score, and how many leaves have it."""

    factor: Factor
    leaves: int


Peaks: TypeAlias = dict[int, Peak]


def shifted(weights: Weights, by: int) -> Weights:
    """The same leaves, scored from further up the tree."""
    return {score + by: factor for score, factor in weights.items()}


def weight_at(weights: Weights, r: Fraction) -> Fraction:
    return Fraction(sum(factor * r**score for score, factor in weights.items()))


def combined(parts: Iterable[Weights]) -> Weights:
    total: Weights = {}
    for part in parts:
        for score, factor in part.items():
            total[score] = total.get(score, 0) + factor
    return total


def contenders(peaks: Peaks) -> list[Weights]:
    """The single leaves that may be best below p = 1/2: each outweighs all with higher scores."""
    found: list[Weights] = []
    largest: Factor = 0
    for score in sorted(peaks, reverse=True):
        if peaks[score].factor > largest:
            largest = peaks[score].factor
            found.append({score: largest})
    return found
