"""What a scene is made of. The script in `web/` gets these as JSON, with names in camel case.

A *step* is a place on the slider. A list with an entry for each step may stop early, and its last
entry then holds for the rest. A *packed* table is rows of such entries, as made by `packed`.
"""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

import msgspec
import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.trees.tree import Path

Json: TypeAlias = dict[str, Any]
Packed: TypeAlias = str
Tick: TypeAlias = tuple[float, float | str]  # its place, and its label


class Part(msgspec.Struct, frozen=True, omit_defaults=True, rename="camel"):
    """What is left at its default is not sent."""

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)


class Action(Part, frozen=True):
    """A button, and the event that it sends."""

    text: str
    event: Json
    key: str | None = None
    label: str | None = None  # for a screen reader, where the text is too short
    side: str | None = None  # a move's colour
    path: Path | None = None  # the node that stands for it
    pressed: bool | None = None
    disabled: bool = False
    is_main: bool = False
    is_once: bool = False  # the second half of a double click is ignored


class Node(Part, frozen=True):
    path: Path
    kind: str  # "inner", "leaf", "wedge" or "fog"
    label: int | str
    name: str
    side: str
    row: int
    x: float
    span: int
    number: int | None = None
    title: str | None = None
    about: str | None = None
    own: str | None = None
    prior: str | None = None
    truth: int | None = None
    tag: Sequence[str] | None = None
    chance: int | None = None  # a row of the posteriors' table
    best_chance: int | None = None
    near_half: Mapping[int, str] | None = None  # its chance, at steps that need more digits
    best_at: Sequence[tuple[int, int]] | None = None  # the first and last step of each run
    is_fixed: bool = False
    is_move: bool = False
    is_active: bool = False
    is_choosable: bool = False
    is_chosen: bool = False
    is_walked: bool = False
    is_faded: bool = False  # a duel's token can no longer reach it


class Bars(Part, frozen=True):
    steps: int
    table: Packed
    bar_scale: Packed


class Pin(Part, frozen=True):
    node: int
    text: str
    row: int
    shown_at: Sequence[bool] | None = None


class Picture(Part, frozen=True):
    """Of a tree."""

    nodes: Sequence[Node]
    columns: int
    rows: int
    crumbs: Sequence[Action] = ()
    posteriors: Bars | None = None
    pins: Sequence[Pin] | None = None
    can_zoom: bool = True
    room_below: float = 0
    label_key: str | None = None
    here: str | None = None
    steps: Path | None = None  # taken so far, in fog
    has_wins: bool = False  # so any leaf may be a win, and there is no one path to a prize
    turns: Sequence[str] = ()  # who moves at each row, in a duel

    def fixed(self) -> Self:
        """A copy whose labels cannot be clicked."""
        return self.but(nodes=[node.but(is_fixed=True) for node in self.nodes])

    def pinned(self, path: Path, text: str, row: int, at: Sequence[bool] | None = None) -> Self:
        """With a tag under the deepest node drawn on a move's path, if there is one."""
        on_path = [index for index, node in enumerate(self.nodes) if leads_to(node.path, path)]
        return self.but(pins=[*(self.pins or ()), *(Pin(i, text, row, at) for i in on_path[-1:])])


class Chip(Part, frozen=True):
    text: str
    is_on: bool
    name: str | None = None
    seen_from: int = 0


class Entry(Part, frozen=True):
    name: str
    text: str
    value: str
    placeholder: str
    disabled: bool
    is_refused: bool = False


class Counter(Part, frozen=True):
    """Of one kind of observation, with buttons for one fewer and one more."""

    name: str
    counts: Sequence[str]
    buttons: Sequence[Action]


class Cell(Part, frozen=True):
    bar: Packed
    texts: Sequence[str]
    exact: str = ""  # true only at the scene's own step


class Hypothesis(Part, frozen=True):
    name: str
    side: str
    cells: Sequence[Cell]


class Shape(Part, frozen=True):
    """A box, a text or a row of bars. Places go from 0 to 1, rightward and upward."""

    frame: Sequence[Packed]  # its left, foot, width and height at each step
    side: str
    look: str = ""
    texts: Sequence[str] = ()
    bars: tuple[int, Packed] | None = None  # how many, and their heights at each step in turn


class Crowd(Part, frozen=True):
    """Figures in reading order: for each run of them, its length at each step."""

    runs: Sequence[tuple[Sequence[int], str, bool]]  # then its side, and whether it has faded


