"""A match as a link. Without its `moves`, the link is a challenge to play the same rounds."""

import re
from dataclasses import replace

from noisyviz.formats.fields import Link, page_noise, spell_path
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.model.trees.tree import Path
from noisyviz.play import rules as settings
from noisyviz.play.hiding import LIES
from noisyviz.play.levels import LEVELS
from noisyviz.play.match import Match
from noisyviz.play.rules import (
    DUEL,
    DUELLISTS,
    FOG,
    GAMES,
    HIDE,
    LEAST_DEPTH,
    MOST_DEPTH,
    MOST_SIGHT,
    Rules,
)

SECRET = "secret"


def challenge_link(match: Match) -> Link:
    if match.level:
        return {"level": str(match.level.number), "seed": str(match.seed)}
    rules = match.rules
    return {
        "game": rules.game,
        "depth": str(rules.depth),
        "noise": SECRET if rules.noise is None else str(rules.noise),
        **({"sight": str(rules.sight)} if rules.game == FOG else {}),
        "opponent": rules.opponent,
        **({"lookahead": str(rules.lookahead)} if rules.lookahead else {}),
        "seed": str(match.seed),
    }


def spell_moves(match: Match) -> str:
    # The trailing "-" marks a round not yet moved in; mail programs would drop a bare full stop.
    return ".".join(
        "_".join(spell_path(path, empty="-") for path in (move.path, *move.lies))
        + str(move.confidence or "")
        for move in match.moves
    )


def read_challenge(link: Link, seed: int) -> Match:
    seed = whole_number(link.get("seed", seed), "The seed", 0, MAX_SEED)
    if "level" in link:
        return Match.at(LEVELS[whole_number(link["level"], "The level", 1, len(LEVELS)) - 1], seed)
    return Match(_read_rules(link), seed)


def read_moves(match: Match, text: str) -> tuple[Match, str]:
    """As far as they make sense, and what is wrong after that."""
    try:
        for number, move in enumerate(text.upper().split("."), start=1):
            match = _replay(match, number, move)
    except InputError as error:
        return match, str(error)
    return match, ""


def _read_rules(link: Link) -> Rules:
    game = link.get("game", Rules.game)
    if game not in GAMES:
        raise InputError(f"The game must be one of {', '.join(GAMES)}, not {quoted(game)}.")
    depth, noise = settings.difficulty_settings("Medium", game)
    noise_text = link.get("noise", str(noise))
    rules = Rules(
        game,
        whole_number(link.get("depth", depth), "The depth", LEAST_DEPTH, MOST_DEPTH),
        None if noise_text == SECRET else page_noise(noise_text, "The noise"),
        whole_number(link.get("sight", Rules.sight), "The sight", 1, MOST_SIGHT),
        link.get("opponent", settings.usual_opponent(game)),
    )
    if game == DUEL:
        return _duel_rules(rules, link)
    return replace(rules, opponent=rules.strategy.name)


def _duel_rules(rules: Rules, link: Link) -> Rules:
    if rules.opponent not in DUELLISTS:
        known = ", ".join(DUELLISTS)
        raise InputError(f"A duel has no opponent {quoted(rules.opponent)}. Use {known}.")
    if rules.noise is None:
        raise InputError("A duel's noise cannot be secret. Give a number from 0 to 0.5.")
    if "lookahead" in link:
        if not rules.has_lookahead:
            raise InputError("Only the opponent shannon has a look-ahead. Leave it out.")
        lookahead = whole_number(link["lookahead"], "The look-ahead", 1, rules.depth)
        rules = replace(rules, lookahead=lookahead)
    return settings.fitted(rules)


def _replay(match: Match, number: int, text: str) -> Match:
    if number > 1:
        if not match.is_revealed or number > match.length:
            raise InputError(f"Round {number - 1} is unfinished or the last, yet more follows it.")
        match = match.next_round()
    text, *lies = text.split("_") if match.rules.game == HIDE else [text]
    is_node = re.compile(f"[LR]{{1,{match.rules.depth}}}").fullmatch
    if len(lies) > LIES * (text != "-") or len({*filter(is_node, lies)}) < len(lies):
        raise InputError(f"Round {number} takes a leaf, then lies at up to {LIES} different nodes.")
    parts = re.fullmatch(r"(?:-|([LR]+)(100|[1-9][0-9]?)?)", text)
    steps = _steps(parts[1] or "") if parts else ()
    may_stop_short = not steps or match.rules.game in (FOG, DUEL)
    length = match.round.move_length
    if not parts or len(steps) > length or (len(steps) < length and not may_stop_short):
        raise InputError(f"Round {number} takes {length} of the turns L and R, not {quoted(text)}.")
    return match.moved(steps, int(parts[2]) if parts[2] else None, tuple(map(_steps, lies)))


def _steps(turns: str) -> Path:
    return tuple(map("LR".index, turns))
