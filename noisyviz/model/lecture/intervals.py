"""What a posterior over a grid of values says about the value."""

from noisyviz.model.arrays import Floats, Integers

# Rounding must not move an end of the interval when a tail holds exactly its share.
SLACK = 1e-12


def credible_interval(posterior: Floats, chance: float = 0.95) -> tuple[Integers, Integers]:
    """For each column, the first and last row left when equal tails are cut, as far as they can be.

    >>> import numpy as np
    >>> credible_interval(np.array([0.02, 0.03, 0.9, 0.025, 0.025]))
    (np.int64(1), np.int64(3))
    """
    tail = (1 - chance) / 2 + SLACK
    below, above = (
        (each.cumsum(axis=0) <= tail).sum(axis=0) for each in (posterior, posterior[::-1])
    )
    return below, len(posterior) - 1 - above
