"""Algorithms' session, which picks up each new tree that the visitor leaves in Explore."""

import streamlit as st

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.ui.algorithms.picture import algorithms_scene
from noisyviz.ui.algorithms.state import State, adopt, on_stage, read_link, write_link
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.session import Session


class AlgorithmsSession(Session[State]):
    name = "algorithms"
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(algorithms_scene)
    # Explore opens on Figure 4, so that is no tree of the visitor's own.
    adopted = FIGURE_4.view

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        return read_link(query)

    def catch_up(self) -> None:
        explore: ExploreSession | None = st.session_state.get(ExploreSession.name)
        if (
            explore
            and explore.state.recipe.view.is_plain
            and explore.state.recipe.view != self.adopted
        ):
            self.adopted = explore.state.recipe.view
            self.do(adopt, self.adopted, explore.state.screen.p)
