"""From a wish about flips to the polynomial that grants it (Corollary 15)."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod
from numbers import Integral

from noisyviz.model import lazy_flint as flint
from noisyviz.model.errors import InputError, as_list, quoted, whole_number
from noisyviz.model.noise import HALF, Noise, c_of, read_number
from noisyviz.model.paper.theorem_14 import build
from noisyviz.model.trees.shared_subtrees import SharedView

MOST_FLIPS = 20
MOST_PLACES = 6
# Roots that nearly coincide take long to tell apart, and larger polynomials allow nearer ones.
HIGHEST_DEGREE = 21
MOST_DIGITS = 21


def construct(
    flips: int | None = None,
    at: Iterable[Noise | str] | None = None,
    polynomial: Iterable[int] | None = None,
) -> SharedView:
    """A tree with this many flips, or flips at these p, or this q_T from the constant term up.

    >>> from noisyviz import flips
    >>> flips(construct(at=[0.1, "1/4"]))
    (0.1, 0.25)
    """
    if sum(each is not None for each in (flips, at, polynomial)) != 1:
        raise InputError("Give exactly one of flips, at and polynomial.")
    if at is not None:
        return build(polynomial_flipping_at(at)).view
    if polynomial is not None:
        return build(checked_polynomial(polynomial)).view
    return build(polynomial_with_flips(flips)).view


def polynomial_with_flips(flips: object) -> list[int]:
    count = whole_number(flips, "The number of flips", 0, MOST_FLIPS)
    return _with_roots([Fraction(c) for c in range(2, count + 2)])


def polynomial_flipping_at(places: Iterable[Noise | str]) -> list[int]:
    noises = [
        read_number(each, "A flip's p") for each in as_list(places, "values of p", MOST_PLACES)
    ]
    for p in noises:
        if not 0 < p < HALF:
            raise InputError(f"A flip must lie strictly between 0 and 1/2, so not at {float(p):g}.")
        if noises.count(p) > 1:
            raise InputError(f"{float(p):g} is given twice, and two flips at one p would cancel.")
    return _with_roots([c_of(p) for p in noises])


def checked_polynomial(coefficients: Iterable[int]) -> list[int]:
    given = as_list(coefficients, "coefficients", HIGHEST_DEGREE + 1)
    for each in given:
        if not isinstance(each, Integral):
            raise InputError(f"Coefficients must be whole numbers, not {quoted(each)}.")
    whole = list(map(int, given))
    if max(map(abs, whole)) >= 10**MOST_DIGITS:
        raise InputError(f"Coefficients can have at most {MOST_DIGITS} digits. Use smaller ones.")
    if sum(whole):
        raise InputError(
            f"The coefficients add up to {sum(whole)}, but q(1) must be 0: at p = 1/2 the sides "
            f"always tie. A constant term of {whole[0] - sum(whole)} would do."
        )
    return list(map(int, flint.fmpz_poly(whole).coeffs()))


def _with_roots(roots: list[Fraction]) -> list[int]:
    factors = [flint.fmpz_poly([-c.numerator, c.denominator]) for c in roots]
    return list(map(int, prod(factors, start=flint.fmpz_poly([-1, 1])).coeffs()))
