"""Blocks as HTML. Streamlit's tables import pandas, and its messages read text as Markdown."""

from html import escape

from noisyviz.screens.blocks import Table, Text
from noisyviz.stage.palette import PALETTE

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


def message_html(message: Text) -> str:
    if message.look == "strong":
        return f'<b style="white-space: pre-wrap">{escape(message.text)}</b>'
    role, edge = ("alert", "wrong") if message.look == "problem" else ("note", "muted")
    colour = "light-dark({}, {})".format(*PALETTE[edge])
    return (
        f'<p role="{role}" style="margin:0; padding:0.5em 0.8em; border-radius:0.5em; '
        f"border:1px solid {colour}; background:color-mix(in srgb, {colour} 10%, transparent); "
        f'overflow-wrap:anywhere">{escape(message.text)}</p>'
    )


def table_html(table: Table) -> str:
    body = "".join(
        "<tr>" + "".join(_cell("td" if number else "th", cell) for cell in row) + "</tr>"
        for number, row in enumerate(table.rows)
    )
    return (
        f'{_STYLE}<div class="plain-table{" large" * table.large}" role="region" tabindex="0" '
        f'aria-label="{escape(table.name)}"><table>{body}</table></div>'
    )


def _cell(tag: str, text: str) -> str:
    """A fraction may wrap at its slash, and a long name anywhere."""
    is_long = len(text) > 20 and "/" not in text
    return f"<{tag}{' class=long' * is_long}>{escape(text).replace('/', '/<wbr>')}</{tag}>"
