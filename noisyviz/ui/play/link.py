"""A match as a link. Without its `moves`, the link is a challenge to play the same rounds."""

import re
import secrets
from dataclasses import replace

from noisyviz.formats.fields import page_noise, spell_path
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.play.match import Match
from noisyviz.play.rules import (
    FOG,
    GAMES,
    LEAST_DEPTH,
    MOST_DEPTH,
    MOST_SIGHT,
    ROUNDS,
    Rules,
    difficulty_settings,
    usual_opponent,
)

SECRET = "secret"


def new_match(rules: Rules) -> Match:
    return Match(rules, secrets.randbelow(10**9))


def challenge_link(match: Match) -> dict[str, str]:
    rules = match.rules
    return {
        "game": rules.game,
        "depth": str(rules.depth),
        "noise": SECRET if rules.noise is None else str(rules.noise),
        **({"sight": str(rules.sight)} if rules.game == FOG else {}),
        "opponent": rules.opponent,
        "seed": str(match.seed),
    }


def match_link(match: Match) -> dict[str, str]:
    # The trailing "-" marks a round not yet moved in; mail programs would drop a bare full stop.
    moves = ".".join(
        spell_path(move.path, empty="-") + str(move.confidence or "") for move in match.moves
    )
    return challenge_link(match) | {"moves": moves}


def read_match(query: dict[str, str]) -> tuple[Match, list[str]]:
    """As much of the link as can be used, and what is wrong with the rest."""
    try:
        match = new_match(_read_rules(query))
        if "seed" in query:
            match = replace(match, seed=whole_number(query["seed"], "The seed", 0, MAX_SEED))
        elif "moves" in query:
            raise InputError("It has moves but no seed.")
    except InputError as error:
        return new_match(Rules()), [f"This link cannot be read, so a new match was dealt. {error}"]
    for number, text in enumerate(query.get("moves", "-").upper().split("."), start=1):
        try:
            match = _replay(match, number, text)
        except InputError as error:
            return match, [f"The link's moves were kept only as far as they make sense. {error}"]
    return match, []


def _read_rules(query: dict[str, str]) -> Rules:
    game = query.get("game", Rules.game)
    if game not in GAMES:
        raise InputError(f"The game must be one of {', '.join(GAMES)}, not {quoted(game)}.")
    depth, noise = difficulty_settings("Medium", game)
    noise_text = query.get("noise", str(noise))
    rules = Rules(
        game,
        whole_number(query.get("depth", depth), "The depth", LEAST_DEPTH, MOST_DEPTH),
        None if noise_text == SECRET else page_noise(noise_text, "The noise"),
        whole_number(query.get("sight", Rules.sight), "The sight", 1, MOST_SIGHT),
        query.get("opponent", usual_opponent(game)),
    )
    return replace(rules, opponent=rules.strategy.name)


def _replay(match: Match, number: int, text: str) -> Match:
    if number > 1:
        if not match.is_revealed or number > ROUNDS:
            raise InputError(f"Round {number - 1} is unfinished or the last, yet more follows it.")
        match = match.next_round()
    parts = re.fullmatch(r"(?:-|([LR]+)(100|[1-9][0-9]?)?)", text)
    steps = tuple("LR".index(turn) for turn in parts[1] or "") if parts else ()
    may_stop_short = not steps or match.rules.game == FOG
    length = match.round.move_length
    if not parts or len(steps) > length or (len(steps) < length and not may_stop_short):
        raise InputError(f"Round {number} takes {length} of the turns L and R, not {quoted(text)}.")
    return match.moved(steps, int(parts[2]) if parts[2] else None)
