"""What a screen shows around its scene. A host turns each kind of block into a widget.

A block's `on` is its *event*: a pure function from the state and a value to the next state. If it
raises an InputError, the state stays and the message is shown near the block. Functions play no
part in comparing blocks, so a host can tell whether anything needs drawing again.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, TypeAlias
from urllib.parse import quote

Event: TypeAlias = Callable[[Any, Any], Any]
Blocks: TypeAlias = Iterable["Block"]


def sets(attribute: str, **also: object) -> Event:
    return lambda state, value: replace(state, **{attribute: value}, **also)


class Block:
    pass


@dataclass
class Text(Block):
    """Only Markdown is read as markup, so users' words take any other look.

    A link is a query for this page. The session turns it into code: the whole address, to copy.
    """

    text: str
    look: Literal[
        "markdown", "plain", "strong", "heading", "problem", "note", "link", "code", "html"
    ] = "markdown"


@dataclass
class Image(Block):
    description: str
    svg: str
    width: int


@dataclass
class Table(Block):
    name: str
    rows: Sequence[Sequence[str]]  # the first is the header
    large: bool = False  # for a projector


@dataclass
class Chart(Block):
    """The name of a function in `noisyviz.figures`, which is slow to import, and its arguments."""

    figure: str
    arguments: Sequence[object]
    zoomable: bool = False


@dataclass
class Button(Block):
    """Its event's value is a fresh random seed. It closes its menu, unless it `stays`."""

    label: str
    on: Event = field(compare=False)
    _: KW_ONLY
    is_main: bool = False
    disabled: bool = False
    stays: bool = False
    goes_to: str = ""  # another screen; the event then gives what to put in the memory for it
    key: str = ""  # tells it from others with its label
    width: int | None = None


@dataclass
class Input(Block):
    """Its event's value is the new value. In a form it has no event."""

    label: str
    value: Any
    on: Event | None = field(compare=False)
    _: KW_ONLY
    key: str = ""  # a new one makes a new widget, which drops what was half typed
    is_labelled: bool = True
    disabled: bool = False
    width: int | None = None


@dataclass
class Choice(Input):
    """With no options it is a switch."""

    options: Mapping[Any, str] | None = None
    is_long: bool = False  # a list that drops down, and not a row


@dataclass
class Slider(Input):
    least: float
    most: float
    step: float = 1


@dataclass
class Entry(Input):
    look: Literal["line", "lines", "secret", "file"] = "line"  # a file's value is its bytes
    placeholder: str = ""


@dataclass
class Form(Block):
    """Its button's event gets a tuple: each input's value, and then the seed."""

    inputs: Sequence[Input]
    button: Button


@dataclass
class Download(Block):
    """`make` gets the state as it is at the click. Without it, the stage saves its own picture."""

    label: str
    file_name: str
    make: Callable[[Any], bytes] | None = field(default=None, compare=False)


@dataclass
class Group(Block):
    """Side by side, or in a stack. Columns become a stack on a phone, and panels do not."""

    blocks: Sequence[Block]
    look: Literal["row", "tight row", "ends", "panels", "columns", "stack", "corner"] = "stack"


@dataclass
class Menu(Block):
    """Its contents are worked out only while it is open. With an event, it is a fold."""

    label: str
    contents: Callable[[], Blocks] = field(compare=False)
    width: int = 330
    key: str = ""
    on: Event | None = field(default=None, compare=False)
    is_open: bool = False
    shown: Sequence[Block] = ()  # filled in by the session


@dataclass
class Work(Block):
    """Slow jobs, done with a progress bar, and what to show of all their results."""

    jobs: Sequence[Callable[[], Sequence[Any]]] = field(compare=False)
    then: Callable[[list[Any]], Blocks] = field(compare=False)


@dataclass
class Stage(Block):
    """Where the scene goes."""


def as_text(words: str) -> str:
    """Markdown that shows exactly these words."""
    return re.sub(r"([\\`*_\[\]<>$~#&:]|^[-+]|(?<=\d)[.)](?= |$))", r"\\\1", words)


def svg_url(svg: str) -> str:
    return f"data:image/svg+xml,{quote(svg)}"


def row(*blocks: Block) -> Group:
    return Group(blocks, "row")


def tabs(label: str, value: object, on: Event | None, options: Mapping[Any, str]) -> Choice:
    """Options that speak for themselves, so only a screen reader is given the label."""
    return Choice(label, value, on, options, is_labelled=False)


def columns(*each: Blocks) -> Group:
    return Group([Group(list(blocks)) for blocks in each], "columns")


def fold(label: str, is_open: bool, on: Event, contents: Callable[[], Blocks]) -> Menu:
    return Menu(label, contents, on=on, is_open=is_open)
