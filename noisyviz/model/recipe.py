"""How a user came by a view: drawn or dealt, with a prize placed and labels changed by hand."""

from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.model.dealing import Deal, deal
from noisyviz.model.tree import Path
from noisyviz.model.view import View


@dataclass(frozen=True)
class Dealt:
    depth: int
    noise: float
    seed: int


@dataclass(frozen=True)
class Recipe:
    """`edits` fixes labels at a value, so they stay as set when the true noise changes."""

    source: View | Dealt
    placed_prize: Path | None = None
    edits: frozenset[tuple[Path, int]] = frozenset()

    @property
    def view(self) -> View:
        return _edited(self._unedited, self.edits)

    @property
    def prize(self) -> Path | None:
        """A drawn view has no prize, and so no true labels, until the user places one."""
        if isinstance(self.source, View):
            return self.placed_prize
        return _deal(self.source, self.placed_prize).prize

    @property
    def _unedited(self) -> View:
        if isinstance(self.source, View):
            return self.source
        return _deal(self.source, self.placed_prize).view

    def toggled(self, path: Path) -> "Recipe":
        label = 1 - self.view.label(path)
        edits = self.edits - {(path, 1 - label)}
        if label != self._unedited.label(path):
            edits |= {(path, label)}
        return replace(self, edits=edits)


# Recipes pile up in undo histories, so they hold no arrays of their own.
@lru_cache(maxsize=64)
def _deal(source: Dealt, prize: Path | None) -> Deal:
    return deal(source.depth, source.noise, source.seed, prize)


@lru_cache(maxsize=64)
def _edited(view: View, edits: frozenset[tuple[Path, int]]) -> View:
    labels = view.labels.copy()
    for path, label in edits:
        labels[view.tree.index(path)] = label
    return View(view.tree, labels)
