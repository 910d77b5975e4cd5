"""How the Game I decision depends on the assumed noise, from p = 0 to 1/2 (section 3.3).

A *band* is a stretch of p with one decision. Two bands meet at a *tie*. A tie is a *flip* if the
decision differs on its two sides, and a *touch* if it does not.
"""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import lcm

from noisyviz.model import lazy_flint as flint
from noisyviz.model.errors import InputError
from noisyviz.model.flips.roots import Root, polynomial, real_roots
from noisyviz.model.inference.decisions import heaviest
from noisyviz.model.inference.ties import largest_of
from noisyviz.model.noise import HALF
from noisyviz.model.trees.view import AnyView, branch_weights, checked_view
from noisyviz.model.trees.weights import Factor, Weights, contenders

# Factoring holds up every other thread, and its cost grows at least as degree squared.
MAX_DEGREE = 200
MAX_TERMS = 1000
MAX_DIGITS = 1000
MAX_PAIRS = 2000  # of a choice that leads somewhere and any other


@dataclass(frozen=True)
class Band:
    start: float
    end: float
    best: tuple[int, ...]


@dataclass(frozen=True)
class Tie:
    p: float
    best: tuple[int, ...]
    is_flip: bool

    @property
    def kind(self) -> str:
        return "flip" if self.is_flip else "touch"


@dataclass(frozen=True)
class DecisionMap:
    """The best branches at every noise. `ties[i]` lies between `bands[i]` and `bands[i + 1]`."""

    bands: list[Band]
    ties: list[Tie]
    at_zero: tuple[int, ...]
    at_half: tuple[int, ...]

    @property
    def flips(self) -> tuple[float, ...]:
        return tuple(tie.p for tie in self.ties if tie.is_flip)

    def tie_at(self, p: float) -> Tie | None:
        """A tie is seldom a decimal, so the float nearest to it stands for it."""
        return next((tie for tie in self.ties if 0 < tie.p == p < 0.5), None)

    def best_at(self, p: float) -> tuple[int, ...]:
        if p in (0, 0.5):
            return self.at_half if p else self.at_zero
        if not self.ties:
            return self.bands[0].best
        band = self.bands[bisect_left(self.ties, p, key=lambda tie: tie.p)]
        return (self.tie_at(p) or band).best


def flips(view: AnyView) -> tuple[float, ...]:
    """Each p between 0 and 1/2 at which the Game I decision changes, ascending.

    >>> from noisyviz import parse_view
    >>> flips(parse_view("0/01/0100/00010000"))
    (0.41421356237309503,)
    """
    return decision_map(view).flips


def leaf_flips(view: AnyView) -> tuple[float, ...]:
    """Each p at which the best leaf changes. That takes a prior or a label with its own noise."""
    check_digits(view)
    return decisions_among(contenders(view.peaks(()))).flips


def decision_map(view: AnyView) -> DecisionMap:
    check_digits(view)
    return decisions_among(branch_weights(view))


def check_digits(view: AnyView) -> None:
    if not checked_view(view).is_plain and view.explicit().evidence.digits > MAX_DIGITS:
        raise InputError(
            f"Exact flips are limited to weights of {MAX_DIGITS:,} digits, and these error rates "
            "and priors multiply out to more. Round them."
        )


def decisions_among(choices: list[Weights]) -> DecisionMap:
    # Choices that weigh the same at every p compete as one, so a wide tree costs only its size.
    alike: dict[frozenset[tuple[int, Factor]], list[int]] = {}
    for place, weights in enumerate(choices):
        alike.setdefault(frozenset(weights.items()), []).append(place)
    branches, places = list(map(dict, alike)), list(alike.values())

    def all_like(best: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(place for each in best for place in places[each]))

    sums = _polynomials_in_p(branches)
    crossings, leaders = _crossings_and_leaders(sums)
    bands, ties, start = [], [], 0.0
    for root, (before, after) in zip(crossings, pairwise(leaders), strict=True):
        # Equal at a root means that the root's irreducible factor divides the difference.
        remainders = [(sums[before[0]] - each) % root.factor for each in sums]
        tied = tuple(branch for branch, left_over in enumerate(remainders) if left_over.is_zero())
        if tied != before:
            p = float(root.low)
            bands.append(Band(start, p, all_like(before)))
            ties.append(Tie(p, all_like(tied), is_flip=before != after))
            start = p
    bands.append(Band(start, 0.5, all_like(leaders[-1])))
    return DecisionMap(bands, ties, *(all_like(heaviest(branches, p)) for p in (Fraction(0), HALF)))


def _polynomials_in_p(branches: list[Weights]) -> list[flint.fmpz_poly]:
    """Each branch's weight, times whatever clears every denominator, those of r included."""
    scores = {score for branch in branches for score in branch}
    lowest, span = min(scores), max(scores) - min(scores)
    different = len(branches)
    if span > MAX_DEGREE or different * span > MAX_TERMS:
        raise InputError(
            f"Exact flips are limited to paths whose scores span {MAX_DEGREE}, or less among more "
            f"than {MAX_TERMS // MAX_DEGREE} different choices; here {different:,} span {span:,}."
        )
    scale = lcm(*(factor.denominator for branch in branches for factor in branch.values()))
    polynomials = []
    for branch in branches:
        in_r = polynomial({score - lowest: factor * scale for score, factor in branch.items()})
        in_1_over_p = in_r(flint.fmpz_poly([-1, 1]))
        polynomials.append(
            flint.fmpz_poly([in_1_over_p[span - power] for power in range(span + 1)])
        )
    return polynomials


def _crossings_and_leaders(sums: list[flint.fmpz_poly]) -> tuple[list[Root], list[tuple[int, ...]]]:
    """Each p at which a branch that ever leads meets another, and the leaders around those."""
    known = {_largest(sums, HALF / 2)[0]}
    while True:
        if (len(known) - 1) * len(sums) > MAX_PAIRS:
            raise InputError(
                f"Exact flips are limited: here {len(known):,} or more of {len(sums):,} different "
                "choices take the lead in turn."
            )
        differences = (sums[leader] - other for leader in known for other in sums)
        crossings = real_roots(differences, Fraction(0), HALF)
        ends = [Fraction(0), *(end for root in crossings for end in (root.low, root.high)), HALF]
        middles = [(left + right) / 2 for left, right in zip(ends[::2], ends[1::2], strict=True)]
        leaders = [_largest(sums, middle) for middle in middles]
        # A known branch meets no other between crossings, so where it leads it leads throughout.
        if not (new := {best[0] for best in leaders} - known):
            return crossings, leaders
        known |= new


def _largest(sums: list[flint.fmpz_poly], p: Fraction) -> tuple[int, ...]:
    at = flint.fmpq(p.numerator, p.denominator)
    return largest_of([each(at) for each in sums])
