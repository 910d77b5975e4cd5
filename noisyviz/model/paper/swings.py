"""How far P(Left) strays from 1/2, which on Theorem 14's trees is far below floating point."""

from __future__ import annotations

from fractions import Fraction

from noisyviz.model import lazy_flint as flint
from noisyviz.model.flips.decision_map import Band
from noisyviz.model.noise import c_of
from noisyviz.model.paper.q_polynomial import value_at

SAMPLES = 12


def lead(left: flint.fmpz_poly, right: flint.fmpz_poly, c: Fraction) -> Fraction:
    """P(Left) − 1/2, exactly, from Φ_L and Φ_R."""
    return value_at(left - right, c) / (2 * value_at(left + right, c))


def swing(left: flint.fmpz_poly, right: flint.fmpz_poly, band: Band) -> Fraction:
    """The largest lead at evenly spaced points of a band: its peak, to about two figures."""
    start, width = Fraction(band.start), Fraction(band.end - band.start)
    inside = [start + width * Fraction(2 * step + 1, 2 * SAMPLES) for step in range(SAMPLES)]
    return max(abs(lead(left, right, c_of(p))) for p in inside)
