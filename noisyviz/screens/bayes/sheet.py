"""The problem as a sheet to type in: a column for each hypothesis."""

from noisyviz.formats.problem import Cell
from noisyviz.screens.bayes.dial import COUNTS, cell_name
from noisyviz.screens.bayes.state import State
from noisyviz.stage.parts import Action, Board, Entry

TYPING = (
    "Type 0.05, 1/20, 5% or 1 in 20. Blank priors share what is left. "
    "Each row of evidence has its chance under each hypothesis."
)
COIN = "α = β = 1 is a flat prior. Each step up in α is like one earlier head, and in β one tail."


def with_sheet(board: Board, state: State) -> Board:
    problem, numbers = state.problem, state.numbers
    places = range(len(numbers.names))

    def entry(row: str, place: int, label: str = "", hint: str = "") -> Entry:
        cell = Cell(row, place)
        is_refused = state.refused is not None and state.refused[0] == cell
        text = state.refused[1] if state.refused and is_refused else problem.row(row)[place]
        return Entry(str(cell), label or cell_name(numbers, cell), text, hint, False, is_refused)

    def remove(row: str, place: int) -> Action:
        event = {"type": "remove", "name": str(Cell(row, place))}
        return Action("✕", event, label=f"Remove {problem.row(row)[place]}", is_once=True)

    sheet: list[list[str | Entry | Action]]
    if problem.coin:
        cells = [*(entry("coin", place) for place in range(3)), *(entry(row, 0) for row in COUNTS)]
        return board.but(sheet=[[each.text, each] for each in cells], notes=[COIN])
    sheet = [
        ["Hypothesis", *(entry("names", at, f"Hypothesis {at + 1}") for at in places)],
        ["Prior", *(entry("priors", at, hint="the rest") for at in places)],
    ]
    if problem.evidence:
        sheet[1] += ["Seen", "Not seen"]
    for kind in range(len(problem.evidence)):
        chances = (entry("chances", kind * len(places) + at) for at in places)
        name, counts = (
            entry("evidence", kind, f"Evidence {kind + 1}"),
            (entry(row, kind, hint="0") for row in COUNTS),
        )
        sheet.append([name, *chances, *counts, remove("evidence", kind)])
    if problem.costs:
        actions = (
            entry("actions", at, f"Action for {numbers.names[at]}", numbers.actions[at])
            for at in places
        )
        sheet += [
            ["Cost of missing it", *(entry("costs", at) for at in places)],
            ["Its action", *actions],
        ]
    if len(places) > 2:
        sheet.append(["", *(remove("names", at) for at in places)])
    return board.but(sheet=sheet, notes=[TYPING])


def sheet_tools(state: State) -> list[Action]:
    tools = {
        "names": "Add a hypothesis",
        "evidence": "Add evidence",
        "costs": "Remove costs" if state.problem.costs else "Add costs",
    }
    shown = {} if state.problem.coin else tools
    return [Action(text, {"type": "add", "row": row}, is_once=True) for row, text in shown.items()]
