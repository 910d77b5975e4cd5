"""Streamlit widgets that show a session's state and send it events."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import streamlit as st

from noisyviz.ui.session import Session

Binding: TypeAlias = dict[str, Any]


def bound(
    key: str, value: object, change: Callable[[Any], None], default: str = "value"
) -> Binding:
    """Arguments that make a widget show a value, and pass on the user's change to it.

    The value is also the widget's default, under that name. Streamlit sends a value that was set
    only once, and a browser that is still fetching the widget's code can miss it.
    """
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return {"key": key, default: value, "on_change": lambda: change(st.session_state[key])}


def menu(session: Session[Any], name: str, contents: Callable[[], None]) -> None:
    """A closed menu is not built, which keeps every click on the stage quick."""
    popover = st.popover(name, key=name, on_change=session.touch)
    if popover.open:
        with popover:
            contents()


def inline_slider(label: str, least: float, most: float, step: float, binding: Binding) -> None:
    """With its label beside it, to fit a row of buttons."""
    with st.container(horizontal=True, vertical_alignment="center", width="content"):
        st.markdown(label, width="content")
        st.slider(
            label,
            least,
            most,
            step=step,
            format="%g",
            label_visibility="collapsed",
            width=150,
            **binding,
        )


def mode_switch(
    session: Session[Any],
    label: str,
    names: Mapping[Any, str],
    now: object,
    choose: Callable[[Any], None],
    is_labelled: bool = False,
    disabled: bool = False,
) -> None:
    """A row of named modes."""
    st.segmented_control(
        label,
        list(names),
        required=True,
        format_func=names.__getitem__,
        label_visibility="visible" if is_labelled else "collapsed",
        disabled=disabled,
        wrap=True,
        **bound(
            f"{session.name}-{label}",
            now,
            lambda chosen: session.touch() if chosen is None else choose(chosen),
            "default",
        ),
    )
