"""Streamlit widgets that show a session's state and send it events."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from noisyviz.ui.session import Session


def set_widget(key: str, value: object) -> str:
    """Make the widget with this key show a value. Returns the key."""
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return key


def menu(session: Session[Any], name: str, contents: Callable[[], None]) -> None:
    """A closed menu is not built, which keeps every click on the stage quick."""
    popover = st.popover(name, key=name, on_change=session.touch)
    if popover.open:
        with popover:
            contents()


def inline_slider(
    label: str, key: str, least: float, most: float, step: float, on_change: Callable[[], None]
) -> None:
    """With its label beside it, to fit a row of buttons."""
    with st.container(horizontal=True, vertical_alignment="center", width="content"):
        st.markdown(label, width="content")
        st.slider(
            label,
            least,
            most,
            step=step,
            format="%g",
            key=key,
            on_change=on_change,
            label_visibility="collapsed",
            width=150,
        )


def mode_switch(label: str, names: dict[str, str], key: str, on_change: Callable[[], None]) -> None:
    """A row of named modes, one of which is always chosen."""
    st.segmented_control(
        label,
        list(names),
        required=True,
        format_func=names.__getitem__,
        key=key,
        on_change=on_change,
        label_visibility="collapsed",
    )
