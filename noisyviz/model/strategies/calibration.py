"""Do things said to have a chance happen that often?"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.estimate import Estimate


@dataclass(frozen=True)
class Group:
    claimed: float
    happened: Estimate
    count: int


def calibration(batches: Iterable[tuple[Floats, Floats]], bins: int) -> list[Group]:
    """Group claimed chances by size. Each batch is the claims, and 1 or 0 for what happened."""
    sums = np.zeros((3, bins))
    for claims, outcomes in batches:
        which = np.minimum(claims * bins + 1e-9, bins - 1).astype(int)
        sums += [np.bincount(which, weights, bins) for weights in (None, claims, outcomes)]
    return [
        Group(claimed / count, _proportion(happened, count), int(count))
        for count, claimed, happened in sums.T.tolist()
        if count
    ]


def _proportion(hits: float, count: float) -> Estimate:
    """Agresti and Coull's error, which stays honest for a handful of trials."""
    smoothed = (hits + 2) / (count + 4)
    return Estimate(hits / count, (smoothed * (1 - smoothed) / (count + 4)) ** 0.5)
