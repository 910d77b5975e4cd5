"""The lecturer's controls. Every button keeps its place, so a double click does one thing."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from noisyviz.model.errors import InputError
from noisyviz.play.class_round import ClassRound, Phase, chosen_round, dealt_round
from noisyviz.stage.layout import MOST_ROWS, place_nodes
from noisyviz.stage.tree import columns_for
from noisyviz.ui.classroom.server import store
from noisyviz.ui.classroom.session import ClassSession
from noisyviz.ui.classroom.state import DEPTHS, TABS, State
from noisyviz.ui.widgets import bound, menu, mode_switch

STEPS = {
    Phase.CLOSED: "Close the vote",
    Phase.SPLIT: "Show the split",
    Phase.OPEN: "Vote again",
    Phase.REVEALED: "Reveal",
}
USUAL_STEP = {Phase.OPEN: Phase.CLOSED, Phase.CLOSED: Phase.SPLIT, Phase.SPLIT: Phase.REVEALED}


def controls(session: ClassSession) -> None:
    state, room = session.state, session.state.room
    assert room

    def start(token: str, code: str) -> None:
        store().start_round(token, code, _new_round(state))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        menu(session, "Set up", lambda: _set_up(session))
        st.button(
            "Start round",
            key="start",
            type="primary" if room.can_start else "secondary",
            disabled=not (room.can_start and room.is_open),
            on_click=lambda: session.command(start, tab="round"),
        )
        for phase, label in STEPS.items():
            is_usual = room.round and USUAL_STEP.get(room.round.phase) == phase
            st.button(
                label,
                key=label,
                type="primary" if is_usual else "secondary",
                disabled=not (room.round and room.round.can_reach(phase) and room.is_open),
                on_click=partial(
                    session.command, partial(store().move_on, phase=phase), tab="round"
                ),
            )
        tree = "Explore's tree" if state.from_explore else f"p = {state.noise}"
        st.text(f"Next: Game {'I' * state.game}, {tree}" if room.can_start else "", width="stretch")
        mode_switch(session, "Show", TABS, state.tab, lambda tab: session.change(tab=tab))
        menu(session, "Room", lambda: _room_menu(session))


def _new_round(state: State) -> ClassRound:
    if not state.from_explore:
        return dealt_round(state.game, state.depth, state.noise)
    view, p = state.chosen
    leaves = columns_for(narrow=False)
    if any(node.kind == "wedge" for node in place_nodes(view.tree, (), leaves)):
        raise InputError(
            f"The tree in Explore is too large for a phone. A round takes up to {leaves} leaves, "
            f"{MOST_ROWS} levels and 100 nodes."
        )
    return chosen_round(state.game, view, p)


def _set_up(session: ClassSession) -> None:
    def setter(field: str) -> Callable[[object], None]:
        return lambda value: session.change(**{field: value})

    state = session.state
    games = {1: "I: pick a side", 2: "II: pick a leaf"}
    trees = {False: "Deal one", True: "The one in Explore"}
    with st.container(width=330):
        mode_switch(session, "Game", games, state.game, setter("game"), is_labelled=True)
        mode_switch(
            session, "Tree", trees, state.from_explore, setter("from_explore"), is_labelled=True
        )
        if state.from_explore:
            view, p = state.chosen
            st.caption(
                f"Depth {view.depth}, at p = {p:.3g}. Its prize is drawn afresh, and it counts for "
                "skill only. Explore shows the answer, so prepare it unseen or use Hide."
            )
        else:
            st.slider("Depth", *DEPTHS, **bound("depth-dealt", state.depth, setter("depth")))
            st.slider(
                "Noise", 0.0, 0.5, step=0.01, **bound("noise-dealt", state.noise, setter("noise"))
            )


def _room_menu(session: ClassSession) -> None:
    def remove() -> None:
        session.command(partial(store().remove_student, student=st.session_state["student"]))
        st.session_state["student"] = None

    def close_or_reopen() -> None:
        session.command(partial(store().set_open, is_open=not room.is_open))
        st.session_state["Room"] = False

    def leave() -> None:
        session.change(code="")
        st.session_state["Room"] = False

    room = store().room(session.token, session.state.code, with_latecomers=True)
    students = sorted(room.names, key=lambda student: room.names[student].casefold())
    with st.container(width=330):
        # Beside the list and not under it, where a double click on a name would press it.
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            label = "Remove a name and its votes"
            chosen = st.selectbox(label, students, None, room.names.__getitem__, key="student")
            st.button("Remove", disabled=chosen is None, on_click=remove)
        st.button("Close the room" if room.is_open else "Reopen the room", on_click=close_or_reopen)
        st.button("All my rooms", on_click=leave)