class Board(Part, frozen=True):
    """Evidence, over one of a table, a drawing, a crowd and a sheet to type in."""

    heading: str = ""
    story: str = ""  # true only at the scene's own step
    chips: Sequence[Chip] = ()
    can_toggle: bool = False
    counters: Sequence[Counter] = ()
    titles: Sequence[str] = ()
    rows: Sequence[Hypothesis] | None = None
    drawing: Sequence[Shape] | None = None
    crowd: Crowd | None = None
    sheet: Sequence[Sequence[str | Entry | Action]] | None = None
    keys: Sequence[tuple[str, Sequence[str]]] = ()  # a side, and what to say of it at each step
    notes: Sequence[str] = ()


class Slider(Part, frozen=True):
    name: str
    values: Sequence[float]
    places: Sequence[float]
    at: int
    texts: Sequence[str]
    asides: Sequence[str]
    notes: Mapping[int, str]
    sweeps: str | None = None
    is_coarse: bool = False  # so an arrow key moves it by one step


class Verdict(Part, frozen=True):
    title: str
    decisions: Sequence[str]
    sides: Sequence[str]
    texts: Sequence[str]
    lines: Sequence[str]
    notes: Sequence[tuple[float, str]] = ()  # each holds up to that value of the slider


class Band(Part, frozen=True):
    start: float
    end: float
    name: str
    side: str
    is_name_low: bool


class Series(Part, frozen=True):
    heights: Packed  # from 0 at the foot of the chart to 1 at the top
    side: str | None = None
    name: str | None = None


class Curve(Part, frozen=True):
    title: Sequence[str]  # text and subscripts by turns
    series: Sequence[Series]
    ticks: Sequence[Tick]
    bands: Sequence[Band] = ()
    ties: Sequence[float] = ()
    texts: Sequence[str] | None = None
    aside: str = ""


class Curves(Part, frozen=True):
    curves: Sequence[Curve]
    axis: Sequence[Tick]
    marks: Sequence[tuple[float, str]]
    summary: str = ""  # stands in for marks that do not fit
    footnote: str = ""


class Share(Part, frozen=True):
    name: str
    text: str
    share: float
    side: str


class Answer(Part, frozen=True):
    """A chance to slide to, or a text to type. It is sent as one more field of the event."""

    kind: str
    label: str
    event: Json
    field: str


class Panel(Part, frozen=True):
    """Stands in for the slider, verdict and curves, in a game or an algorithm."""

    headline: str
    remark: str
    actions: Sequence[Action]
    mood: str = ""
    subject: str = ""  # when it changes, the stage takes the keyboard's focus
    turn: int = 0  # sent back with each event
    lines: Sequence[tuple[str, bool]] = ()
    scores: Sequence[Sequence[str]] = ()
    pips: Sequence[str] = ()
    progress: str = ""
    link: tuple[str, str] | None = None
    question: str = ""
    options: Sequence[Action] = ()
    tally: Sequence[Share] = ()
    invitation: Sequence[str] = ()
    opponent: Sequence[str] = ()  # the address of a face, a name, and what it says
    entry: Answer | None = None
    look: str = ""  # "large" for a hall, or "posing" for a story and then its question


class Editor(Part, frozen=True):
    path: Path
    title: str
    fields: Sequence[Entry]
    tools: Sequence[Action]


class Scene(Part, frozen=True):
    """A tree or a board, alone, beside a panel, or beside a slider with its verdict and curves."""

    tree: Picture | None = None
    board: Board | None = None
    panel: Panel | None = None
    slider: Slider | None = None
    verdict: Verdict | None = None
    curves: Curves | None = None
    split: Sequence[Shape] | None = None  # a hall's answers, in the panel or in place of curves
    motion: str = ""  # how it comes in: a name in `web/motion.js`
    at: int = 0  # the step to show, where there is no slider
    editor: Editor | None = None
    tools: Sequence[Action] = ()
    caption: str = ""
    headline: str = ""  # in place of the caption
    notice: str = ""  # in place of either
    lines_above: float = 0
    narrow: bool = False


def leads_to(node: Path, below: Path) -> bool:
    return below[: len(node)] == node


def as_json(scene: object) -> bytes:
    """The hook is for NumPy's floats."""
    return msgspec.json.encode(scene, enc_hook=float)


def packed(table: Floats) -> Packed:
    """Rows of 32-bit floats in base64, which is far quicker to write than JSON numbers."""
    return b64encode(table.astype("<f4").tobytes()).decode()


def unpacked(table: Packed) -> Floats:
    return np.frombuffer(b64decode(table), "<f4").astype(float)
