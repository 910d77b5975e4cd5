"""A bank of questions as plain data, and the markup that its writers share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple


class Drawing(NamedTuple):
    svg: str
    alt: str


@dataclass(frozen=True)
class Variant:
    """Its answer is among the options, or else is a chance, or else is a short text."""

    words: str  # HTML, as are the next two
    givens: str  # all that its picture says, and no posterior
    feedback: str
    drawing: Drawing | None
    answer: str
    options: tuple[str, ...]
    right: tuple[str, ...]  # several options, in a tie
    percent: float | None

    @property
    def tolerance(self) -> float:
        """In percentage points. It is tighter near the ends, where 1% and 1.5% are far apart."""
        nearest_end = min(self.percent or 0, 100 - (self.percent or 0))
        return round(min(0.5, max(0.1, nearest_end / 20)), 2)

    def html(self, source: str) -> str:
        """For a course's own system, which keeps the drawing's file at `source`."""
        picture = self.givens
        if self.drawing:
            image = f'<img src="{source}" alt="{escape(self.drawing.alt)}" style="max-width:100%">'
            picture = tag("p", image) + tag("details", text("summary", "The tree as text"), picture)
        hint = "Answer in percent, to one decimal place and with no % sign."
        return self.words + picture + text("p", hint) * (self.percent is not None)


class Pool(NamedTuple):
    """The variants of one question. Each student gets one."""

    title: str
    variants: Sequence[Variant]


class Bank(NamedTuple):
    title: str
    pools: Sequence[Pool]
    notes: Sequence[str]  # for its author, on what fell short


def tag(name: str, /, *inside: str, **attributes: object) -> str:
    """An element of HTML or XML around other elements."""
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def text(name: str, words: object, /, **attributes: object) -> str:
    """An element around words, which stay words whatever they hold."""
    return tag(name, escape(str(words), quote=False), **attributes)


def xml_bytes(root: str) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n'.encode()


def table(caption: str, head: Iterable[str], rows: Iterable[Sequence[object]]) -> str:
    """Each row's first cell names it, for screen readers."""
    body = (
        tag("tr", text("th", first, scope="row"), *(text("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return tag(
        "table",
        text("caption", caption),
        tag("thead", tag("tr", *(text("th", each, scope="col") for each in head))),
        tag("tbody", *body),
        border=1,  # A course's own system takes no style sheet.
        cellpadding=4,
    )
