"""Explore's state, and its events: pure functions from state to state."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVarTuple

from noisyviz.formats.fields import with_a_choice
from noisyviz.formats.files import read_file, read_text
from noisyviz.formats.gallery import Exhibit
from noisyviz.formats.limits import PAGE
from noisyviz.formats.link import Screen, switched
from noisyviz.formats.recipe import Dealt, Recipe, shape_of
from noisyviz.formats.rows import Document
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.flips.search import LEAST_FLIPPING_DEPTH, deal_flipping
from noisyviz.model.trees.dealing import MAX_SEED, uneven_tree
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View

Arguments = TypeVarTuple("Arguments")

UNDO_LIMIT = 100
UNDO_NODES = 10**6
USUAL_NOISE = 0.3


class Snapshot(NamedTuple):
    """The stage saves itself each time that the number changes."""

    kind: str
    number: int


@dataclass(frozen=True)
class State:
    """`screen` is what the link holds. The rest lasts for the visit."""

    screen: Screen = field(default_factory=Screen)
    past: tuple[Screen, ...] = ()
    future: tuple[Screen, ...] = ()
    placing_prize: bool = False
    selected: Path | None = None  # None while the editor is closed
    draft: str | None = None  # typed in the Open menu, and not yet shown
    notice: str = ""
    refused: bool = False
    refused_field: tuple[Path, str] | None = None
    snapshot: Snapshot | None = None
    notes: tuple[Recipe, tuple[str, ...]] | None = None  # a file's tree, and how it was read

    @property
    def recipe(self) -> Recipe:
        return self.screen.recipe

    @property
    def file_notes(self) -> str:
        """They stay in sight for as long as that tree does."""
        return " ".join(self.notes[1]) if self.notes and self.notes[0] == self.recipe else ""


def apply(
    state: State, event: Callable[[State, *Arguments], State], *arguments: *Arguments
) -> State:
    """An event that is refused changes nothing but the notice."""
    try:
        return event(replace(state, notice="", refused=False, refused_field=None), *arguments)
    except InputError as error:
        return replace(state, notice=str(error), refused=True)


def show(state: State, screen: Screen) -> State:
    """Move to another screen. A change of tree can be undone."""
    if screen.recipe == state.recipe:
        return replace(state, screen=screen)
    # Each edit of a drawn tree's shape is a whole new tree, so a large one has fewer steps.
    view = screen.recipe.checked().view
    steps = UNDO_LIMIT if view.is_plain else min(UNDO_LIMIT, UNDO_NODES // view.tree.size)
    past = (*state.past, state.screen)[-steps:]
    return replace(state, screen=screen, past=past, future=(), placing_prize=False)


def undo(state: State) -> State:
    if not state.past:
        return state
    moved = replace(state, past=state.past[:-1], future=(state.screen, *state.future))
    return _restore(moved, state.past[-1])


def redo(state: State) -> State:
    if not state.future:
        return state
    moved = replace(state, past=(*state.past, state.screen), future=state.future[1:])
    return _restore(moved, state.future[0])


def _restore(state: State, then: Screen) -> State:
    """The tree comes back as it was seen. What is hidden or folded away stays so."""
    screen = replace(state.screen, recipe=then.recipe, p=then.p, zoom=then.zoom, truth=then.truth)
    return replace(state, screen=screen)


def _new_tree(state: State, recipe: Recipe, p: float) -> State:
    return show(state, replace(state.screen, recipe=recipe, p=p, zoom=(), truth=False))


def same_tree(state: State, recipe: Recipe) -> State:
    return show(state, replace(state.screen, recipe=recipe))


def pick(state: State, exhibit: Exhibit) -> State:
    return _new_tree(state, Recipe(exhibit.view), exhibit.p)


def take_up(state: State, view: View, p: float) -> State:
    if view == state.recipe.view:
        return state
    notice = "This is the tree from the last page. Undo brings back the one before."
    return replace(_new_tree(state, Recipe(view), p), notice=notice)


def paste(state: State, text: str) -> State:
    return replace(_opened(state, read_text(text, PAGE)), draft=None)


def keep_draft(state: State, text: str) -> State:
    return replace(state, draft=text)


def open_file(state: State, contents: bytes) -> State:
    return _opened(state, read_file(contents, PAGE))


def _opened(state: State, document: Document) -> State:
    view, p, prize, notes = document
    if p is not None and p > 0.5:
        raise InputError(f"The slider stops at 0.5, but this file's p is {p}.")
    recipe = Recipe(with_a_choice(view), prize)
    opened = _new_tree(state, recipe, state.screen.p if p is None else float(p))
    return replace(opened, notes=(recipe, notes))


def deal(state: State, depth: int, noise: float, seed: int | str, uneven: bool = False) -> State:
    number = whole_number(seed, "The seed", 0, MAX_SEED)
    tree = uneven_tree(depth, number) if uneven else None
    shape = shape_of(View(tree, [0] * tree.size)) if tree else depth
    return _new_tree(state, Recipe(Dealt(shape, noise, number)), noise)


def find_flip(state: State, seed: int) -> State:
    """Search with the shape and true noise of the tree on screen."""
    source, view = state.recipe.source, state.recipe.view
    noise = source.noise if isinstance(source, Dealt) else USUAL_NOISE
    is_shallow = view.is_plain and view.depth < LEAST_FLIPPING_DEPTH
    shape = LEAST_FLIPPING_DEPTH if is_shallow else shape_of(view)
    dealt = Dealt(shape, noise, deal_flipping(shape, noise, seed).seed)
    notice = f"No tree of depth {view.depth} flips; here is one of {shape}." if is_shallow else ""
    return replace(_new_tree(state, Recipe(dealt), noise), notice=notice)


def corrupt(state: State, seed: int) -> State:
    """Keep the prize, and corrupt its true labels with new draws."""
    recipe = state.recipe
    if isinstance(recipe.source, Dealt):
        return same_tree(state, Recipe(replace(recipe.source, seed=seed), recipe.prize))
    # The assumed noise becomes the true noise, unless that would leave nothing to see.
    noise = round(state.screen.p, 2) or USUAL_NOISE
    dealt = Recipe(Dealt(shape_of(recipe.view), noise, seed), recipe.prize)
    return show(state, replace(state.screen, recipe=dealt, p=noise))


def set_true_noise(state: State, noise: float) -> State:
    source = state.recipe.source
    if not isinstance(source, Dealt):
        return state
    return same_tree(state, replace(state.recipe, source=replace(source, noise=noise)))


def switch(state: State, name: str, on: bool) -> State:
    return show(state, switched(state.screen, name, on))


def take_snapshot(state: State, kind: str) -> State:
    number = state.snapshot.number + 1 if state.snapshot else 1
    return replace(state, snapshot=Snapshot(kind, number), selected=None, placing_prize=False)
