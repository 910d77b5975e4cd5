"""How the Game I decision depends on the assumed noise, from p = 0 to 1/2 (section 3.3).

A *band* is a stretch of p with one decision. Two bands meet at a *tie*. A tie is a *flip* if the
decision differs on its two sides, and a *touch* if it does not.
"""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from math import comb

from flint import fmpz_poly

from noisyviz.model.decisions import heaviest
from noisyviz.model.errors import InputError
from noisyviz.model.noise import HALF
from noisyviz.model.polynomials import polynomial
from noisyviz.model.roots import Root, real_roots
from noisyviz.model.view import AnyView, Weights, branch_weights, combined, shifted

# Finding roots holds up every other thread, and its cost grows at least as degree squared.
MAX_DEGREE = 200

R = fmpz_poly([0, 1])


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


@dataclass(frozen=True)
class DecisionMap:
    """The best branches at every noise. `ties[i]` lies between `bands[i]` and `bands[i + 1]`."""

    bands: list[Band]
    ties: list[Tie]
    at_zero: tuple[int, ...]
    at_half: tuple[int, ...]

    def tie_at(self, p: float) -> Tie | None:
        """A tie is seldom a decimal, so the float nearest to it stands for it."""
        return next((tie for tie in self.ties if tie.p == p), None)

    def best_at(self, p: float) -> tuple[int, ...]:
        if p in (0, 0.5):
            return self.at_half if p else self.at_zero
        band = self.bands[bisect_left(self.ties, p, key=lambda tie: tie.p)]
        return (self.tie_at(p) or band).best


def flips(view: AnyView) -> tuple[float, ...]:
    """Each p between 0 and 1/2 at which the Game I decision changes, ascending.

    >>> from noisyviz import parse_view
    >>> flips(parse_view("0/01/0100/00010000"))
    (0.41421356237309503,)
    """
    return tuple(tie.p for tie in decision_map(view).ties if tie.is_flip)


def decision_map(view: AnyView) -> DecisionMap:
    return decisions_among(branch_weights(view))


def decisions_among(branches: list[Weights]) -> DecisionMap:
    lowest = min(combined(branches))
    sums = [polynomial(shifted(branch, -lowest)) for branch in branches]

    # The edges of the range and every crossing of two branches, as intervals of p.
    crossings = _crossings(sums)
    edges = [(Fraction(0), Fraction(0))]
    edges += [(1 / (1 + root.high), 1 / (1 + root.low)) for root in crossings]
    edges += [(HALF, HALF)]
    leaders = [heaviest(branches, (left[1] + right[0]) / 2) for left, right in pairwise(edges)]

    bands, ties, start = [], [], 0.0
    for root, (p, _), (before, after) in zip(
        crossings, edges[1:-1], pairwise(leaders), strict=True
    ):
        # Equal at a root means that the root's irreducible factor divides the difference.
        remainders = [(sums[before[0]] - each) % root.factor for each in sums]
        tied = tuple(branch for branch, left_over in enumerate(remainders) if left_over.is_zero())
        if tied != before:
            bands.append(Band(start, float(p), before))
            ties.append(Tie(float(p), tied, is_flip=before != after))
            start = float(p)
    bands.append(Band(start, 0.5, leaders[-1]))
    return DecisionMap(bands, ties, heaviest(branches, Fraction(0)), heaviest(branches, HALF))


def _crossings(sums: list[fmpz_poly]) -> list[Root]:
    """Each r > 1 at which two different branches weigh the same, in order of rising p."""
    different = list({str(each): each for each in sums}.values())
    degree = max(each.degree() for each in different)
    if comb(len(different), 2) * degree**2 > MAX_DEGREE**2:
        raise InputError(
            f"Exact flips are limited to two branches whose paths' scores span {MAX_DEGREE}, or "
            f"more branches that span less; here {len(different)} span {degree}. "
            "Use branch_posterior at the values of p that you need."
        )
    differences = [one - other for one, other in combinations(different, 2)]
    # With r − 1 among them, every other root's interval is kept clear of 1.
    roots = real_roots([R - 1, *filter(_may_cross, differences)])
    return [root for root in reversed(roots) if root.low > 1]


def _may_cross(difference: fmpz_poly) -> bool:
    """Descartes' rule of signs, which spares most views the search for roots."""
    return len({coefficient > 0 for coefficient in difference(R + 1).coeffs() if coefficient}) > 1
