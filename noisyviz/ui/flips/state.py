"""Flips' state, its link, and its events: pure functions from state to state."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from noisyviz.formats.fields import page_noise, page_view, read_fields, read_path, spell_path
from noisyviz.formats.levels import format_view
from noisyviz.formats.recipe import Recipe
from noisyviz.formats.requests import requested_polynomial
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.paper.theorem_14 import Construction, build
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View
from noisyviz.stage.steps import Json
from noisyviz.ui.flips.puzzles import PUZZLES

# Each kind of request, and the example that it opens on.
EXAMPLES = {"flips": "2", "at": "0.1, 1/3", "polynomial": "2, -3, 1", "puzzle": "once"}


@dataclass(frozen=True)
class State:
    kind: str = "flips"
    request: str = EXAMPLES["flips"]
    attempt: View | None = None  # the tree so far, in a puzzle
    p: float = 0.3
    zoom: Path = ()
    refusal: str = ""
    shelf: tuple["State", ...] = field(default=(), compare=False)  # other kinds and puzzles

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
    """A request that cannot be met keeps the tree on screen, and says why."""
    try:
        if kind != "puzzle":
            _built(kind, request)
        elif request not in PUZZLES:
            raise InputError(f"The puzzles are {', '.join(PUZZLES)}, not {quoted(request)}.")
    except InputError as error:
        return replace(state, refusal=str(error))
    attempt = PUZZLES[request].start if kind == "puzzle" else None
    return State(kind, request, attempt, state.p, shelf=state.shelf)


def switch(state: State, kind: str, puzzle: str | None = None) -> State:
    """Go to another kind of request, or another puzzle, as it was left."""

    def is_like(each: State, kind: str, request: str | None) -> bool:
        return each.kind == kind and (kind != "puzzle" or request in (None, each.request))

    others = (each for each in state.shelf if not is_like(each, state.kind, state.request))
    shelf = (replace(state, refusal="", shelf=()), *others)
    left = next((each for each in shelf if is_like(each, kind, puzzle)), None)
    return replace(left or ask(state, kind, puzzle or EXAMPLES[kind]), shelf=shelf)


def on_stage(state: State, event: Json) -> State:
    match event:
        case {"type": "node", "path": path} if state.attempt and len(path) <= state.attempt.depth:
            return replace(state, attempt=Recipe(state.attempt).toggled(tuple(path)).view)
        case {"type": "zoom", "path": path} if len(path) < state.view.depth:
            return replace(state, zoom=tuple(path))
        case {"type": "slide", "value": p} if 0 <= p <= 0.5:
            return replace(state, p=float(p))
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


def write_link(state: State) -> dict[str, str]:
    link = {state.kind: state.request, "p": str(state.p)}
    if state.attempt:
        link["view"] = format_view(state.attempt)
    return link | ({"zoom": spell_path(state.zoom)} if state.zoom else {})


def read_link(query: dict[str, str], now: State | None = None) -> tuple[State, list[str]]:
    kinds = [kind for kind in EXAMPLES if kind in query]
    state = ask(State(), kinds[0], query[kinds[0]]) if kinds else State()
    problems = [f"The link's request cannot be met. {state.refusal}"] if state.refusal else []
    problems += [
        f"The link's “{kind}” was left out. Ask for one thing at a time." for kind in kinds[1:]
    ]
    state, unread = read_fields(
        query, ("view", "p", "zoom"), replace(state, refusal=""), _read_field
    )
    return state, problems + unread


def _read_field(state: State, name: str, text: str) -> State:
    if name == "p":
        return replace(state, p=page_noise(text))
    if name == "zoom":
        return replace(state, zoom=read_path(text, state.view, leaf=False))
    attempt = page_view(text)
    if not state.attempt or attempt.depth != state.attempt.depth:
        raise InputError("A view belongs with a puzzle of the same depth.")
    return replace(state, attempt=attempt)
