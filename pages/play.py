"""Play: ten rounds against the computer."""

import streamlit as st

from noisyviz.ui.play.controls import controls
from noisyviz.ui.play.session import PlaySession
from noisyviz.ui.play.summary import summary


@st.fragment
def play() -> None:
    session = PlaySession.current()
    with st.container(gap="xsmall"):
        controls(session)
        session.show_link_problems()
    if session.state.summary:
        summary(session)
    else:
        session.show_stage()


play()
