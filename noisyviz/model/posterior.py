"""Where the prize is, given a view: prior × likelihood, normalised.

Every leaf has the same prior, and a leaf's likelihood is proportional to r^score. At p = 0 and
p = 1, where most views are impossible, these functions give the limit.
"""

from fractions import Fraction

import numpy as np

from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.tree import Floats, Integers
from noisyviz.model.view import AnyView, Weights, branch_weights, combined, leaf_scores


def relative_likelihood(scores: Integers, p: float | Floats) -> Floats:
    """r^score for ascending scores, scaled so that the largest value is 1.

    Only a ratio of at most 1 is raised to a power, so nothing overflows and no total is 0.
    """
    ratio = np.minimum(p, 1 - p) / np.maximum(p, 1 - p)
    behind = np.where(p <= 0.5, scores[-1] - scores, scores - scores[0])
    with np.errstate(under="ignore"):
        return np.asarray(ratio**behind)


def leaf_posterior(view: AnyView, p: Noise) -> Floats:
    """The chance that each leaf, left to right, holds the prize (Theorem 17).

    >>> from noisyviz import parse_view
    >>> leaf_posterior(parse_view("1/10"), p=0.25)
    array([0.9, 0.1])
    """
    noise = float(exact_noise(p))
    view = view.explicit()
    scores = leaf_scores(view.tree, view.labels)
    lowest, highest = int(scores.min()), int(scores.max())
    # Many leaves share few scores, so look the powers up, as algorithm A2 does.
    likelihood = relative_likelihood(np.arange(lowest, highest + 1), noise).take(scores - lowest)
    likelihood /= likelihood.sum()
    return likelihood


def branch_posterior(view: AnyView, p: Noise) -> Floats:
    """The chance that the prize lies below each child of the root (Theorem 6).

    >>> from noisyviz import parse_view
    >>> branch_posterior(parse_view("0/10/0011"), p=0.25)
    array([0.5, 0.5])
    """
    return np.array(exact_shares(branch_weights(view), exact_noise(p)), dtype=float)


def exact_shares(parts: list[Weights], p: Fraction) -> list[Fraction]:
    """The posteriors of groups of leaves that together make up the tree."""
    scores = combined(parts)
    lowest, highest = min(scores), max(scores)
    # r = right/wrong. Clearing the denominators leaves integers, even where r is 0 or infinite.
    wrong, right = p.numerator, p.denominator - p.numerator
    likelihood = {score: right ** (score - lowest) * wrong ** (highest - score) for score in scores}
    masses = [sum(count * likelihood[score] for score, count in part.items()) for part in parts]
    total = sum(masses)
    return [Fraction(mass, total) for mass in masses]


def posterior_table(groups: list[Weights], whole: Weights, noises: Floats) -> Floats:
    """The posterior of each group of leaves (rows) at each noise (columns)."""
    scores = sorted(whole)
    counts = np.array(
        [[group.get(score, 0) for score in scores] for group in [whole, *groups]], float
    )
    masses = counts @ relative_likelihood(np.array(scores)[:, None], noises)
    return np.asarray(masses[1:] / masses[0])
