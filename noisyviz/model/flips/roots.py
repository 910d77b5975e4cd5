"""The real roots of integer polynomials in an interval, isolated with certainty.

FLINT can find all complex roots, but it holds up every other thread meanwhile, for minutes if two
roots nearly meet. Halving under Descartes' rule of signs takes short steps and can give up.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from noisyviz.model import lazy_flint as flint
from noisyviz.model.errors import InputError
from noisyviz.model.trees.weights import Weights

PRECISION = 96  # bits, well past a float's
MOST_WORK = 40_000  # halvings × degree


@dataclass(frozen=True)
class Root:
    """A root of an irreducible `factor`. No other root lies from `low` to `high`."""

    low: Fraction
    high: Fraction
    factor: flint.fmpz_poly


def polynomial(terms: Weights) -> flint.fmpz_poly:
    """From exponent → whole coefficient, with no exponent below 0."""
    return flint.fmpz_poly([int(terms.get(power, 0)) for power in range(max(terms, default=0) + 1)])


def real_roots(
    polynomials: Iterable[flint.fmpz_poly], above: Fraction, below: Fraction
) -> list[Root]:
    """Each number strictly between the two that is a root of any polynomial, once, ascending.

    >>> cubic = flint.fmpz_poly([-4, 8, -5, 1])
    >>> [float(root.low) for root in real_roots([cubic], Fraction(0), Fraction(9))]
    [1.0, 2.0]
    """
    low, high = (flint.fmpq(end.numerator, end.denominator) for end in (above, below))
    factors = {
        str(factor): factor
        for each in polynomials
        if _at_most_so_many_roots(each, low, high)
        for factor, _ in each.factor()[1]
    }
    apart = [(factor, ends) for factor in factors.values() for ends in _isolate(factor, low, high)]
    bits = PRECISION
    while True:
        roots = sorted((_narrow(f, *ends, bits) for f, ends in apart), key=lambda root: root.low)
        # Different irreducible factors share no root, so more bits always part them in the end.
        ends = [above, *(end for root in roots for end in (root.low, root.high)), below]
        if all(left < right for left, right in zip(ends[::2], ends[1::2], strict=True)):
            return roots
        bits *= 2


def _at_most_so_many_roots(polynomial: flint.fmpz_poly, low: flint.fmpq, high: flint.fmpq) -> int:
    """Descartes' rule of signs, with the interval mapped onto the positive numbers.

    The count can be too high, but a count of 0 or 1 is the true number.
    """
    on_unit_interval = flint.fmpq_poly(polynomial)(flint.fmpq_poly([low, high - low])).numer()
    mapped = flint.fmpz_poly(on_unit_interval.coeffs()[::-1])(flint.fmpz_poly([1, 1]))
    signs = [coefficient > 0 for coefficient in mapped.coeffs() if coefficient]
    return sum(one != other for one, other in pairwise(signs))


def _isolate(
    factor: flint.fmpz_poly, low: flint.fmpq, high: flint.fmpq
) -> Iterator[tuple[flint.fmpq, flint.fmpq]]:
    """Intervals with one root each. Only a linear factor's root can be a point of halving."""
    waiting = [(low, high, 0)]
    while waiting:
        low, high, halvings = waiting.pop()
        _check_work(factor, halvings)
        count = _at_most_so_many_roots(factor, low, high)
        if count == 1:
            yield low, high
        elif count:
            middle = (low + high) / 2
            waiting += [(low, middle, halvings + 1), (middle, high, halvings + 1)]


def _narrow(factor: flint.fmpz_poly, low: flint.fmpq, high: flint.fmpq, bits: int) -> Root:
    if factor.degree() == 1:
        low = high = flint.fmpq(-factor[0], factor[1])
    is_rising, halvings = factor(low) < 0, 0
    while (high - low) * 2**bits > abs(high):
        _check_work(factor, halvings := halvings + 1)
        middle = (low + high) / 2
        low, high = (middle, high) if (factor(middle) < 0) == is_rising else (low, middle)
    return Root(Fraction(int(low.p), int(low.q)), Fraction(int(high.p), int(high.q)), factor)


def _check_work(factor: flint.fmpz_poly, halvings: int) -> None:
    if halvings * factor.degree() > MOST_WORK:
        raise InputError("Exact flips are limited: these lie too close together to tell apart.")
