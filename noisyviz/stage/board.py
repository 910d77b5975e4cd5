"""A board stands in for the tree: evidence in a row, over prior × likelihood → posterior.

Its hypotheses are not sides of a tree, so they take the series colours.
"""

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.stage.parts import Hypothesis, packed
from noisyviz.stage.percentages import percentage, percentages
from noisyviz.stage.sides import series_colour
from noisyviz.stage.words import TIE, from_log


def colour_of(best: tuple[int, ...]) -> str:
    return series_colour(best[0]) if len(best) == 1 else TIE


def bayes_table(
    names: list[str], prior: list[float], log_likelihoods: Floats, posteriors: Floats
) -> list[Hypothesis]:
    """Likelihood bars are drawn next to the largest."""
    with np.errstate(invalid="ignore"):
        relative = np.nan_to_num(np.exp(log_likelihoods - log_likelihoods.max(axis=0)))
    return [
        Hypothesis(
            name,
            colour_of((row,)),
            [
                (packed(np.array([prior[row]])), [percentage(prior[row])]),
                (packed(relative[row]), list(map(from_log, log_likelihoods[row]))),
                (packed(posteriors[row]), percentages(posteriors[row])),
            ],
        )
        for row, name in enumerate(names)
    ]
