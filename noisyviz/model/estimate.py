"""A number that is either exact or simulated."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt

import numpy as np

from noisyviz.model.arrays import Floats


@dataclass(frozen=True)
class Estimate:
    """`standard_error` is 0 when, and only when, the value is exact."""

    value: float
    standard_error: float = 0.0
    # A simulation's count, total and total of squares, by which several can be pooled.
    sums: tuple[float, ...] = field(default=(), compare=False, repr=False, kw_only=True)

    @property
    def is_exact(self) -> bool:
        return self.standard_error == 0


def mean_of(samples: Iterable[Floats]) -> Estimate:
    """The mean of independent outcomes from 0 to 1, given a batch at a time."""
    count, total, squares = 0, 0.0, 0.0
    for batch in samples:
        count += len(batch)
        total += float(batch.sum())
        squares += float(np.square(batch).sum())
    return _from_sums(count, total, squares)


def pooled(parts: Sequence[Estimate]) -> Estimate:
    """Independent simulations of one number, as if they were one run."""
    if parts[0].is_exact:
        return parts[0]
    return _from_sums(*map(fsum, zip(*(part.sums for part in parts), strict=True)))


def _from_sums(count: float, total: float, squares: float) -> Estimate:
    mean = total / count
    variance = max(0, squares / count - mean**2) / max(1, count - 1)
    # Outcomes that all agree do not prove that the next one would.
    return Estimate(mean, sqrt(variance) or 1 / count, sums=(count, total, squares))
