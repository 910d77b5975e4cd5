"""Flips: build a tree that flips wherever you ask (Theorem 14), or find one by hand."""

import streamlit as st

from noisyviz.formats.limits import PAGE
from noisyviz.model.paper.corollary_15 import MOST_FLIPS
from noisyviz.ui.current_tree import set_current_tree
from noisyviz.ui.flips.puzzles import PUZZLES
from noisyviz.ui.flips.session import FlipsSession
from noisyviz.ui.flips.state import ask, switch
from noisyviz.ui.flips.walkthrough import walkthrough
from noisyviz.ui.messages import show_problem
from noisyviz.ui.widgets import bound, mode_switch

KINDS = {"flips": "How many", "at": "Where", "polynomial": "Polynomial", "puzzle": "Puzzles"}
PROMPTS = {
    "flips": "**The best side can flip any number of times.** Choose, then drag the noise.",
    "at": "**Put the flips where you like.** Type up to six values of p, and press Enter.",
    "polynomial": "**Type the coefficients of q**, constant term first. They must add up to 0.",
}


def request_box(session: FlipsSession) -> None:
    state, key = session.state, f"request-{session.state.kind}"
    request = int(state.request) if state.kind == "flips" else state.request
    # A refused request stays in the box, to be mended.
    shown = st.session_state.get(key, request) if state.refusal else request
    binding = bound(key, shown, lambda typed: session.do(ask, state.kind, str(typed)))
    binding |= {"label_visibility": "collapsed", "width": 340}
    if state.kind == "flips":
        st.slider("Number of flips", 0, MOST_FLIPS, **binding)
    else:
        st.text_input(KINDS[state.kind], **binding)


def controls(session: FlipsSession) -> None:
    state = session.state
    st.markdown(
        PROMPTS.get(state.kind)
        or f"**Click nodes until this tree flips {PUZZLES[state.request].goal}.**"
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        mode_switch(session, "Ask for", KINDS, state.kind, lambda kind: session.do(switch, kind))
        if state.kind == "puzzle":
            names = {key: puzzle.name for key, puzzle in PUZZLES.items()}
            mode_switch(
                session,
                "Puzzle",
                names,
                state.request,
                lambda key: session.do(switch, "puzzle", key),
            )
        else:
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
