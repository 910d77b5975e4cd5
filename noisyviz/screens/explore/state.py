"""Explore's state, and its events: pure functions from state to state."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from noisyviz.formats.fields import with_a_choice
from noisyviz.formats.files import read_file, read_text
from noisyviz.formats.gallery import Exhibit
from noisyviz.formats.limits import PAGE
from noisyviz.formats.link import Shown
from noisyviz.formats.recipe import Dealt, Recipe, shape_of
from noisyviz.formats.rows import Document
from noisyviz.formats.rule import STICKY, named_rule
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.flips.search import LEAST_FLIPPING_DEPTH, deal_flipping
from noisyviz.model.trees.dealing import MAX_SEED, uneven_tree
from noisyviz.model.trees.rules import Sticky
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.screens.screen import set_noise

UNDO_LIMIT = 100
UNDO_NODES = 10**6
USUAL_NOISE = 0.3


class Refused(NamedTuple):
    """A value typed in the editor. It stays until another is typed, or the editor closes."""

    path: Path
    field: str
    text: str
    message: str


@dataclass(frozen=True)
class State(Shown):
    """The link holds what is in `Shown`. The rest lasts for the visit."""

    past: tuple[Shown, ...] = ()
    future: tuple[Shown, ...] = ()
    placing_prize: bool = False
    supposed: tuple[View, Path] | None = None  # the leaf that was clicked in the working
    selected: Path | None = None  # None while the editor is closed
    refused: Refused | None = None
    draft: str | None = None  # typed in the Open menu, and not yet shown
    # About this tree, until it changes: a line on the stage, and how its file was read.
    notice: str = ""
    notes: tuple[str, ...] = ()

    @property
    def shows_all(self) -> bool:
        return self.posteriors and self.verdict

    @property
    def drags_stickiness(self) -> bool:
        return isinstance(self.rule, Sticky) and not self.drags_noise

    @property
    def is_stepping(self) -> bool:
        return self.shows_all and self.step > 0 and not self.rule

    @property
    def is_replaying(self) -> bool:
        return self.replay > 0 and self.can_replay

    @property
    def can_replay(self) -> bool:
        source = self.recipe.source
        return isinstance(source, Dealt) and not source.rule and self.recipe.prize is not None

    @property
    def for_undo(self) -> Shown:
        return Shown(self.recipe, self.p, self.zoom, self.truth, rule=self.rule)


def show(state: State, recipe: Recipe, **changes: Any) -> State:
    """Move to another tree, which can be undone."""
    if recipe == state.recipe:
        return replace(state, **changes)
    # Each edit of a drawn tree's shape is a whole new tree, so a large one has fewer steps.
    view = recipe.checked().view
    steps = UNDO_LIMIT if view.is_plain else min(UNDO_LIMIT, UNDO_NODES // view.tree.size)
    past = (*state.past, state.for_undo)[-steps:]
    moved = replace(
        state, recipe=recipe, past=past, future=(), placing_prize=False, notice="", notes=()
    )
    return replace(moved, **changes)


def changed(state: State, recipe: Recipe, **changes: Any) -> State:
    """The same tree, edited."""
    after = show(state, recipe, **changes)
    if state.recipe.has_truth and not recipe.has_truth:
        lost = "That leaves the prize no place, so it is" if state.recipe.prize else "The truth is"
        return replace(after, notice=f"{lost} gone. Undo brings it back.")
    return after


def undo(state: State) -> State:
    if not state.past:
        return state
    moved = replace(state, past=state.past[:-1], future=(state.for_undo, *state.future))
    return _restore(moved, state.past[-1])


def redo(state: State) -> State:
    if not state.future:
        return state
    moved = replace(state, past=(*state.past, state.for_undo), future=state.future[1:])
    return _restore(moved, state.future[0])


def _restore(state: State, then: Shown) -> State:
    """The tree comes back as it was seen. What is hidden or folded away stays so."""
    back = replace(state, recipe=then.recipe, p=then.p, zoom=then.zoom, truth=then.truth)
    return replace(back, rule=then.rule, notice="", notes=(), refused=None)


def _new_tree(state: State, recipe: Recipe, p: float, **changes: Any) -> State:
    return show(state, recipe, p=p, zoom=(), truth=False, refused=None, replay=0, **changes)


def pick(state: State, exhibit: Exhibit) -> State:
    return _new_tree(state, Recipe(exhibit.view), exhibit.p, rule=None)


def paste(state: State, text: str) -> State:
    return replace(_opened(state, read_text(text, PAGE)), draft=None)


def open_file(state: State, contents: bytes) -> State:
    return _opened(state, read_file(contents, PAGE))


def _opened(state: State, document: Document) -> State:
    view, p, prize, notes, rule, true_labels = document
    if p is not None and p > 0.5:
        raise InputError(f"The slider stops at 0.5, but this file's p is {p}.")
    recipe = Recipe(with_a_choice(view), prize, true_labels=true_labels)
    return _new_tree(state, recipe, state.p if p is None else float(p), notes=notes, rule=rule)


def deal(state: State, depth: int, noise: float, seed: int | str, uneven: bool = False) -> State:
    """Under the rule that is assumed. The true noise becomes the assumed one."""
    number = whole_number(seed, "The seed", 0, MAX_SEED)
    tree = uneven_tree(depth, number) if uneven else None
    shape = shape_of(View(tree, [0] * tree.size)) if tree else depth
    return _new_tree(state, Recipe(Dealt(shape, noise, number, state.rule)), noise)


def find_flip(state: State, seed: int) -> State:
    """Search with the shape and true noise of the tree on screen."""
    source, view = state.recipe.source, state.view
    noise = source.noise if isinstance(source, Dealt) else USUAL_NOISE
    is_shallow = view.is_plain and view.depth < LEAST_FLIPPING_DEPTH
    shape = LEAST_FLIPPING_DEPTH if is_shallow else shape_of(view)
    dealt = Dealt(shape, noise, deal_flipping(shape, noise, seed).seed)
    notice = f"No tree of depth {view.depth} flips; here is one of {shape}." if is_shallow else ""
    return _new_tree(state, Recipe(dealt), noise, notice=notice)


def corrupt(state: State, seed: int) -> State:
    """Keep the prize, and corrupt its true labels with new draws."""
    recipe = state.recipe
    if isinstance(recipe.source, Dealt):
        return show(state, Recipe(replace(recipe.source, seed=seed), recipe.prize))
    # The assumed noise becomes the true noise, unless that would leave nothing to see.
    noise = round(state.p, 2) or USUAL_NOISE
    dealt = Dealt(shape_of(state.view), noise, seed, state.rule)
    return show(state, Recipe(dealt, recipe.prize), p=noise)


def on_slide(state: State, value: float) -> State:
    if state.drags_stickiness:
        return replace(state, rule=named_rule(STICKY, value))
    return set_noise(state, value)


def set_true_noise(state: State, noise: float) -> State:
    source = state.recipe.source
    if not isinstance(source, Dealt):
        return state
    return show(state, replace(state.recipe, source=replace(source, noise=noise)))
