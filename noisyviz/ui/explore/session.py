"""One visitor's Explore state, kept in step with their address bar."""

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from noisyviz.formats.link import read_link, write_link
from noisyviz.ui.explore.state import Arguments, State, apply, on_stage, show
from noisyviz.ui.stage import Stage


@dataclass
class Session:
    state: State
    link: dict[str, str]
    link_problems: list[str]
    stage: Stage = field(default_factory=lambda: Stage("explore-stage"))
    acted: bool = False

    def do(self, event: Callable[[State, *Arguments], State], *arguments: *Arguments) -> None:
        self.acted = True
        before = self.state.screen
        self.state = apply(self.state, event, *arguments)
        if self.state.screen != before:
            self.link_problems = []


def explore_session() -> Session:
    """The session, brought up to date with the stage's events and the link."""
    query = st.query_params.to_dict()
    if "explore" not in st.session_state:
        screen, problems = read_link(query)
        st.session_state["explore"] = first = Session(State(screen), query, problems)
        return first

    session: Session = st.session_state["explore"]
    for event in session.stage.new_events():
        session.do(on_stage, event)

    # Streamlit empties the link and forgets the stage while the user is on another page.
    is_returning = not query and session.stage.key not in st.session_state
    # While the user acts, the browser's link lags behind, so only a quiet run may follow it.
    if session.acted or is_returning:
        # A damaged link stays in the address bar, to be mended, until the screen changes.
        if not session.link_problems:
            session.link = write_link(session.state.screen)
        st.query_params.from_dict(session.link)
        session.acted = False
    elif query != session.link:
        screen, session.link_problems = read_link(query)
        session.state, session.link = show(session.state, screen), query
    return session
