"""Posteriors and exact comparisons over a batch, for a player who knows p or must learn it."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.noise_likelihood import averaged, log_averages
from noisyviz.model.inference.posterior import relative_likelihood
from noisyviz.model.inference.sticky import sticky_posterior
from noisyviz.model.inference.ties import is_too_close
from noisyviz.model.logarithms import normalised
from noisyviz.model.noise import HALF
from noisyviz.model.strategies.batch import Batch

Belief: TypeAlias = Fraction | None  # None: p is unknown


def leaf_posteriors(batch: Batch, p: Belief) -> Floats:
    if not batch.is_plain:
        priors = 0.0 if batch.sizes is None else np.log(batch.sizes)[:, None]
        if p is None:
            return normalised(log_averages(_labels_seen(batch))[batch.wrong] + priors)
        return sticky_posterior(batch.tree, batch.labels, p, batch.stickiness, priors)
    behind = ones_behind(batch.ones, p)
    weights = np.broadcast_to(_weights(batch, p, nodes=1), (batch.tree.depth + 2, batch.count))
    likelihood = np.take_along_axis(weights, behind, axis=0)
    return np.asarray(likelihood / likelihood.sum(axis=0))


def relative_to_best(wrong: Integers, seen: int, p: Belief) -> Floats:
    """The likelihood that so many of the labels seen are wrong, next to the likeliest count's."""
    if p is None:
        logs = log_averages(seen)[wrong]
        return np.asarray(np.exp(logs - logs.max()))
    scores = np.arange(-wrong.max(), 1 - wrong.min())
    return np.asarray(relative_likelihood(scores, float(p))[wrong.max() - wrong])


def ones_behind(ones: Integers, p: Belief) -> Integers:
    """How many ones each leaf's path is behind the best leaf's.

    Past p = 1/2 a one is evidence against, and at 1/2 it is no evidence at all.
    """
    if p is None or p < HALF:
        return np.asarray(ones.max(axis=0) - ones)
    return np.asarray((ones - ones.min(axis=0)) * (p > HALF))


def left_is_heavier(batch: Batch, p: Belief, level: int = 0) -> Floats:
    """In a plain batch, Game I at each node of a level: 1 for Left, 0 for Right, 1/2 if tied."""
    nodes = 2**level
    sides = ones_behind(_side_by_side(batch.ones, nodes), p).reshape(2, -1, nodes * batch.count)
    # Left's paths minus Right's, for each distance behind: the coefficients of q_T.
    narrow = np.min_scalar_type(-sides.shape[1] - 1)
    counts = [(sides == gap).sum(axis=1, dtype=narrow) for gap in range(batch.tree.depth + 2)]
    q = np.array([left - right for left, right in counts])

    terms = q * _weights(batch, p, nodes)
    lead = terms.sum(axis=0)
    answer: Floats = (np.sign(lead) + 1) / 2
    is_close = is_too_close(lead, np.abs(terms, out=terms).sum(axis=0)) & q.any(axis=0)
    fewest_wrong = _fewest_wrong(batch, nodes) if p is None else np.zeros(len(lead), int)
    for view in np.flatnonzero(is_close):
        coefficients = tuple(q[:, view].tolist())
        answer[view] = _exactly(coefficients, p, int(fewest_wrong[view]), _labels_seen(batch))
    return answer.reshape(nodes, batch.count)


def _side_by_side(leaves: Integers, nodes: int) -> Integers:
    """Reshape the leaves so that each subtree of a level counts as a view of its own."""
    by_node = leaves.reshape(nodes, -1, leaves.shape[1])
    return by_node.swapaxes(0, 1).reshape(-1, nodes * leaves.shape[1])


def _weights(batch: Batch, p: Belief, nodes: int) -> Floats:
    """A leaf's likelihood next to the best leaf's, by the ones it is behind (rows).

    Each one that a path lacks makes two more labels wrong.
    """
    more_wrong = 2 * np.arange(batch.tree.depth + 2)[:, None]
    if p is not None:
        return relative_likelihood(more_wrong, float(min(p, 1 - p)))[::-1]
    logs = log_averages(_labels_seen(batch)).take(
        _fewest_wrong(batch, nodes) + more_wrong, mode="clip"
    )
    return np.asarray(np.exp(logs - logs[0]))


def _fewest_wrong(batch: Batch, nodes: int) -> Integers:
    return np.asarray(_side_by_side(batch.wrong, nodes).min(axis=0))


def _labels_seen(batch: Batch) -> int:
    return batch.tree.size + batch.elsewhere[1]


@lru_cache(maxsize=4096)
def _exactly(q: tuple[int, ...], p: Belief, fewest_wrong: int, seen: int) -> float:
    def weight(gap: int) -> Fraction:
        if p is None:
            return averaged(fewest_wrong + 2 * gap, seen)
        return (min(p, 1 - p) / max(p, 1 - p)) ** (2 * gap)

    lead = sum(count * weight(gap) for gap, count in enumerate(q) if count)
    return 0.5 if lead == 0 else float(lead > 0)
