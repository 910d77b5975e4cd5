"""Where the prize is, given a view: prior × likelihood, normalised.

That product is proportional to a leaf's weight, factor × r^score. At p = 0 and p = 1, where most
views are impossible, these functions give the limit.
"""

from fractions import Fraction
from math import exp

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.sticky import sticky_posterior
from noisyviz.model.logarithms import log_of, log_power, normalised
from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.trees.rules import sticky_rule
from noisyviz.model.trees.view import AnyView, branch_count, branch_weights, checked_view
from noisyviz.model.trees.weights import Factor, Weights


def relative_likelihood(scores: Integers, p: float | Floats) -> Floats:
    """r^score, scaled so that the largest value is 1.

    Only a ratio of at most 1 is raised to a power, so nothing overflows and no total is 0.
    """
    ratio, behind = _ratio_and_powers(scores, p)
    with np.errstate(under="ignore"):
        return np.asarray(ratio**behind)


def _ratio_and_powers(scores: Integers, p: float | Floats) -> tuple[Floats, Integers]:
    ratio = np.minimum(p, 1 - p) / np.maximum(p, 1 - p)
    return ratio, np.where(p <= 0.5, scores.max() - scores, scores - scores.min())


def _shares(log_factors: Floats, scores: Integers, p: float | Floats) -> Floats:
    """factor × r^score down each column, normalised in logarithms: a factor may be of any size."""
    ratio, behind = _ratio_and_powers(scores, p)
    return normalised(log_factors + log_power(ratio, behind))


def leaf_posterior(view: AnyView, p: Noise, *, stickiness: Noise = 0) -> Floats:
    """The chance that each leaf, left to right, holds the prize (Theorem 17).

    >>> from noisyviz import parse_view
    >>> leaf_posterior(parse_view("1/10"), p=0.25)
    array([0.9, 0.1])
    """
    view = checked_view(view).explicit()
    if rule := sticky_rule(stickiness):
        rule.check(view)
        priors = view.evidence.log_factors if view.priors else 0
        return sticky_posterior(view.tree, view.labels, exact_noise(p), rule.stickiness, priors)
    noise, evidence = float(exact_noise(p)), view.evidence
    scores = evidence.scores
    if evidence.has_factors:
        possible, chances = evidence.log_factors > -np.inf, np.zeros(len(scores))
        chances[possible] = _shares(evidence.log_factors[possible], scores[possible], noise)
        return chances
    lowest, highest = int(scores.min()), int(scores.max())
    # Many leaves share few scores, so look the powers up, as algorithm A2 does.
    likelihood = relative_likelihood(np.arange(lowest, highest + 1), noise).take(scores - lowest)
    likelihood /= likelihood.sum()
    return likelihood


def branch_posterior(view: AnyView, p: Noise, *, stickiness: Noise = 0) -> Floats:
    """The chance that the prize lies below each child of the root (Theorem 6).

    >>> from noisyviz import parse_view
    >>> branch_posterior(parse_view("0/10/0011"), p=0.25)
    array([0.5, 0.5])
    """
    if checked_view(view).is_plain and not sticky_rule(stickiness):
        return np.array(exact_shares(branch_weights(view), exact_noise(p)), dtype=float)
    branch_count(view)
    totals = view.explicit().tree.by_branch(leaf_posterior(view, p, stickiness=stickiness))
    return np.asarray(totals / totals.sum())


def exact_masses(parts: list[Weights], p: Fraction) -> list[Factor]:
    """What each group of leaves weighs, up to a common factor."""
    scores = {score for part in parts for score in part}
    lowest, highest = min(scores, default=0), max(scores, default=0)
    # r = right/wrong. Clearing the denominators leaves integers, even where r is 0 or infinite.
    wrong, right = p.numerator, p.denominator - p.numerator
    power: dict[int, int] = {s: right ** (s - lowest) * wrong ** (highest - s) for s in scores}
    return [sum(factor * power[score] for score, factor in part.items()) for part in parts]


def exact_shares(parts: list[Weights], p: Fraction) -> list[Fraction]:
    """The posteriors of groups of leaves that together make up the tree."""
    masses = exact_masses(parts, p)
    total = sum(masses)
    return [Fraction(mass, total) for mass in masses]


def posterior_table(groups: list[Weights], whole: Weights, noises: Floats) -> Floats:
    """The posterior of each group of leaves (rows) at each noise (columns)."""
    logs = {score: log_of(factor) for score, factor in whole.items()}
    by_score = _shares(
        np.array(list(logs.values()))[:, None], np.array(list(logs))[:, None], noises
    )
    parts_of_each_score = [
        [exp(log_of(group[score]) - log) if score in group else 0 for score, log in logs.items()]
        for group in groups
    ]
    return np.asarray(np.array(parts_of_each_score) @ by_score)
