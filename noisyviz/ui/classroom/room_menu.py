"""The Room menu: its students, its key, and closing it. It shows no secret, being projected."""

from functools import partial

import streamlit as st

from noisyviz.play.room import Room
from noisyviz.play.store import new_key
from noisyviz.stage.words import counted
from noisyviz.ui.classroom.server import store
from noisyviz.ui.classroom.session import ClassSession

KEY_FILE = """The key to noisyviz room {code}. Whoever has it can run the room.
To take the room to another browser, open Class there and press "Use a key".

{key}
"""


def room_menu(session: ClassSession) -> None:
    def close_or_reopen() -> None:
        session.command(partial(store().set_open, is_open=not room.is_open))
        st.session_state["Room"] = False

    def leave() -> None:
        session.change(code="")
        st.session_state["Room"] = False

    room = store().records(session.token, session.state.code)
    with st.container(width=340):
        _students(session, room)
        _key(session, room.code)
        with st.container(horizontal=True):
            label = "Close the room" if room.is_open else "Reopen the room"
            st.button(label, on_click=close_or_reopen)
            st.button("All my rooms", on_click=leave)


def _students(session: ClassSession, room: Room) -> None:
    form = st.session_state

    def remove() -> None:
        session.command(partial(store().remove_student, student=form["student"]))
        form["student"] = None

    def set_code() -> None:
        if (student := form["student"]) not in room.names:
            return
        session.command(
            partial(store().set_seat_code, student=student, seat_code=form["seat-code"].strip()),
            note=f"{room.names[student]} can now join with that name and the new seat code.",
        )
        if not session.state.refusal:
            form.update({"student": None, "Room": False})

    students = sorted(room.names, key=lambda student: room.names[student].casefold())
    # Beside the list and not under it, where a double click on a name would press it.
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        chosen = st.selectbox(
            "A student, to remove or to let back in",
            students,
            None,
            room.names.__getitem__,
            key="student",
        )
        st.button("Remove", disabled=chosen is None, on_click=remove)
    if chosen is not None:
        with (
            st.form("new-seat-code", clear_on_submit=True, border=False),
            st.container(horizontal=True, vertical_alignment="bottom", wrap=False),
        ):
            label = "Locked out? Agree on four digits"
            st.text_input(label, type="password", autocomplete="off", key="seat-code")
            st.form_submit_button("Set seat code", on_click=set_code)
    if removed := store().removed(session.token, room.code):
        label = f"Let {counted(removed, 'removed student', 'removed students')} join again"
        st.button(label, on_click=session.command, args=(store().readmit,))


def _key(session: ClassSession, code: str) -> None:
    key = st.session_state.setdefault(f"key to {code}", new_key(code))
    st.download_button(
        "Save the room's key",
        KEY_FILE.format(code=code, key=key),
        f"room-{code}-key.txt",
        on_click=session.command,
        args=(partial(store().set_key, key=key),),
    )
    st.markdown("It takes this room to another browser, and replaces any earlier key.")
