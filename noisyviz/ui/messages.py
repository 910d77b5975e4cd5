"""Messages that may quote what a user typed."""

from html import escape

import streamlit as st

from noisyviz.stage.palette import PALETTE, Colour


def show_problem(text: str) -> None:
    """Unlike `st.error`, this never reads the text as Markdown."""
    _show(text, "alert", PALETTE["wrong"])


def show_note(text: str) -> None:
    _show(text, "note", PALETTE["muted"])


def _show(text: str, role: str, edge: Colour) -> None:
    colour = "light-dark({}, {})".format(*edge)
    st.html(
        f'<p role="{role}" style="margin:0; padding:0.5em 0.8em; border-radius:0.5em; '
        f"border:1px solid {colour}; background:color-mix(in srgb, {colour} 10%, transparent); "
        f'overflow-wrap:anywhere">{escape(text)}</p>'
    )
