"""How many copies reach an error: exactly, by simulation, and by Chebyshev's bound."""

from functools import lru_cache

import numpy as np

from noisyviz.formats.points import Axes, Point
from noisyviz.model.estimate import Estimate
from noisyviz.model.lecture import channel
from noisyviz.model.noise import exact_noise
from noisyviz.screens.blocks import Blocks, Text
from noisyviz.screens.study import study
from noisyviz.stage.words import how_many, number

MESSAGES = 20_000
MOST_POINTS = 31


def repetitions(p: float, error: float) -> Blocks:
    needed = channel.repetitions_needed(p, error)
    bound = how_many(channel.repetitions_by_chebyshev(p, error))
    yield Text(
        f"For an error of at most {number(error)} at p = {p:g}, you need "
        f"**{needed:,} {'copy' if needed == 1 else 'copies'}**. "
        rf"Chebyshev's bound, $p(1-p) / (n (\tfrac12 - p)^2)$, asks for **{bound}**. "
        "An even number of copies does no better than the odd number below it."
    )
    if p:
        axes = Axes(
            "Copies, n", "Chance that the majority is wrong", y_suffix="", log_y=True, goal=error
        )
        yield study("majority-error", [lambda: _points(p, needed)], axes, ("n", "error"))


@lru_cache(maxsize=64)
def _points(p: float, needed: int) -> list[Point]:
    spread = np.linspace(1, max(needed, 11), MOST_POINTS).round().astype(np.int64)
    # With gaps, an even number would seem to gain on the odd one that is left out before it.
    copies = np.unique(spread | 1 if needed > MOST_POINTS else spread).tolist()
    errors = {n: channel.majority_error(n, p) for n in copies}
    exact = [Point("Exact", n, Estimate(error)) for n, error in errors.items() if error]
    # A simulation can only show an error that it meets a few times.
    simulated = [
        Point("Simulated", point.x, channel.simulated_error(int(point.x), p, MESSAGES, seed=1))
        for point in exact
        if point.y.value * MESSAGES > 10
    ]
    bounds = {n: min(1, float(channel.chebyshev_bound(n, exact_noise(p)))) for n in copies}
    return exact + simulated + [Point("Chebyshev's bound", n, Estimate(bounds[n])) for n in copies]
