"""The paper's polynomials in c: Φ_L, Φ_R and q_T = Φ_L − Φ_R."""

from __future__ import annotations

from fractions import Fraction

from noisyviz.model import lazy_flint as flint
from noisyviz.model.errors import InputError
from noisyviz.model.flips.roots import polynomial
from noisyviz.model.trees.view import AnyView, branch_weights, checked_view


def value_at(terms: flint.fmpz_poly, c: Fraction) -> Fraction:
    """Exact, so the sign is right even beside a root."""
    value = terms(flint.fmpq(c.numerator, c.denominator))
    return Fraction(int(value.p), int(value.q))


def phi_polynomials(view: AnyView) -> tuple[flint.fmpz_poly, flint.fmpz_poly]:
    """Φ_L and Φ_R: on each side, the sum of c^f over the paths (Theorem 8)."""
    if not checked_view(view).is_plain:
        raise InputError(
            "q_T(c) is defined only on a complete binary tree with equal priors and every label "
            "read at the one noise p. branch_posterior and flips work on any view."
        )
    left, right = (
        polynomial({ones_below_root(view, score): count for score, count in side.items()})
        for side in branch_weights(view)
    )
    return left, right


def ones_below_root(view: AnyView, score: int) -> int:
    """Theorem 8's f. A path has depth + 1 labels, and its score is their ones minus their zeros."""
    return (score + view.depth + 1) // 2 - view.label(())


def q_polynomial(view: AnyView) -> tuple[int, ...]:
    """The coefficients of q_T from the constant term up; none if it is zero (Definition 11).

    >>> from noisyviz import parse_view
    >>> q_polynomial(parse_view("0/01/0100/00010000"))
    (2, -3, 1)
    """
    left, right = phi_polynomials(view)
    return tuple(map(int, (left - right).coeffs()))
