"""Explore's state, and its events: pure functions from state to state."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVarTuple

from noisyviz.formats.fields import page_view
from noisyviz.formats.gallery import Exhibit
from noisyviz.formats.link import Screen, switched
from noisyviz.model.dealing import LEAST_FLIPPING_DEPTH, MAX_SEED, deal_flipping
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.recipe import Dealt, Recipe
from noisyviz.model.tree import Path
from noisyviz.stage.steps import Json

Arguments = TypeVarTuple("Arguments")

UNDO_LIMIT = 100
USUAL_NOISE = 0.3


@dataclass(frozen=True)
class State:
    """`screen` is what the link holds. The rest lasts for the visit."""

    screen: Screen = field(default_factory=Screen)
    past: tuple[Screen, ...] = ()
    future: tuple[Screen, ...] = ()
    placing_prize: bool = False
    notice: str = ""
    refused: bool = False

    @property
    def recipe(self) -> Recipe:
        return self.screen.recipe


def apply(
    state: State, event: Callable[[State, *Arguments], State], *arguments: *Arguments
) -> State:
    """An event that is refused changes nothing but the notice."""
    try:
        return event(replace(state, notice="", refused=False), *arguments)
    except InputError as error:
        return replace(state, notice=str(error), refused=True)


def show(state: State, screen: Screen) -> State:
    """Move to another screen. A change of tree can be undone."""
    if screen.recipe == state.recipe:
        return replace(state, screen=screen)
    past = (*state.past, state.screen)[-UNDO_LIMIT:]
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


def _same_tree(state: State, recipe: Recipe) -> State:
    return show(state, replace(state.screen, recipe=recipe))


def pick(state: State, exhibit: Exhibit) -> State:
    return _new_tree(state, Recipe(exhibit.view), exhibit.p)


def paste(state: State, text: str) -> State:
    return _new_tree(state, Recipe(page_view(text)), state.screen.p)


def deal(state: State, depth: int, noise: float, seed: int | str) -> State:
    dealt = Dealt(depth, noise, whole_number(seed, "The seed", 0, MAX_SEED))
    return _new_tree(state, Recipe(dealt), noise)


def find_flip(state: State, seed: int) -> State:
    """Search at the depth and true noise of the tree on screen."""
    source = state.recipe.source
    noise = source.noise if isinstance(source, Dealt) else USUAL_NOISE
    depth = max(source.depth, LEAST_FLIPPING_DEPTH)
    found = deal(state, depth, noise, deal_flipping(depth, noise, seed).seed)
    if depth == source.depth:
        return found
    return replace(found, notice=f"No tree of depth {source.depth} flips; here is one of {depth}.")


def corrupt(state: State, seed: int) -> State:
    """Keep the prize, and corrupt its true labels with new draws."""
    recipe = state.recipe
    if isinstance(recipe.source, Dealt):
        return _same_tree(state, Recipe(replace(recipe.source, seed=seed), recipe.prize))
    # The assumed noise becomes the true noise, unless that would leave nothing to see.
    noise = round(state.screen.p, 2) or USUAL_NOISE
    dealt = Recipe(Dealt(recipe.source.depth, noise, seed), recipe.prize)
    return show(state, replace(state.screen, recipe=dealt, p=noise))


def set_true_noise(state: State, noise: float) -> State:
    source = state.recipe.source
    if not isinstance(source, Dealt):
        return state
    return _same_tree(state, replace(state.recipe, source=replace(source, noise=noise)))


def switch(state: State, name: str, on: bool) -> State:
    return show(state, switched(state.screen, name, on))


def click_node(state: State, path: Path) -> State:
    if state.placing_prize:
        if state.recipe.view.child_count(path):
            raise InputError("The prize hides at a leaf. Click one in the bottom row, or zoom in.")
        placed = _same_tree(state, replace(state.recipe, placed_prize=path))
        return switch(replace(placed, placing_prize=False), "truth", True)
    toggled = _same_tree(state, state.recipe.toggled(path))
    if path:
        return toggled
    return replace(toggled, notice="The root is on every path, so its label changes no posterior.")


def on_stage(state: State, event: Json) -> State:
    """Apply one of the stage's reports."""
    match event:
        case {"type": "node", "path": path}:
            return click_node(state, tuple(path))
        case {"type": "zoom", "path": path} if state.recipe.view.child_count(tuple(path)):
            return show(state, replace(state.screen, zoom=tuple(path)))
        case {"type": "slide", "value": p} if 0 <= p <= 0.5:
            return show(state, replace(state.screen, p=float(p)))
        case {"type": "prize"}:
            return replace(state, placing_prize=not state.placing_prize)
        case {"type": "undo"}:
            return undo(state)
        case {"type": "redo"}:
            return redo(state)
    return state
