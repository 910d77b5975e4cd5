"""Polynomials in c, typeset."""

from __future__ import annotations

from collections.abc import Callable

from noisyviz.model import lazy_flint as flint


def both_forms(polynomial: flint.fmpz_poly) -> str:
    """Written out, and factored over the integers where that differs."""
    expanded = written_out(polynomial)
    constant, factors = polynomial.factor()
    is_one_term = sum(map(bool, polynomial.coeffs())) < 2
    if is_one_term or (abs(int(constant)) == 1 and [power for _, power in factors] == [1]):
        return expanded
    scale, pieces = {1: "", -1: "-"}.get(int(constant), str(constant)), []
    for factor, power in sorted(factors, key=lambda each: (each[0].degree(), abs(int(each[0][0])))):
        text = ("c" if written_out(factor) == "c" else f"({written_out(factor)})") + _exponent(
            power
        )
        # A line may break between factors, but inside only a long one.
        pieces.append(f"{{{text}}}" if len(text) < 40 else text)
    return f"{expanded} = " + scale + r"\allowbreak ".join(pieces)


def written_out(
    polynomial: flint.fmpz_poly, raised: Callable[[int], str] = "^{{{}}}".format
) -> str:
    terms = []
    for power, coefficient in reversed(list(enumerate(map(int, polynomial.coeffs())))):
        if coefficient:
            size = "" if abs(coefficient) == 1 and power else str(abs(coefficient))
            variable = f"c{raised(power)}" if power > 1 else "c" * power
            terms.append(f"{'+' if coefficient > 0 else '-'} {size}{variable}")
    return " ".join(terms).removeprefix("+ ") or "0"


def _exponent(power: int) -> str:
    return "" if power == 1 else f"^{{{power}}}"
