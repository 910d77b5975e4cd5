"""Flips: build a tree that flips wherever you ask (Theorem 14), or find one by hand."""

import streamlit as st

from noisyviz.model.construct import MOST_FLIPS
from noisyviz.model.limits import PAGE
from noisyviz.ui.current_tree import set_current_tree
from noisyviz.ui.flips.puzzles import PUZZLES
from noisyviz.ui.flips.session import FlipsSession
from noisyviz.ui.flips.state import ask, switch
from noisyviz.ui.flips.walkthrough import walkthrough
from noisyviz.ui.messages import show_problem
from noisyviz.ui.widgets import mode_switch, set_widget

KINDS = {"flips": "How many", "at": "Where", "polynomial": "Polynomial", "puzzle": "Puzzles"}
PROMPTS = {
    "flips": "**The best side can flip any number of times.** Choose, then drag the noise.",
    "at": "**Put the flips where you like.** Type up to six values of p, and press Enter.",
    "polynomial": "**Type the coefficients of q**, constant term first. They must add up to 0.",
}


def request_box(session: FlipsSession) -> None:
    state, key = session.state, f"request-{session.state.kind}"

    def submit() -> None:
        session.do(
            switch if state.kind == "puzzle" else ask, state.kind, str(st.session_state[key])
        )

    # A refused request stays in the box, to be mended.
    if not state.refusal:
        set_widget(key, int(state.request) if state.kind == "flips" else state.request)
    if state.kind == "flips":
        st.slider(
            "Number of flips",
            0,
            MOST_FLIPS,
            key=key,
            on_change=submit,
            label_visibility="collapsed",
            width=340,
        )
    elif state.kind == "puzzle":
        st.pills(
            "Puzzle",
            list(PUZZLES),
            wrap=True,
            required=True,
            format_func=lambda name: PUZZLES[name].name,
            key=key,
            on_change=submit,
            label_visibility="collapsed",
        )
    else:
        st.text_input(
            KINDS[state.kind], key=key, on_change=submit, label_visibility="collapsed", width=340
        )


def controls(session: FlipsSession) -> None:
    def choose_kind() -> None:
        session.do(switch, st.session_state["kind"])

    state = session.state
    st.markdown(
        PROMPTS.get(state.kind)
        or f"**Click nodes until this tree flips {PUZZLES[state.request].goal}.**"
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        mode_switch("Ask for", KINDS, set_widget("kind", state.kind), choose_kind)
        request_box(session)
        if state.view.depth <= PAGE.binary_depth and st.button("Open in Explore"):
            set_current_tree(state.view.explicit(), state.p, session.name)
            st.switch_page("pages/explore.py")
    session.show_link_problems()
    if state.refusal:
        show_problem(state.refusal)


@st.fragment
def flips() -> None:
    session = FlipsSession.current()
    with st.container(gap="xsmall"):
        controls(session)
    session.show_stage()
    if session.state.kind != "puzzle":
        # Typeset formulas slow down the first visit and the drag, so they wait to be asked for.
        folded = st.expander("Show the construction", key="construction", on_change=session.touch)
        if folded.open:
            with folded:
                walkthrough(session.state.construction)


flips()
