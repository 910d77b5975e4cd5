"""Play's state, and its events: pure functions from state to state."""

from dataclasses import dataclass, replace

from noisyviz.model.tree import Path
from noisyviz.play.match import Match
from noisyviz.play.rules import LEAF, SIDE
from noisyviz.stage.steps import Json


@dataclass(frozen=True)
class State:
    match: Match
    confidence: int | None = None  # None: the player is not stating it
    summary: bool = False
    zoom: Path = ()
    narrow: bool = False


def confidences(game: str) -> tuple[int, ...]:
    return (50, 60, 70, 80, 90, 99) if game == SIDE else (10, 30, 50, 70, 90, 99)


def start(state: State, match: Match) -> State:
    return replace(state, match=match, summary=False, zoom=(), confidence=state.confidence and 70)


def state_confidence(state: State, on: bool) -> State:
    return replace(state, confidence=70 if on else None)


def on_stage(state: State, event: Json) -> State:
    """Apply one of the stage's reports. One meant for an earlier turn does nothing."""
    match, game = state.match, state.match.rules.game
    if event.get("type") == "resize":
        return replace(state, narrow=bool(event["narrow"]))
    if event.get("turn") != match.turn:
        return state
    match event:
        case {"type": "side", "side": 0 | 1 as side} if game != LEAF:
            return _move(state, (side,))
        case {"type": "node", "path": path} if game == LEAF and _is_node(match, path, leaf=True):
            return _move(state, tuple(path))
        case {"type": "zoom", "path": path} if _is_node(match, path, leaf=False):
            return replace(state, zoom=tuple(path))
        case {"type": "confidence", "value": value} if value in confidences(game):
            return replace(state, confidence=value)
        case {"type": "next"} if match.is_over:
            return replace(state, summary=True)
        case {"type": "next"} if match.is_revealed:
            return replace(state, match=match.next_round(), zoom=())
    return state


def _is_node(match: Match, path: list[int], leaf: bool) -> bool:
    fits = len(path) == match.rules.depth if leaf else len(path) < match.rules.depth
    return fits and set(path) <= {0, 1}


def _move(state: State, steps: Path) -> State:
    if state.match.is_revealed:
        return state
    return replace(state, match=state.match.moved(steps, state.confidence), zoom=())
