"""Explore's session."""

from collections.abc import Callable

import streamlit as st

from noisyviz.formats.link import TOO_LARGE, Screen, read_link, write_link
from noisyviz.model.view import View
from noisyviz.ui.explore.picture import explore_scene
from noisyviz.ui.explore.reports import on_report
from noisyviz.ui.explore.state import State, apply, show
from noisyviz.ui.session import Arguments, Session


class ExploreSession(Session[State]):
    name = "explore"
    on_stage = staticmethod(on_report)
    scene = staticmethod(explore_scene)

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        # A link that cannot hold its tree may find it in the history.
        history = (now.screen, *now.future, *reversed(now.past)) if now else ()
        too_large = (each.recipe for each in history if write_link(each).get("view") == TOO_LARGE)
        is_needed = query.get("view") == TOO_LARGE
        screen, problems = read_link(query, next(too_large, None) if is_needed else None)
        return show(now, screen) if now else State(screen), problems

    @staticmethod
    def write(state: State) -> dict[str, str]:
        return write_link(state.screen)

    def do(self, event: Callable[[State, *Arguments], State], *arguments: *Arguments) -> None:
        super().do(lambda state: apply(state, event, *arguments))


def explored() -> tuple[View, float]:
    """The tree that this visitor has in Explore, and its assumed noise."""
    session: ExploreSession | None = st.session_state.get(ExploreSession.name)
    screen = session.state.screen if session else Screen()
    return screen.recipe.view, screen.p
