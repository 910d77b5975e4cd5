"""Messages that may quote what a user typed."""

from html import escape

import streamlit as st

from noisyviz.stage.palette import PALETTE


def show_problem(text: str) -> None:
    """Unlike `st.error`, this never reads the text as Markdown."""
    colour = "light-dark({}, {})".format(*PALETTE["wrong"])
    st.html(
        f'<p role="alert" style="margin:0; padding:0.5em 0.8em; border-radius:0.5em; '
        f"border:1px solid {colour}; background:color-mix(in srgb, {colour} 10%, transparent); "
        f'overflow-wrap:anywhere">{escape(text)}</p>'
    )
