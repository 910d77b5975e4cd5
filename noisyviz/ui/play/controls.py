"""The row of controls above Play's stage. New rules always deal a new match."""

from dataclasses import replace
from urllib.parse import urlencode

import streamlit as st

from noisyviz.play import rules as settings
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules
from noisyviz.ui.play import state as events
from noisyviz.ui.play.link import challenge_link, new_match
from noisyviz.ui.play.session import PlaySession
from noisyviz.ui.widgets import bound, menu, mode_switch

GAME_NAMES = {SIDE: "Pick a side", LEAF: "Pick a leaf", FOG: "Walk in fog"}


def controls(session: PlaySession) -> None:
    rules = session.state.match.rules
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        mode_switch(
            session,
            "Game",
            GAME_NAMES,
            rules.game,
            lambda game: session.do(events.switch_game, new_match(_for_game(rules, game))),
        )
        menu(session, "Set up", lambda: _set_up(session))
        st.button("New match", on_click=restart, args=(session, rules))
        menu(session, "Challenge", lambda: challenge(session))


def restart(session: PlaySession, rules: Rules) -> None:
    session.do(events.start, new_match(rules))


def challenge(session: PlaySession) -> None:
    st.markdown("This link deals a friend the same ten rounds.")
    query = urlencode(challenge_link(session.state.match))
    st.code(f"{st.context.url}?{query}", language=None, wrap_lines=True)


def _difficulty(rules: Rules) -> str | None:
    for name in settings.DIFFICULTIES:
        depth, noise = settings.difficulty_settings(name, rules.game)
        if rules.depth == depth and rules.noise == noise:
            return name
    return None


def _for_game(rules: Rules, game: str) -> Rules:
    """The same difficulty, and the same opponent if it plays that game."""
    changed = replace(rules, game=game)
    if name := _difficulty(rules):
        changed = replace(changed, depth=settings.difficulty_settings(name, game)[0])
    if rules.opponent in settings.opponents(game):
        return changed
    return replace(changed, opponent=settings.usual_opponent(game))


def _set_up(session: PlaySession) -> None:
    """A draft, so that a match in progress survives until the player asks for the new one."""
    rules, form = session.state.match.rules, st.session_state
    opponents = settings.opponents(rules.game)

    def choose_difficulty(level: str) -> None:
        form["match-depth"], form["match-noise"] = settings.difficulty_settings(level, rules.game)

    def begin() -> None:
        restart(session, draft)
        form["Set up"] = False

    usual_noise = Rules.noise if rules.noise is None else rules.noise
    form.setdefault("match-depth", rules.depth)
    form.setdefault("match-noise", usual_noise)

    with st.container(width=330, gap="xsmall"):
        opponent = st.selectbox(
            "Opponent",
            list(opponents),
            list(opponents).index(rules.opponent),
            format_func=lambda name: opponents[name].title,
            key="opponent",
            on_change=session.touch,
        )
        st.text(opponents[opponent].sentence)
        level = _difficulty(replace(rules, depth=form["match-depth"], noise=form["match-noise"]))
        levels = {name: name for name in settings.DIFFICULTIES}
        mode_switch(session, "Difficulty", levels, level, choose_difficulty, is_labelled=True)
        with st.container(horizontal=True, wrap=False):
            depth = st.slider(
                "Depth",
                settings.LEAST_DEPTH,
                settings.MOST_DEPTH,
                form["match-depth"],
                key="match-depth",
                on_change=session.touch,
            )
            is_secret = form.get("secret", rules.noise is None)
            noise = st.slider(
                "Noise",
                0.0,
                0.5,
                form["match-noise"],
                step=0.01,
                key="match-noise",
                on_change=session.touch,
                disabled=is_secret,
            )
            sight = rules.sight
            if rules.game == FOG:
                sight = st.slider(
                    "Levels in sight", 1, settings.MOST_SIGHT, sight, on_change=session.touch
                )
        st.toggle(
            "Keep the noise secret from both",
            rules.noise is None,
            key="secret",
            help="Each round then draws its own noise, from 0 to ½.",
            on_change=session.touch,
        )
        draft = Rules(rules.game, depth, None if is_secret else noise, sight, opponent)
        st.button("Start this match", type="primary", on_click=begin)
        st.toggle(
            "Ask how sure I am",
            **bound(
                "sure",
                session.state.asks_confidence,
                lambda on: session.do(events.ask_confidence, on),
            ),
        )
