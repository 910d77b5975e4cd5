"""What a view says about p itself, with a uniform prior on 0 to 1/2.

With no prize anywhere, every 1 would be a wrong label. A prize at a leaf makes the ones on its path
right and the zeros on it wrong, so the wrong labels number all the ones minus that leaf's score.
The likelihood of p adds up over the leaves.
"""

from dataclasses import dataclass

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.noise_likelihood import log_likelihood
from noisyviz.model.trees.view import AnyView, View, checked_view

POINTS = 1001


@dataclass(frozen=True)
class NoisePosterior:
    """`density` is given at each of `p`, which spans all but a negligible part of it."""

    p: Floats
    density: Floats
    labels: int  # how many were read at the shared noise
    likeliest: float
    interval: tuple[float, float]  # the shortest that holds 95%


def noise_posterior(view: AnyView) -> NoisePosterior:
    """With many labels the peak is narrow, so the grid closes in on it.

    >>> from noisyviz import deal
    >>> round(noise_posterior(deal(depth=14, p=0.2, seed=1).view).likeliest, 2)
    0.2
    """
    view = checked_view(view).explicit()
    shared = np.delete(view.labels, list(view.noises))
    ones, zeros = int((shared == 1).sum()), int((shared == 0).sum())
    scores, log_totals = _totals_by_score(view)
    p = np.array([0, 0.5])
    for _ in range(2):
        p = np.linspace(p[0], p[-1], POINTS)
        terms = log_totals + log_likelihood(p, ones - scores, zeros + scores)
        logs = np.asarray(np.logaddexp.reduce(terms, axis=0))
        first, last = np.flatnonzero(logs > logs.max() - 30)[[0, -1]]
        p, logs = (each[max(0, first - 1) : last + 2] for each in (p, logs))
    density = np.exp(logs - logs.max())
    masses = np.append(0, ((density[1:] + density[:-1]) / 2 * np.diff(p)).cumsum())
    left_out = np.linspace(0, 0.05, 201)
    starts, ends = (np.interp(left_out + share, masses / masses[-1], p) for share in (0, 0.95))
    shortest = (ends - starts).argmin()
    interval = float(starts[shortest]), float(ends[shortest])
    return NoisePosterior(p, density / masses[-1], ones + zeros, float(p[logs.argmax()]), interval)


def _totals_by_score(view: View) -> tuple[Integers, Floats]:
    """Two columns: each score that a possible leaf has, and the logarithm of its total factor."""
    possible = view.evidence.log_factors > -np.inf
    scores, places = np.unique(view.evidence.scores[possible], return_inverse=True)
    totals = np.full(len(scores), -np.inf)
    np.logaddexp.at(totals, places, view.evidence.log_factors[possible])
    return scores.astype(np.int64)[:, None], totals[:, None]
