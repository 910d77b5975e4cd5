"""The rules that extend the paper's, which is one prize and independent errors.

`inference/sticky.py` and `inference/wins.py` say what can be inferred under each.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.noise import Noise, as_sensor, exact_noise
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.view import View

# (√5 − 1)/2. With it as the prior, a duel of even depth stays open however deep it is (Pearl).
OPEN_DUEL = Fraction(618, 1000)


@dataclass(frozen=True)
class Sticky:
    """One prize. A label copies its parent's wrongness with this chance, or else errs afresh."""

    stickiness: Fraction

    # What a node is worth, from its children: the chance that the prize is below it.
    turns = (np.add,)

    @classmethod
    def of(cls, stickiness: Noise | str) -> "Sticky":
        return cls(exact_noise(stickiness, "The stickiness"))

    def check(self, view: View) -> None:
        if view.noises or view.labels.min() == UNOBSERVED:
            has = "a label with its own error rate" if view.noises else "an unobserved node"
            raise InputError(
                f"Sticky errors need every label read at the one noise p, but this tree has {has}."
            )


@dataclass(frozen=True)
class Wins:
    """Each leaf is a win with chance `prior`. A second player moves by turns, and wants a loss."""

    players: int
    prior: Fraction

    @classmethod
    def of(cls, players: int, prior: Noise | str) -> "Wins":
        if (chance := exact_noise(prior, "The prior")) in (0, 1):
            raise InputError(f"A prior of {chance} settles every leaf. Give one between 0 and 1.")
        return cls(whole_number(players, "The number of players", 1, 2), chance)

    @property
    def turns(self) -> tuple[np.ufunc, ...]:
        """What a node is worth, from its children. True labels follow the same way."""
        return (np.maximum, np.minimum)[: self.players]

    def check(self, view: View) -> None:
        if view.priors:
            raise InputError(
                "Prior weights say where a single prize is likely to be, so they mean nothing "
                "where any leaf can win. Remove them from this tree."
            )
        if any({*as_sensor(own)} & {0, 1} for own in view.noises.values()):
            raise InputError(
                "Where any leaf can win, no label may be certain. Use a rate such as 0.001 for 0."
            )


Rule: TypeAlias = Sticky | Wins


def open_duel(depth: int) -> Wins:
    """Two players, with the prior that leaves both a chance."""
    return Wins(2, 1 - OPEN_DUEL if depth % 2 else OPEN_DUEL)


def sticky_rule(stickiness: Noise) -> Sticky | None:
    """None for a stickiness of 0, which is the paper's rule."""
    if type(stickiness) is int and not stickiness:  # The default, in a call that must be quick.
        return None
    rule = Sticky.of(stickiness)
    return rule if rule.stickiness else None


@lru_cache(maxsize=1024)
def short_chance(chance: Noise) -> Fraction:
    """The nearest fraction with a denominator of up to a million, so exact work stays quick."""
    return exact_noise(chance).limit_denominator(10**6)
