"""The lecturer's controls. Every button keeps its place, so a double click does one thing."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from noisyviz.model.errors import InputError
from noisyviz.play.class_round import ClassRound, Phase, chosen_round, dealt_round
from noisyviz.play.room import Room
from noisyviz.stage.layout import MOST_ROWS, place_nodes
from noisyviz.stage.tree import columns_for
from noisyviz.ui.classroom.room_menu import room_menu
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
        with st.container(width="stretch"):
            if room.can_start:
                st.text(f"Next: Game {'I' * state.game}, {tree}")
            else:
                menu(session, "Cancel", lambda: _cancel(session, room))
        mode_switch(session, "Show", TABS, state.tab, lambda tab: session.change(tab=tab))
        menu(session, "Room", lambda: room_menu(session))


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


def _cancel(session: ClassSession, room: Room) -> None:
    def cancel() -> None:
        session.command(store().cancel_round, tab="round" if len(room.rounds) > 1 else "join")
        st.session_state["Cancel"] = False

    st.button(f"Cancel round {len(room.rounds)} and drop its votes", on_click=cancel)
