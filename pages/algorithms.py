"""Algorithms: the paper's procedures, a step at a time."""

from dataclasses import replace

import streamlit as st

from noisyviz.ui.algorithms.session import AlgorithmsSession
from noisyviz.ui.algorithms.state import DEEPEST_STEPPED
from noisyviz.ui.algorithms.topics import LEMMAS, MAXTREE, THEOREM_21, TOPICS
from noisyviz.ui.algorithms.underflow import underflow
from noisyviz.ui.widgets import bound, inline_slider, mode_switch

NAMES = {key: topic.name for key, topic in TOPICS.items()} | {THEOREM_21: "B1 against B2"}
ABOUT_THEOREM_21 = (
    "Theorem 21, on Figure 4. Drag the noise past the flip: B1 stays on the best leaf, "
    "while B2 follows the best side to a worse one."
)


def controls(session: AlgorithmsSession) -> None:
    state = session.state
    st.markdown(TOPICS[state.topic].purpose if state.topic in TOPICS else ABOUT_THEOREM_21)
    with st.container(horizontal=True, vertical_alignment="center"):
        mode_switch(
            session,
            "Algorithm",
            NAMES,
            state.topic,
            lambda topic: session.do(lambda now: replace(now, topic=topic, done=0)),
        )
        if state.topic not in {MAXTREE, THEOREM_21, "b1"}:
            binding = bound(
                "stepping-p", state.stepping_p, lambda p: session.do(lambda now: replace(now, p=p))
            )
            inline_slider("Assumed noise", 0.01, 0.5, 0.01, binding)
    session.show_link_problems()


@st.fragment
def algorithms() -> None:
    session = AlgorithmsSession.current()
    with st.container(gap="xsmall"):
        controls(session)
    session.show_stage()
    if not session.offered.view.is_plain:
        st.markdown("These need a complete binary tree with one noise, so Explore's is not used.")
    elif session.offered.view.depth > DEEPEST_STEPPED:
        st.markdown(
            f"Explore's tree is very deep, so only its top {DEEPEST_STEPPED} levels are used."
        )
    if session.state.topic == LEMMAS:
        underflow(session.state.stepping_p)


algorithms()
