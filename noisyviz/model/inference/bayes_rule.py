"""Theorem 17 as it reads: prior × likelihood, normalised. Exact, slow, and here to be read."""

from collections import Counter
from fractions import Fraction
from itertools import count
from math import prod

from noisyviz.model.noise import as_sensor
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
    return Fraction(prod(chance**times for chance, times in label_chances(view, prize, p).items()))


def label_chances(view: View, prize: Path, p: Fraction) -> Counter[Fraction]:
    """With the prize at that leaf, the chance of each label seen, and how many have that chance."""
    truth, chances = true_labels(view.tree, prize).tolist(), Counter[Fraction]()
    kinds = Counter(zip(truth, view.labels.tolist(), map(view.noises.get, count()), strict=False))
    for (true, label, own), times in kinds.items():
        if label != UNOBSERVED:
            miss, false_alarm = as_sensor(p if own is None else own)
            noise = miss if true else false_alarm
            chances[1 - noise if label == true else noise] += times
    return chances
