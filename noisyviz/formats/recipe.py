"""How a user came by a view: drawn or dealt, with a prize placed and labels changed by hand."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.errors import InputError
from noisyviz.model.trees.dealing import deal, deal_wins
from noisyviz.model.trees.rules import Rule, Wins
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View


@dataclass(frozen=True)
class Dealt:
    """`shape` is a complete binary tree's depth, or a view that lends all but its labels."""

    shape: int | View
    noise: float
    seed: int
    rule: Rule | None = None  # the true one, whatever is assumed


@dataclass(frozen=True)
class Recipe:
    """`edits` fixes labels at a value, so they stay as set when the true noise changes."""

    source: View | Dealt
    placed_prize: Path | None = None
    edits: frozenset[tuple[Path, int]] = frozenset()
    true_labels: str = ""  # of a drawn view with any number of wins, as digits in level order

    @property
    def view(self) -> View:
        return _edited(self._unedited, self.edits) if self.edits else self._unedited

    @property
    def prize(self) -> Path | None:
        """A drawn view has none until the user places one, and none stays where it is ruled out."""
        prize = self.placed_prize
        if isinstance(self.source, Dealt):
            prize = _deal(self.source, self.placed_prize).prize
        return prize if prize is not None and self.view.weights(prize) else None

    @property
    def wins(self) -> Integers | None:
        """The true labels of a tree with any number of wins, and so no one prize."""
        if isinstance(self.source, Dealt):
            return _deal(self.source, self.placed_prize).wins
        return np.array(list(map(int, self.true_labels))) if self.true_labels else None

    @property
    def has_truth(self) -> bool:
        return self.prize is not None or self.wins is not None

    @property
    def _unedited(self) -> View:
        if isinstance(self.source, View):
            return self.source
        return _deal(self.source, self.placed_prize).view

    def checked(self) -> "Recipe":
        """Making the view is what finds certain labels that contradict each other."""
        _ = self.view
        return self

    def toggled(self, path: Path) -> "Recipe":
        """An unobserved node comes to show 1."""
        label = int(self.view.label(path) != 1)
        edits = self.edits - {(path, 1 - label)}
        if label != self._unedited.label(path):
            edits |= {(path, label)}
        return replace(self, edits=edits)


def spell_truth(labels: Integers | None) -> str:
    return "" if labels is None else "".join(map(str, labels.tolist()))


def read_truth(text: str, view: View) -> str:
    if len(text) != view.tree.size or not {*text} <= {"0", "1"}:
        raise InputError(f"“true_labels” needs a 0 or a 1 for each of {view.tree.size:,} nodes.")
    return text


def shape_of(view: View) -> int | View:
    """The least that deals another view like this one."""
    return view.depth if view.is_bare else view


def labelled(view: View, edits: frozenset[tuple[Path, int]]) -> View:
    labels = view.labels.copy()
    for path, label in edits:
        labels[view.tree.index(path)] = label
    return view.relabelled(labels)


class _Made(NamedTuple):
    view: View
    wins: Integers | None = None
    prize: Path | None = None


# Recipes pile up in undo histories, so they hold no arrays of their own.
@lru_cache(maxsize=32)
def _deal(source: Dealt, prize: Path | None) -> _Made:
    shape, noise, seed, rule = source.shape, source.noise, source.seed, source.rule
    if isinstance(rule, Wins):
        return _Made(*deal_wins(shape, noise, seed, rule))
    dealt = deal(shape, noise, seed, prize, stickiness=rule.stickiness if rule else 0)
    return _Made(dealt.view, prize=dealt.prize)


_edited = lru_cache(maxsize=8)(labelled)
