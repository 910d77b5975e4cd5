"""How decisions and numbers are written, wherever they appear."""

from decimal import MIN_EMIN, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from math import exp, isinf

from noisyviz.model.flips.decision_map import DecisionMap

SIDES = ("Left", "Right")
TIE = "Either"
_THREE_FIGURES = Context(prec=3)
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def decision_name(best: tuple[int, ...]) -> str:
    return SIDES[best[0]] if len(best) == 1 else TIE


def edge_texts(decisions: DecisionMap) -> dict[float, str]:
    """Each edge of a band, with three decimals or as many as tell it from its neighbours."""
    edges = [0, *(band.end for band in decisions.bands)]
    texts = {0: "0", 0.5: "½"}
    for three in zip(edges, edges[1:], edges[2:], strict=False):
        apart = (n for n in range(3, 18) if len({round(edge, n) for edge in three}) == 3)
        digits = next(apart, None)
        texts[three[1]] = f"{three[1]:.{digits}f}" if digits else repr(three[1])
    return texts


def how_many(count: int) -> str:
    return f"{count:,}" if count < 10**7 else number(count)


def counted(count: int, one: str, many: str) -> str:
    return f"{how_many(count)} {one if count == 1 else many}"


def ones_text(count: int) -> str:
    return {0: "no ones", 1: "a single one"}.get(count, f"{count} ones")


@lru_cache(maxsize=128)
def superscript(exponent: int) -> str:
    return str(exponent).translate(_SUPERSCRIPTS)


def number(value: Fraction | float) -> str:
    """Three significant figures, or a whole number where that is as short. Any size will do.

    >>> number(-2.8765), number(4400.2), number(Fraction(92, 10**400))
    ('−2.88', '4,400', '9.2×10⁻³⁹⁹')
    """
    size = value if isinstance(value, float) else _THREE_FIGURES.divide(*value.as_integer_ratio())
    digits, _, power = f"{size:.2e}".partition("e")
    exponent = int(power)
    if 2 <= exponent <= 3 or not size:
        text = f"{round(value):,}"
    elif -4 <= exponent < 2:
        text = f"{float(size):.3g}"
    else:
        text = f"{digits.rstrip('0').rstrip('.')}×10{superscript(exponent)}"
    return text.replace("-", "−")


def equals(value: Fraction | float) -> str:
    """A value after the sign that it deserves.

    >>> equals(Fraction(9)), equals(Fraction(49, 9))
    ('= 9', '≈ 5.44')
    """
    is_exact = not isinstance(value, float) and value.denominator == 1 and abs(value) < 10_000
    return f"{'=' if is_exact else '≈'} {number(value)}"


def from_log(logarithm: float) -> str:
    """A chance that may be too small for a float.

    >>> from_log(-1e6)
    '3.3×10⁻⁴³⁴²⁹⁵'
    """
    if logarithm > -600 or isinf(logarithm):
        return number(exp(logarithm))
    tiny = Context(prec=3, Emin=MIN_EMIN).exp(Decimal(logarithm)).normalize()
    digits, exponent = f"{tiny:e}".split("e")
    return f"{digits}×10{superscript(int(exponent))}"
