"""Class: a lecturer runs rounds on the projector, and students vote from their phones."""

import streamlit as st

from noisyviz.model.errors import InputError
from noisyviz.ui.classroom.controls import controls
from noisyviz.ui.classroom.rooms import invitation, room_list
from noisyviz.ui.classroom.scores import scores
from noisyviz.ui.classroom.server import store
from noisyviz.ui.classroom.session import ClassSession
from noisyviz.ui.messages import show_note, show_problem


@st.fragment(run_every=0.5)
def watch(session: ClassSession) -> None:
    if session.has_news():
        st.rerun()


def classroom(session: ClassSession) -> None:
    state, room = session.state, session.state.room
    with st.container(gap="xsmall"):
        if room:
            controls(session)
        session.show_link_problems()
        for problem in dict.fromkeys(filter(None, [state.trouble, state.refusal])):
            show_problem(problem)
        if state.note:
            show_note(state.note)
        if room and not room.is_open:
            st.info("This room is closed. Reopen it from the Room menu.")
    if room is None:
        room_list(session)
    elif state.tab == "scores" or not room.is_open:
        scores(store().records(session.token, room.code))
    elif state.tab == "round" and room.round:
        session.show_stage()
    else:
        invitation(session)


session = ClassSession.current()
try:
    classroom(session)
except InputError as error:
    if str(error) != session.state.trouble:
        show_problem(str(error))
if session.state.code:
    watch(session)
