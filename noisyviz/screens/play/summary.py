"""The end of a match: a result to share, the one thing that was missed, and the details."""

from html import escape
from urllib.parse import urlencode

import numpy as np

from noisyviz.model.strategies.calibration import calibration
from noisyviz.play.levels import LEVELS, Level
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Outcome
from noisyviz.play.rules import FULL_SKILL, HIDE, Rules
from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Chart,
    Menu,
    Stage,
    Table,
    Text,
    columns,
    fold,
    row,
    sets,
    svg_url,
)
from noisyviz.screens.play.commentary import (
    SKILL,
    chance_text,
    level_result,
    player_names,
    result,
    stars_text,
)
from noisyviz.screens.play.faces import face
from noisyviz.screens.play.link import challenge_link
from noisyviz.screens.play.state import State, best_skill, play_again, plays

CARD = "text-align:center;padding:1em;border:2px solid #8886;border-radius:1em;line-height:1.3"
TILES = "display:grid;grid-template-columns:repeat(4,1fr);gap:0.4em 0;text-align:center"


def challenge(match: Match) -> Blocks:
    yield Text(f"This link deals a friend the same {match.length} rounds.")
    yield Text(urlencode(challenge_link(match)), "link")


def summary(state: State) -> Blocks:
    """The stage shows the costliest round. After a level is lost, that is the whole result."""
    match = state.match
    ways_on = row(*_ways_on(match))
    if match.is_failed:
        yield ways_on
    else:
        card = [Text(_card(state), "html"), ways_on]
        beside = list(_ladder(state, match.level) if match.level else _calibration(match))
        yield from [columns(card, beside)] if beside else card
    if match.costliest:
        yield Stage()
    yield fold("Round by round", state.details, sets("details"), lambda: _details(match))


def _card(state: State) -> str:
    match, level = state.match, state.match.level
    player, rival = map(score, match.outcomes())
    headline, sentence = level_result(match, level) if level else result(match)
    lines = [f'<h2 style="margin:0;padding:0;font-size:1.7em">{escape(headline)}</h2>']
    if level:
        title = f"<div>Level {level.number}: {escape(level.title)}</div>"
        lines = [title, _face(level, "8em"), *lines, _stars(level, player.skill, "2.8em")]
    full = FULL_SKILL * match.length
    skills = {"Skill": player.skill}
    if match.rules.is_for_two:
        one, zero = player_names(match)
        skills = {f"{one}'s skill": player.skill, f"{zero}'s skill": rival.skill}
    for name, skill in skills.items():
        lines.append(f'<div>{name} <b style="font-size:2.4em">{skill:,}</b> of {full:,}</div>')
    lines.append(f"<div>{escape(sentence)}</div>")
    if level and (best := best_skill(state, level)) > player.skill:
        lines.append(f"<div>Your best is {best}.</div>")
    return f'<div style="{CARD}">{"".join(lines)}</div>'


def _face(level: Level, width: str) -> str:
    return f'<img src="{svg_url(face(level))}" alt="" style="width:{width};max-width:90%">'


def _stars(level: Level, skill: int, size: str) -> str:
    stars = level.stars(skill)
    reading = f'role="img" aria-label="{stars} of 3 stars"'
    return f'<div {reading} style="font-size:{size};color:#b8860b">{stars_text(stars)}</div>'


def _ways_on(match: Match) -> Blocks:
    level = match.level
    if level and not match.is_failed and level != LEVELS[-1]:
        yield Button("Next level", plays(LEVELS[level.number]), is_main=True)
        yield Button("Play again", play_again)
    else:
        yield Button("Play again", play_again, is_main=True)
    yield Menu("Challenge a friend", lambda: challenge(match))


def _ladder(state: State, passed: Level) -> Blocks:
    tiles = "".join(
        f"<div>{_face(level, '4em')}<div style='font-size:0.75em'>{level.name}</div>"
        f"{_stars(level, best_skill(state, level), '1.1em')}</div>"
        for level in LEVELS
    )
    yield Text(passed.lesson, "strong")
    yield Text(f'<div style="{TILES};margin:1em 0">{tiles}</div>', "html")


def _details(match: Match) -> Blocks:
    shown = match.outcomes()[: 1 if match.rules.game == HIDE else 2]
    one, zero = player_names(match)
    mine = f"{one}'s" if match.rules.is_for_two else "Your"
    header = ["Round", f"{mine} chance", "Skill", f"{zero}'s", "Skill"]
    rounds = [
        [str(number), *(cell for each in outcomes for cell in _cells(each, match.rules))]
        for number, outcomes in enumerate(zip(*shown, strict=True), start=1)
    ]
    yield Text(SKILL, "plain")
    yield Table("Rounds", [header[: len(rounds[0])], *rounds])


def _cells(outcome: Outcome, rules: Rules) -> list[str]:
    mark = "✓" if outcome.won else "✕"
    return [f"{chance_text(outcome.chance, rules)} {mark}", str(score([outcome]).skill)]


def _calibration(match: Match) -> Blocks:
    stated = [
        (move.confidence / 100, outcome.won)
        for move, outcome in zip(match.moves, match.outcomes()[0], strict=True)
        if move.confidence
    ]
    if not stated:
        return
    claims, wins = np.array(stated).T
    yield Text(
        "**Did you win as often as you said?** Points on the line mean yes. "
        "Ten rounds are only a hint."
    )
    yield Chart("confidence_chart", [calibration([(claims, wins)], bins=100)])
