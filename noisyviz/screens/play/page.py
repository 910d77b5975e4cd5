"""Play's controls. New rules always deal a new match."""

from dataclasses import replace

from noisyviz.play import rules as settings
from noisyviz.play.levels import LEVELS
from noisyviz.play.match import Match
from noisyviz.play.rules import DUEL, FOG, LEAF, SIDE, Rules, fitted
from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Choice,
    Event,
    Group,
    Menu,
    Slider,
    Stage,
    Text,
    row,
    tabs,
)
from noisyviz.screens.play import state as events
from noisyviz.screens.play.commentary import stars_text
from noisyviz.screens.play.picture import play_scene
from noisyviz.screens.play.state import (
    FIELDS,
    LADDER,
    State,
    ask_confidence,
    best_skill,
    game_of,
    next_level,
    play_again,
    plays,
    start,
    switch_game,
)
from noisyviz.screens.play.summary import challenge, summary
from noisyviz.screens.screen import Screen

GAME_NAMES = {
    LADDER: "Ladder",
    SIDE: "Pick a side",
    LEAF: "Pick a leaf",
    FOG: "Fog",
    DUEL: "Duel",
}


def controls(state: State) -> Blocks:
    games = tabs("Game", game_of(state.match), _choose_game, GAME_NAMES)
    if level := state.match.level:
        yield row(
            games, Menu(f"Level {level.number}: {level.title}", lambda: _levels(state), width=400)
        )
    else:
        yield row(
            games,
            Menu("Set up", lambda: _set_up(state)),
            Button("New match", play_again),
            Menu("Challenge", lambda: challenge(state.match)),
        )


def _levels(state: State) -> Blocks:
    """None is locked, so that a teacher can start at any."""
    for level in LEVELS:
        best = best_skill(state, level)
        record = f" {stars_text(level.stars(best))} {best}" if best else ""
        yield Button(f"{level.number} · {level.title}{record}", plays(level))


def _difficulty(rules: Rules) -> str | None:
    for name in settings.DIFFICULTIES:
        if (rules.depth, rules.noise) == settings.difficulty_settings(name, rules.game):
            return name
    return None


def _choose_game(state: State, game: str) -> State:
    """A first match of it has this one's seed and difficulty, and its opponent if it can."""
    if game == LADDER:
        return switch_game(state, Match.at(next_level(state), state.match.seed))
    before = Rules() if state.match.level else state.match.rules
    rules = replace(before, game=game)
    if name := _difficulty(before):
        rules = replace(rules, depth=settings.difficulty_settings(name, game)[0])
    return switch_game(state, Match(fitted(rules), state.match.seed))


def _draft(state: State) -> Rules:
    return fitted(state.draft or state.match.rules)


def _drafts(name: str) -> Event:
    return lambda state, value: replace(state, draft=replace(_draft(state), **{name: value}))


def _set_up(state: State) -> Blocks:
    def choose_difficulty(now: State, level: str) -> State:
        depth, noise = settings.difficulty_settings(level, rules.game)
        return replace(now, draft=replace(_draft(now), depth=depth, noise=noise))

    rules = _draft(state)
    opponents, is_secret = settings.opponents(rules.game), rules.noise is None
    titles = {name: each.title for name, each in opponents.items()}
    yield Choice("Opponent", rules.opponent, _drafts("opponent"), titles, is_long=True)
    yield Text(opponents[rules.opponent].sentence, "plain")
    levels = {name: name for name in settings.DIFFICULTIES}
    yield Choice("Difficulty", _difficulty(rules), choose_difficulty, levels)
    noise = Rules.noise if is_secret else rules.noise
    sliders = [
        Slider("Depth", rules.depth, _drafts("depth"), settings.LEAST_DEPTH, settings.MOST_DEPTH),
        Slider("Noise", noise, _drafts("noise"), 0.0, 0.5, 0.01, disabled=is_secret),
    ]
    if rules.game == FOG:
        sliders += [
            Slider("Levels in sight", rules.sight, _drafts("sight"), 1, settings.MOST_SIGHT)
        ]
    if rules.has_lookahead:
        sliders += [Slider("Its look-ahead", rules.lookahead, _drafts("lookahead"), 1, rules.depth)]
    yield Group(sliders, "tight row")
    if rules.game != DUEL:
        label = "Keep the noise secret, and new each round"
        yield Choice(label, is_secret, lambda now, on: _drafts("noise")(now, None if on else noise))
    yield Button(
        "Start this match", lambda now, seed: start(now, Match(_draft(now), seed)), is_main=True
    )
    if not (rules.is_for_two or state.match.rules.is_for_two):
        yield Choice("Ask how sure I am", state.asks_confidence, ask_confidence)


SCREEN = Screen(
    name="play",
    blank=lambda before, seed: State(Match.at(LEVELS[0], seed), is_arriving=True),
    fields=FIELDS,
    controls=controls,
    body=lambda state: summary(state) if state.summary else [Stage()],
    scene=play_scene,
    on_stage=events.on_stage,
    keep=events.keep,
    refresh=events.refresh,
)
