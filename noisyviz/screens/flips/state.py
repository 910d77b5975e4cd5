"""Flips' state, its link, and its events: pure functions from state to state."""

from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.formats.fields import (
    NOISE,
    ZOOM,
    Field,
    Link,
    PartlyReadError,
    field,
    one_of,
    page_view,
)
from noisyviz.formats.levels import format_view
from noisyviz.formats.recipe import Recipe
from noisyviz.formats.requests import requested_polynomial
from noisyviz.model.errors import InputError
from noisyviz.model.paper.theorem_14 import Construction, build
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View
from noisyviz.screens.flips.puzzles import PUZZLES
from noisyviz.stage.parts import Json

# Each kind of request, and the example that it opens on.
EXAMPLES = {"flips": "2", "at": "0.1, 1/3", "polynomial": "2, -3, 1", "puzzle": "once"}


@dataclass(frozen=True)
class State:
    kind: str = "flips"
    request: str = EXAMPLES["flips"]
    attempt: View | None = None  # the tree so far, in a puzzle
    p: float = 0.3
    zoom: Path = ()
    is_unfolded: bool = False
    shelf: tuple["State", ...] = ()  # other kinds and puzzles

    @property
    def construction(self) -> Construction:
        return _built(self.kind, self.request)

    @property
    def view(self) -> AnyView:
        return self.attempt or self.construction.view


@lru_cache(maxsize=64)
def _built(kind: str, request: str) -> Construction:
    return build(requested_polynomial(kind, request))


def ask(state: State, kind: str, request: str) -> State:
    attempt = PUZZLES[one_of(request, PUZZLES)].start if kind == "puzzle" else None
    if not attempt:
        _built(kind, request)  # It raises if the request cannot be met.
    return replace(state, kind=kind, request=request, attempt=attempt, zoom=())


def switch(state: State, kind: str, puzzle: str | None = None) -> State:
    """Go to another kind of request, or another puzzle, as it was left."""

    def is_like(each: State, kind: str, request: str | None) -> bool:
        return each.kind == kind and (kind != "puzzle" or request in (None, each.request))

    others = (each for each in state.shelf if not is_like(each, state.kind, state.request))
    shelf = (replace(state, shelf=()), *others)
    left = next((each for each in shelf if is_like(each, kind, puzzle)), None)
    return replace(left or ask(state, kind, puzzle or EXAMPLES[kind]), shelf=shelf)


def on_stage(state: State, event: Json) -> State:
    match event:
        case {"type": "node", "path": path} if state.attempt and len(path) <= state.attempt.depth:
            return replace(state, attempt=Recipe(state.attempt).toggled(tuple(path)).view)
        case {"type": "zoom", "path": path} if len(path) < state.view.depth:
            return replace(state, zoom=tuple(path))
        case {"type": "restart"}:
            return ask(state, state.kind, state.request)
        case {"type": "spine"} if not state.attempt:
            return replace(state, zoom=_tallest_spine(state.construction))
    return state


def _tallest_spine(built: Construction) -> Path:
    """It stands first on its side."""
    height = max(built.copies, default=1)
    side = int(built.copies.get(height, 0) < 0)
    return (side, *[0] * (built.view.depth - height))[: built.view.depth - 1]


def _read_request(state: State, link: Link) -> State:
    (kind, request), *others = link.items()
    if others:
        message = f"Only its “{kind}” is used. Ask for one thing at a time."
        raise PartlyReadError(message, ask(state, kind, request))
    return ask(state, kind, request)


def _attempt(text: str, state: State) -> View:
    attempt = page_view(text)
    if not state.attempt or attempt.depth != state.attempt.depth:
        raise InputError("A view belongs with a puzzle of the same depth.")
    return attempt


FIELDS = [
    Field(
        tuple(EXAMPLES),
        _read_request,
        lambda state: {state.kind: state.request},
        "The link's request cannot be met.",
    ),
    field("view", _attempt, "attempt", format_view),
    NOISE,
    ZOOM,
]
