"""Theorem 17 as it reads: prior × likelihood, normalised. Exact, slow, and here to be read."""

from fractions import Fraction
from math import prod

from noisyviz.model.trees.dealing import true_labels
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View


def theorem_17(view: View, p: Fraction) -> list[Fraction]:
    """The chance that each leaf holds the prize. `leaf_posterior` gives the same in floats.

    >>> from noisyviz import parse_view
    >>> theorem_17(parse_view("1/10"), p=Fraction(1, 4))
    [Fraction(9, 10), Fraction(1, 10)]
    """
    leaves = view.tree.leaf_paths()
    joint = [view.details(leaf).prior * likelihood(view, leaf, p) for leaf in leaves]
    return [each / sum(joint) for each in joint]


def likelihood(view: View, prize: Path, p: Fraction) -> Fraction:
    """The chance of seeing these labels if the prize is at that leaf."""
    truth, chances = true_labels(view.tree, prize), []
    for node, label in enumerate(view.labels):
        if label != UNOBSERVED:
            noise = view.noises.get(node, p)
            chances.append(1 - noise if label == truth[node] else noise)
    return Fraction(prod(chances))
