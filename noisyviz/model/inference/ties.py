"""Floats first, and exact arithmetic for whatever they leave too close to call."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from noisyviz.model.arrays import Floats

CLOSE = 1e-6


def is_too_close(gap: Any, size: Any) -> Any:
    """Whether rounding could have made a gap between numbers of this size. Arrays will do."""
    return abs(gap) <= CLOSE * size


def largest(rough: Floats, exactly: Callable[[list[int]], Sequence[Any]]) -> tuple[int, ...]:
    """The place of every largest value. `exactly` gives the values at some places, to any scale.

    >>> largest(np.array([0.1 + 0.2, 0.3, 0.1]), lambda places: [3, 3])
    (0, 1)
    """
    close = np.flatnonzero(is_too_close(rough.max() - rough, rough.max())).tolist()
    return tuple(close[each] for each in (largest_of(exactly(close)) if close[1:] else [0]))


def largest_of(values: Sequence[Any]) -> tuple[int, ...]:
    most = max(values)
    return tuple(place for place, value in enumerate(values) if value == most)
