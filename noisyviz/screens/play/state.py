"""Play's state, its events, and the matches that it remembers."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, urlencode

from noisyviz.formats.fields import Field, Link, PartlyReadError, switch
from noisyviz.model.errors import InputError
from noisyviz.model.trees.tree import Path
from noisyviz.play.duel import Duel
from noisyviz.play.hiding import LIES
from noisyviz.play.levels import LEVELS, Level
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Move
from noisyviz.play.rules import DUEL, FOG, GAMES, HIDE, LEAF, SIDE, Rules
from noisyviz.screens.blocks import Event
from noisyviz.screens.play.link import challenge_link, read_challenge, read_moves, spell_moves
from noisyviz.screens.screen import Memory
from noisyviz.stage.parts import Action, Json
from noisyviz.stage.words import SIDES

MATCHES, LADDER = "matches", "ladder"
MATCHES_KEPT = 8  # of each game, and of the ladder
SIDE_ACTIONS = [
    Action(name, {"type": "side", "side": side}, f"Arrow{name}", side=name)
    for side, name in enumerate(SIDES)
]


@dataclass(frozen=True)
class State:
    match: Match
    asks_confidence: bool = False
    confidence: int | None = None  # as stated for the coming move
    draft: Rules | None = None  # being set up, while the match in progress goes on
    # Recent matches, the newest last: each one's challenge, and its moves.
    played: Link = field(default_factory=dict)
    is_replayed: bool = False  # a challenge starts afresh, whatever was played before
    summary: bool = False
    details: bool = False  # of the summary
    zoom: Path | None = None  # until the user zooms, the picture chooses
    is_judged: bool = False  # a duel's reveal has gone on from the truth to the chances
    hiding: Move = field(default_factory=Move)  # a prize and lies that may still be changed
    bests: Link = field(default_factory=dict)  # the best skill at each level, by its number
    is_arriving: bool = False  # by a bare link, so the memory chooses the level


def confidences(game: str) -> tuple[int, ...]:
    return (50, 60, 70, 80, 90, 99) if game == SIDE else (10, 30, 50, 70, 90, 99)


def next_action(match: Match) -> Action:
    return Action("See the result" if match.is_over else "Next round", {"type": "next"}, "Enter")


def start(state: State, match: Match) -> State:
    played = state.played | _entry(state.match)
    asks_confidence = state.asks_confidence and not match.rules.is_for_two
    return State(match, asks_confidence, played=played, bests=state.bests)


def play_again(state: State, seed: int) -> State:
    return start(state, Match(state.match.rules, seed, level=state.match.level))


def plays(level: Level) -> Event:
    return lambda state, seed: start(state, Match.at(level, seed))


def game_of(match: Match) -> str:
    return LADDER if match.level else match.rules.game


def best_skill(state: State, level: Level) -> int:
    kept, match = state.bests.get(str(level.number), ""), state.match
    now = score(match.outcomes()[0]).skill if match.level == level and match.is_over else 0
    return max(int(kept) if kept.isdecimal() and len(kept) < 5 else 0, now)


def next_level(state: State) -> Level:
    """The first that has not been passed."""
    return next((each for each in LEVELS if not each.stars(best_skill(state, each))), LEVELS[-1])


def switch_game(state: State, fresh: Match) -> State:
    """Go back to that game's last match or its summary, if there is one."""
    last = next(reversed(_of_game(state.played, game_of(fresh))), None)
    match = _kept(last, state.played[last]) if last else None
    return replace(start(state, match or fresh), summary=bool(match and match.is_over))


def keep(state: State, memory: Memory) -> Memory:
    latest = _entry(state.match)
    played = {name: moves for name, moves in state.played.items() if name not in latest} | latest
    recent = {name for game in (LADDER, *GAMES) for name in _of_game(played, game)[-MATCHES_KEPT:]}
    bests = {str(each.number): str(best) for each in LEVELS if (best := best_skill(state, each))}
    return {
        MATCHES: {name: moves for name, moves in played.items() if name in recent},
        LADDER: bests,
    }


def refresh(state: State, memory: Memory) -> State:
    """A move is final, so a link from earlier in a match leads to where that match now stands."""
    state = replace(state, bests=memory.get(LADDER, state.bests))
    if state.is_arriving and state.match.turn == 1:
        state = replace(state, match=Match.at(next_level(state), state.match.seed))
    played, ((challenge, moves),) = memory.get(MATCHES, state.played), _entry(state.match).items()
    further = played.get(challenge, moves)
    if further != moves and further.startswith(moves.removesuffix("-")) and not state.is_replayed:
        state = _at(state, _kept(challenge, further) or state.match)
    is_judged = state.is_judged and state.match.is_revealed and state.match.rules.game == DUEL
    summary = state.summary and state.match.is_over
    return replace(state, played=played, summary=summary, is_judged=is_judged)


