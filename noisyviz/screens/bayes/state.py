"""Bayes' state, and its link."""

import re
from dataclasses import dataclass, replace

from noisyviz.formats.fields import Field, Link, choice, field, one_of, switch
from noisyviz.formats.presets import PRESETS, TEST, Preset
from noisyviz.formats.problem import ROWS, SEPARATOR, Cell, Numbers, Problem, numbers_of
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.trees.view import tidied
from noisyviz.screens.screen import Memory

BAYES = "bayes"
OWN = "problem"  # the memory's name for the last problem that was no preset
VIEWS = {
    "table": "Table",
    "figures": "Figures",
    "area": "Area",
    "odds": "Odds",
    "next": "Next",
    "edit": "Edit",
}
MOST_COLOURED = 5
# Each guess, and the chances that make it right.
GUESSES = {
    "Under 10%": (0, 0.1),
    "10% to 40%": (0.1, 0.4),
    "40% to 60%": (0.4, 0.6),
    "60% to 90%": (0.6, 0.9),
    "Over 90%": (0.9, 1),
}


@dataclass(frozen=True)
class State:
    preset: str = "test"
    problem: Problem = TEST.problem
    drag: Cell = TEST.drag
    ask: int = TEST.ask
    show: str = "table"
    hidden: bool = True
    guess: int | None = None  # counted from 1
    refused: tuple[Cell, str, str] | None = None  # what was typed there, and what is wrong with it
    own: tuple[tuple[str, str], ...] = ()  # the link to the problem in the memory

    @property
    def numbers(self) -> Numbers:
        return numbers_of(self.problem)

    @property
    def told(self) -> Preset | None:
        """The preset, for as long as its story is true."""
        preset = PRESETS[self.preset]
        return preset if preset.problem == self.problem else None

    @property
    def views(self) -> dict[str, str]:
        count, left_out = len(self.numbers.names), set[str]()
        if count > MOST_COLOURED:
            left_out |= {"figures", "area"}
        if self.problem.coin:
            left_out |= {"figures", "area", "odds"}
        if self.hidden:
            left_out |= VIEWS.keys() - {"table", "edit"}
        return {name: title for name, title in VIEWS.items() if name not in left_out}

    @property
    def view(self) -> str:
        return self.show if self.show in self.views else "table"


def can_drag(cell: Cell, problem: Problem) -> bool:
    rows = {"coin"} if problem.coin else {"priors", "chances", "costs"}
    is_there = cell.place < len(problem.row(cell.row))
    return is_there and cell.row in rows | {"seen", "unseen"} and cell != ("coin", 0)


def with_problem(state: State, problem: Problem) -> State:
    """A guess was about the problem as it stood."""
    count = len(numbers_of(problem).names)
    first = Cell("seen" if problem.coin else "priors", 0)
    return replace(
        state,
        problem=problem,
        drag=state.drag if can_drag(state.drag, problem) else first,
        ask=state.ask if state.ask < count else 0,
        guess=state.guess if problem == state.problem else None,
        refused=None,
    )


def pick(state: State, name: str) -> State:
    preset = PRESETS[name]
    return State(name, preset.problem, preset.drag, preset.ask, own=state.own)


def _read_problem(state: State, link: Link) -> State:
    """A link that names its hypotheses owes nothing to a preset, and may leave out blank rows."""
    rows = {name: tuple(map(tidied, text.split(SEPARATOR))) for name, text in link.items() if text}
    if "names" in rows:
        kinds, count = len(rows.get("evidence", ())), len(rows["names"])
        blank = {"priors": count, "seen": kinds, "unseen": kinds}
        blank["actions"] = count * ("costs" in rows)
        start = Problem(**{name: ("",) * length for name, length in blank.items()})
    else:
        start = state.problem.with_rows(**dict.fromkeys(link, ()))
        if "costs" in rows and not start.actions:
            start = start.with_rows(actions=("",) * len(start.names))
    return with_problem(state, start.with_rows(**rows))


def _write_problem(state: State) -> Link:
    problem, preset = state.problem, PRESETS[state.preset].problem
    usual = preset if problem.names == preset.names else Problem()
    changed = (name for name in ROWS if problem.row(name) != usual.row(name))
    return {name: SEPARATOR.join(problem.row(name)) for name in changed}


def _drag(text: str, state: State) -> Cell:
    if not (cell := state.problem.cells.get(text)) or not can_drag(cell, state.problem):
        raise InputError(f"It takes a number's row and place, such as seen-1, not {quoted(text)}.")
    return cell


def _ask(text: str, state: State) -> int:
    return whole_number(text, "It", 1, len(state.numbers.names)) - 1


FIELDS: list[Field[State]] = [
    Field(
        ("preset",),
        lambda state, link: pick(state, one_of(link["preset"], PRESETS)),
        lambda state: {} if state.preset == State.preset else {"preset": state.preset},
        "The link's preset is unknown, so the medical test is shown.",
    ),
    Field(
        ROWS,
        _read_problem,
        _write_problem,
        "The link's problem cannot be used, so the example is shown.",
        needed_by=("drag", "ask", "guess"),
    ),
    replace(
        drag := field("drag", _drag),
        write=lambda state: {} if state.drag == PRESETS[state.preset].drag else drag.write(state),
    ),
    replace(
        ask := field("ask", _ask, spell=lambda place: str(place + 1)),
        write=lambda state: {} if state.ask == PRESETS[state.preset].ask else ask.write(state),
    ),
    choice("show", VIEWS, usual=State.show),
    switch("hide", "hidden", usual=True),
    choice("guess", range(1, len(GUESSES) + 1)),
]


def keep(state: State, memory: Memory) -> Memory:
    """So that trying a preset cannot lose a problem whose names were typed."""
    problem, preset = state.problem, PRESETS[state.preset].problem
    new = {*problem.names, *problem.evidence} - {*preset.names, *preset.evidence}
    if all(re.fullmatch(r"(Other|Clue) \d+", name) for name in new):
        return {}
    return {OWN: FIELDS[0].write(state) | _write_problem(state) | {"hide": "0"}}
