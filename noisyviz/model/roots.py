"""The real roots of integer polynomials, isolated with certainty."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import cast

from flint import acb, arb, ctx, fmpz_poly


@dataclass(frozen=True)
class Root:
    """A root of an irreducible `factor`. No other root lies from `low` to `high`."""

    low: Fraction
    high: Fraction
    factor: fmpz_poly


def real_roots(polynomials: Iterable[fmpz_poly]) -> list[Root]:
    """Each number that is a root of any of the polynomials, once, in ascending order.

    >>> [float(root.low) for root in real_roots([fmpz_poly([-4, 8, -5, 1])])]
    [1.0, 2.0]
    """
    factors = {str(factor): factor for each in polynomials for factor, _ in each.factor()[1]}
    bits = 96
    while True:
        with ctx.workprec(bits):
            roots = [root for factor in factors.values() for root in _roots_of(factor)]
        roots.sort(key=lambda root: root.low)
        # Different irreducible factors share no root, so more bits always part them in the end.
        if all(below.high < above.low for below, above in pairwise(roots)):
            return roots
        bits *= 2


def _roots_of(factor: fmpz_poly) -> list[Root]:
    if factor.degree() == 1:
        exact = Fraction(-int(factor[0]), int(factor[1]))
        return [Root(exact, exact, factor)]
    # python-flint's stubs leave out the multiplicities.
    roots = cast(list[tuple[acb, int]], factor.complex_roots())
    balls = [root.real for root, _ in roots if root.imag.is_zero()]
    return [Root(_fraction(ball.lower()), _fraction(ball.upper()), factor) for ball in balls]


def _fraction(endpoint: arb) -> Fraction:
    mantissa, exponent = endpoint.man_exp()
    return int(mantissa) * Fraction(2) ** int(exponent)
