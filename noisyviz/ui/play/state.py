"""Play's state, and its events: pure functions from state to state."""

from dataclasses import dataclass, replace

from noisyviz.model.trees.tree import Path
from noisyviz.play.match import Match
from noisyviz.play.rules import LEAF, SIDE
from noisyviz.stage.steps import Json


@dataclass(frozen=True)
class State:
    match: Match
    asks_confidence: bool = False
    confidence: int | None = None  # as stated for the coming move
    set_aside: tuple[Match, ...] = ()  # the other games' matches
    summary: bool = False
    zoom: Path = ()


def confidences(game: str) -> tuple[int, ...]:
    return (50, 60, 70, 80, 90, 99) if game == SIDE else (10, 30, 50, 70, 90, 99)


def start(state: State, match: Match) -> State:
    others = tuple(
        each for each in (*state.set_aside, state.match) if each.rules.game != match.rules.game
    )
    return replace(state, match=match, set_aside=others, summary=False, zoom=(), confidence=None)


def switch_game(state: State, fresh: Match) -> State:
    """Go back to that game's unfinished match, if there is one."""
    same_game = (each for each in state.set_aside if each.rules.game == fresh.rules.game)
    return start(state, next((each for each in same_game if not each.is_over), fresh))


def ask_confidence(state: State, on: bool) -> State:
    return replace(state, asks_confidence=on, confidence=None)


def on_stage(state: State, event: Json) -> State:
    """Apply one of the stage's reports. One meant for an earlier turn does nothing."""
    match, game = state.match, state.match.rules.game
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
    return replace(
        state, match=state.match.moved(steps, state.confidence), zoom=(), confidence=None
    )
