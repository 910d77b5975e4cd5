"""How a chance is written as a percentage, in Python and, by a table made here, on the stage."""

import re
from functools import cache
from math import floor, log10

import numpy as np

from noisyviz.model.arrays import Floats

# Halves round up, even those that a scene's 32-bit floats have made a hair smaller.
NUDGE = 1 + 2e-7


def percentage(chance: float, decimals: int = 1) -> str:
    """Never rounds a small chance to 0% or a large one to 100%.

    >>> percentage(0.0625), percentage(1e-9), percentage(0.9999, decimals=0), percentage(1)
    ('6.3%', '<0.1%', '>99%', '100%')
    """
    whole, least = 10 ** (decimals + 2), 10**-decimals
    if chance in (0, 1):
        return f"{chance:.0%}"
    if not 1 / NUDGE <= whole * chance < (whole - 1) * NUDGE:
        return f"<{least:g}%" if chance < 0.5 else f">{100 - least:g}%"
    return f"{floor(whole * chance * NUDGE + 0.5) / whole:.{decimals}%}"


@cache
def percentage_table(decimals: int) -> tuple[Floats, list[str]]:
    """Every text that `percentage` gives, and the least chance that gives it."""
    whole = 10 ** (decimals + 2)
    halves = (np.arange(1, whole - 1) + 0.5) / whole / NUDGE
    starts = np.array([0, 1e-40, 1 / whole / NUDGE, *halves, (1 - 1 / whole) * NUDGE, 1])
    middles = [0, 0.5 / whole, *np.arange(1, whole) / whole, 1 - 0.5 / whole, 1]
    return starts, [percentage(chance, decimals) for chance in middles]


def percentages(chances: Floats, decimals: int = 1) -> list[str]:
    starts, texts = percentage_table(decimals)
    return [texts[place - 1] for place in starts.searchsorted(chances, side="right").tolist()]


def near_half(chances: Floats) -> dict[int, str]:
    """A side that leads by a hair gets more digits, so that it never reads as 50%."""
    found = {}
    for step in np.flatnonzero(abs(chances - 0.5) < 0.0005).tolist():
        texts = (percentage(chances[step], decimals) for decimals in (2, 3, 4))
        if text := next((text for text in texts if float(text[:-1]) != 50), None):
            found[step] = text
    return found


def side_percentages(chances: Floats) -> list[str]:
    return list((dict(enumerate(percentages(chances))) | near_half(chances)).values())


def percentages_apart(less: float, more: float, decimals: int = 1) -> tuple[str, str]:
    """Two chances that differ, with the decimals that show it.

    >>> percentages_apart(0.49998, 0.50002), percentages_apart(0.5, 0.5)
    (('49.998%', '50.002%'), ('a hair under 50.0%', '50.0%'))
    """
    for places in range(decimals, 5):
        if (lower := percentage(less, places)) != (higher := percentage(more, places)):
            return lower, higher
    return f"a hair under {percentage(more, decimals)}", percentage(more, decimals)


def fine_percentage(chance: float) -> str:
    """With three figures of whichever is smaller, the chance or the rest, down to one in a million.

    >>> [fine_percentage(each) for each in (0.5, 11 / 566, 555 / 566, 0.001, 1e-6, 1e-9, 1)]
    ['50.0%', '1.94%', '98.06%', '0.1%', '0.0001%', '<0.0001%', '100%']
    """
    if (small := min(chance, 1 - chance)) < 0.9999e-6:
        return percentage(chance, 4)
    decimals = 1 if small > 0.09995 else min(5, -floor(log10(small)))
    return re.sub(r"(?<=\.\d)(\d*?)0+%", r"\1%", f"{100 * chance + 1e-11:.{decimals}f}%")
