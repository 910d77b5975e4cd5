"""A compact table of text. Streamlit's own tables import pandas or overflow a phone."""

from collections.abc import Sequence
from html import escape

import streamlit as st

_STYLE = """<style>
.plain-table { overflow-x: auto; }
.plain-table table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.plain-table :is(th, td) { padding: 0.15em 0.4em; border-bottom: 1px solid #8884; }
.plain-table :is(th, td) { text-align: right; white-space: nowrap; }
.plain-table td:last-child { white-space: normal; overflow-wrap: anywhere; min-width: 4em; }
.plain-table td:not(:last-child) wbr { display: none; }
.plain-table :is(th, td):first-child { text-align: left; }
.plain-table td.long { white-space: normal; overflow-wrap: anywhere; min-width: 7em; }
.plain-table.large { font-size: clamp(0.9em, 1.65vw, 2.2em); line-height: 1.3; }
@media (width < 600px) { .plain-table { font-size: 0.8em; } }
</style>"""


def show_table(name: str, rows: Sequence[Sequence[str]], large: bool = False) -> None:
    """The first row is the header. Large type is for a projector."""
    body = "".join(
        "<tr>" + "".join(_cell(tag, cell) for cell in row) + "</tr>"
        for tag, row in zip(["th"] + ["td"] * (len(rows) - 1), rows, strict=True)
    )
    st.html(
        f'{_STYLE}<div class="plain-table{" large" * large}" role="region" tabindex="0" '
        f'aria-label="{escape(name)}">'
        f"<table>{body}</table></div>"
    )


def _cell(tag: str, text: str) -> str:
    """A fraction may wrap at its slash, and a long name anywhere."""
    is_long = len(text) > 20 and "/" not in text
    return f"<{tag}{' class=long' * is_long}>{escape(text).replace('/', '/<wbr>')}</{tag}>"
