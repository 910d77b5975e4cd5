"""Sliders for a chance from one in a million, for a cost, and for a count."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.words import number

ROUND_NUMBERS = [Fraction(each) for each in ("1", "1.5", "2", "3", "4", "5", "6", "7", "8", "9")]
MOST_COUNTS = 50
GAP = 0.012  # of the width, between steps that lie off the scale


@dataclass(frozen=True, eq=False)
class Scale:
    steps: dict[float, Fraction]
    least: float  # with `most`, the part that is drawn to scale
    most: float
    stretch: Callable[[Floats], Floats]
    text: Callable[[float], str]
    ticks: tuple[float, ...]  # those that matter most come first

    def places(self, values: list[float]) -> dict[float, float]:
        """From 0 up. Values beyond either end are lined up there, however far off they are."""
        given = np.array(values)
        low, high = self.stretch(np.array([self.least, self.most]))
        inside = (self.stretch(given.clip(self.least, self.most)) - low) / (high - low)
        is_off = (given[:-1] < self.least) | (given[1:] > self.most)
        places = inside + GAP * np.append(0, is_off).cumsum()
        # Rounded, because a logarithm's last bit differs between processors.
        return dict(zip(values, places.round(12).tolist(), strict=True))


def _by_float(values: list[Fraction]) -> dict[float, Fraction]:
    return {float(value): value for value in values}


def _chance_text(chance: float) -> str:
    return (
        f"{number(100 * chance)}%" if chance < 1e-6 else fine_percentage(chance).replace(".0%", "%")
    )


_SMALL = [each / 10**power for power in range(2, 7) for each in ROUND_NUMBERS]
_LOWER = [Fraction(0), *_SMALL, *(Fraction(percent, 100) for percent in range(10, 51))]
CHANCES = Scale(
    _by_float([*_LOWER, *(1 - each for each in _LOWER)]),
    1e-6,
    0.999999,
    # Log odds, with the ends squeezed so that everyday chances have room.
    lambda x: np.arcsinh(np.log(x / (1 - x)) / 4),
    lru_cache(1024)(_chance_text),
    (1e-6, 0.5, 0.999999, 0.01, 0.99, 0.1, 0.9),
)
COSTS = Scale(
    _by_float(
        [each * Fraction(10) ** power for power in range(-2, 7) for each in ROUND_NUMBERS][:-9]
    ),
    0.01,
    1e6,
    np.log,
    number,
    (0.01, 1e6, 1, 100, 1e4),
)


def counts_near(now: int, least: int, most: int) -> Scale:
    """Every whole number in the stretch that holds this one, so that no change is skipped."""
    start = max(0, now - 1) // MOST_COUNTS * MOST_COUNTS
    counts = range(max(least, start), min(most, start + MOST_COUNTS) + 1)
    ticks = tuple(each for each in counts if not each % 10)
    steps = _by_float(list(map(Fraction, counts)))
    return Scale(steps, counts[0], counts[-1], np.asarray, number, ticks)