def _at(state: State, match: Match) -> State:
    """Further on in the same match."""
    return replace(state, match=match, zoom=None, is_judged=False)


def _entry(match: Match) -> Link:
    return {urlencode(challenge_link(match)): spell_moves(match)}


def _of_game(played: Link, game: str) -> list[str]:
    prefix = "level=" if game == LADDER else f"game={game}&"
    return [challenge for challenge in played if challenge.startswith(prefix)]


def _kept(challenge: str, moves: str) -> Match | None:
    with suppress(InputError):
        return read_moves(read_challenge(dict(parse_qsl(challenge)), 0), moves)[0]
    return None


def ask_confidence(state: State, on: bool) -> State:
    return replace(state, asks_confidence=on, confidence=None)


def on_stage(state: State, event: Json) -> State:
    """Apply one of the stage's reports. One meant for an earlier turn does nothing."""
    match, game = state.match, state.match.rules.game
    if event.get("turn") != match.turn:
        return state
    if game == HIDE and not match.is_revealed:
        return _hide(state, event)
    match event:
        case {"type": "side", "side": 0 | 1 as side} if game in (SIDE, FOG, DUEL):
            return _move(state, (side,))
        case {"type": "node", "path": [*above, 0 | 1 as side]} if _has_token(match, above):
            return _move(state, (side,))
        case {"type": "node", "path": path} if game == LEAF and _is_node(match, path, leaf=True):
            return _move(state, tuple(path))
        case {"type": "zoom", "path": path} if _is_node(match, path, leaf=False):
            return replace(state, zoom=tuple(path))
        case {"type": "confidence", "value": value} if value in confidences(game):
            return replace(state, confidence=value)
        case {"type": "judge", "on": bool(on)} if game == DUEL and match.is_revealed:
            return replace(state, is_judged=on, zoom=None)
        case {"type": "next"} if match.is_over:
            return replace(_at(state, match), summary=True)
        case {"type": "next"} if match.is_revealed:
            return _at(state, match.next_round())
    return state


def _hide(state: State, event: Json) -> State:
    """The first tap places the prize. Each other tells a lie, or takes it back."""
    match, (leaf, lies) = state.match, (state.hiding.path, state.hiding.lies)
    match event:
        case {"type": "node", "path": path} if not leaf and _is_node(match, path, leaf=True):
            return replace(state, hiding=Move(tuple(path)), is_arriving=False)
        case {"type": "node", "path": [_, *_] as path} if leaf and (
            _is_node(match, path, leaf=True) or _is_node(match, path, leaf=False)
        ):
            told = tuple(sorted({*lies} ^ {tuple(path)}))
            if len(told) > LIES:
                raise InputError(f"You have only {LIES} lies. Tap one to take it back.")
            return replace(state, hiding=Move(leaf, lies=told))
        case {"type": "unhide"}:
            return replace(state, hiding=Move())
        case {"type": "hide"} if leaf:
            return replace(state, match=match.moved(leaf, None, lies), hiding=Move())
    return state


def _is_node(match: Match, path: list[int], leaf: bool) -> bool:
    fits = len(path) == match.rules.depth if leaf else len(path) < match.rules.depth
    return fits and set(path) <= {0, 1}


def _has_token(match: Match, path: list[int]) -> bool:
    return isinstance(duel := match.round, Duel) and duel.token(match.moves[-1]) == tuple(path)


def _move(state: State, steps: Path) -> State:
    if state.match.is_revealed:
        return state
    return replace(_at(state, state.match.moved(steps, state.confidence)), confidence=None)


def _read_match(state: State, link: Link) -> State:
    if "moves" in link and "seed" not in link:
        raise InputError("It has moves but no seed.")
    match, problem = read_moves(read_challenge(link, state.match.seed), link.get("moves", "-"))
    state = replace(state, match=match, is_replayed="moves" not in link, is_arriving=False)
    if problem:
        raise PartlyReadError(f"Its moves are kept as far as they make sense. {problem}", state)
    return state


def _read_sure(state: State, link: Link) -> State:
    state = SURE.read(state, link)
    if state.asks_confidence and state.match.rules.is_for_two:
        raise InputError("A duel between two people does not ask how sure they are.")
    return state


SURE: Field[State] = switch("sure", "asks_confidence")
FIELDS = [
    Field(
        ("level", "game", "depth", "noise", "sight", "opponent", "lookahead", "seed", "moves"),
        _read_match,
        lambda state: challenge_link(state.match) | {"moves": spell_moves(state.match)},
        "The link's match cannot be read whole.",
    ),
    replace(SURE, read=_read_sure),
    switch("judged", "is_judged"),
    switch("summary"),
]
