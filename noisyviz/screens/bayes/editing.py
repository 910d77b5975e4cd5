"""Bayes' events: pure functions from state to state."""

from dataclasses import replace
from itertools import count

from noisyviz.formats.problem import Cell, Problem, Row, spelled
from noisyviz.model.errors import InputError
from noisyviz.model.lecture.crossings import LARGEST_DENOMINATOR
from noisyviz.model.noise import read_number, simplest
from noisyviz.model.trees.view import tidied
from noisyviz.screens.bayes.dial import rest_of_prior
from noisyviz.screens.bayes.state import GUESSES, State, can_drag, with_problem
from noisyviz.stage.parts import Json


def on_stage(state: State, event: Json) -> State:
    problem = state.problem
    cell = problem.cells.get(str(event.get("name")))
    match event:
        case {"type": "guess", "number": int(number)} if state.hidden:
            return replace(
                state, hidden=False, guess=number if 0 < number <= len(GUESSES) else None
            )
        case {"type": "detail", "text": str(text)} if cell:
            return _typed(state, cell, text)
        case {"type": "count", "by": int(by)} if cell and cell.row in {"seen", "unseen"}:
            total = max(0, int(problem.row(cell.row)[cell.place] or 0) + by)
            return with_problem(state, problem.with_text(cell, str(total)))
        case {"type": "remove"} if cell and not problem.coin:
            ask = state.ask - (cell.row == "names" and cell.place < state.ask)
            moved = replace(state, ask=ask, drag=Cell("priors", 0))
            return with_problem(moved, _without(problem, cell))
        case {"type": "add", "row": str(row)} if not problem.coin:
            return with_problem(state, _with_more(problem, row))
    return state


def _typed(state: State, cell: Cell, text: str) -> State:
    """The number that was typed last is the one to drag."""
    try:
        typed = with_problem(state, state.problem.with_text(cell, tidied(text)))
    except InputError as error:
        return replace(state, refused=(cell, text, str(error)))
    return replace(typed, drag=cell) if can_drag(cell, typed.problem) else typed


def slide(state: State, value: float) -> State:
    """A prior that is dragged leaves the others in the same proportion to each other."""
    cell, problem, exact = state.drag, state.problem, read_number(value, "The value")
    if float(simple := exact.limit_denominator(LARGEST_DENOMINATOR)) == value:
        exact = simple
    if cell.row not in {"priors", "chances"}:
        return with_problem(state, problem.with_text(cell, str(simplest(exact))))
    if cell.row == "priors":
        rest = rest_of_prior(state.numbers, cell.place)
        largest = max(share for place, share in enumerate(rest) if place != cell.place)
        # Blanks take what is left, so the priors add up to exactly 1.
        texts = ("" if share == largest else spelled(share * (1 - exact)) for share in rest)
        problem = problem.with_rows(priors=tuple(texts))
    return with_problem(state, problem.with_text(cell, spelled(exact)))


def _with_more(problem: Problem, row: str) -> Problem:
    width = len(problem.names)
    if row == "costs":
        width *= not problem.costs
        return problem.with_rows(costs=("1",) * width, actions=("",) * width)
    if row == "evidence":
        return problem.with_rows(
            evidence=(*problem.evidence, _new_name("Clue", problem.evidence)),
            chances=(*problem.chances, *["50%"] * width),
            seen=(*problem.seen, "0"),
            unseen=(*problem.unseen, "0"),
        )
    starts = range(0, len(problem.chances), width)
    return problem.with_rows(
        names=(*problem.names, _new_name("Other", problem.names)),
        priors=(*problem.priors, "" if "" in problem.priors else problem.priors[-1]),
        chances=tuple(text for at in starts for text in (*problem.chances[at : at + width], "50%")),
        costs=problem.costs and (*problem.costs, "1"),
        actions=problem.actions and (*problem.actions, ""),
    )


def _new_name(word: str, taken: Row) -> str:
    return next(name for n in count(1) if (name := f"{word} {n}") not in taken)


def _without(problem: Problem, cell: Cell) -> Problem:
    """The hypothesis or the kind of evidence that this cell names."""
    width, is_kind = len(problem.names), cell.row == "evidence"
    rows = ("evidence", "seen", "unseen") if is_kind else ("names", "priors", "costs", "actions")
    kept = {
        name: problem.row(name)[: cell.place] + problem.row(name)[cell.place + 1 :] for name in rows
    }
    chances = enumerate(problem.chances)
    kept["chances"] = tuple(
        text for at, text in chances if (at // width if is_kind else at % width) != cell.place
    )
    return problem.with_rows(**kept)
