"""Bayes' scene: a question, or else one view of the update with a number to drag."""

from math import isclose

from noisyviz.screens.bayes.dial import COUNTS, Dial
from noisyviz.screens.bayes.sheet import sheet_tools, with_sheet
from noisyviz.screens.bayes.state import GUESSES, State
from noisyviz.screens.bayes.verdict import slider_of, with_verdict
from noisyviz.screens.bayes.views import VIEWS
from noisyviz.stage.board import with_table
from noisyviz.stage.parts import Action, Board, Counter, Panel, Scene
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.sides import shortened
from noisyviz.stage.words import counted, number

MOST_COUNTED = 4
IMPOSSIBLE = Panel(
    "This evidence is impossible",
    "Every hypothesis has a prior of 0, or cannot give what was seen. Take an observation away, "
    "or change a number under Edit.",
    [],
)


def bayes_scene(state: State, narrow: bool) -> Scene:
    dial = Dial(state.numbers, state.drag, is_free=False)
    if is_answered := dial.is_possible and not state.hidden:
        dial = Dial(state.numbers, state.drag)
    scene = Scene(
        board=_board(state, dial, narrow), notice=state.refused[2] if state.refused else ""
    )
    if state.view == "edit":
        scene = scene.but(tools=sheet_tools(state))
    if is_answered:
        return with_verdict(scene.but(slider=slider_of(dial)), dial, state.ask)
    return scene.but(panel=_question(state) if dial.is_possible else IMPOSSIBLE, lines_above=1.2)


def _board(state: State, dial: Dial, narrow: bool) -> Board:
    board = Board(counters=_counters(dial))
    if state.view == "edit":
        board = with_sheet(Board(), state)
    elif state.hidden or not dial.is_possible:
        board = with_table(board, dial.update, "Hypothesis", "?" if dial.is_possible else "–")
    else:
        board = VIEWS[state.view](board.but(story=_story(state, dial)), dial, state.ask)
    remarks = _remarks(state) + " Swipe the sheet sideways for the rest." * (
        narrow and state.view == "edit"
    )
    if not dial.is_possible and state.view != "edit":
        return board.but(notes=())
    return board.but(notes=[f"{note} {remarks}" for note in board.notes])


def _counters(dial: Dial) -> list[Counter]:
    counters = []
    for place, kind in enumerate(dial.numbers.kinds):
        for row, name, count in zip(COUNTS, kind.names, kind.counts, strict=True):
            cell = f"{row}-{place + 1}"
            counts = dial.floats if (row, place) == dial.cell else [count]
            fewer, more = ({"type": "count", "name": cell, "by": by} for by in (-1, 1))
            buttons = [
                Action("−", fewer, label=f"One fewer: {name}", disabled=not count),
                Action("+", more, label=f"One more: {name}"),
            ]
            counters.append(Counter(shortened(name, 26), [f"{n:,.0f}" for n in counts], buttons))
    return counters if len(dial.numbers.kinds) <= MOST_COUNTED else []


def _remarks(state: State) -> str:
    numbers, parts = state.numbers, []
    total = sum(sum(kind.counts) for kind in numbers.kinds)
    if len(numbers.kinds) > MOST_COUNTED:
        parts.append(f"{counted(total, 'observation', 'observations')}, listed under Edit.")
    if total > 1:
        parts.append("Observations are taken to be independent, given the hypothesis.")
    if numbers.prior and (weight := sum(numbers.prior)) != 1:
        parts.append(f"The priors add up to {number(weight)}, so they are rescaled.")
    return " ".join(parts)


def _question(state: State) -> Panel:
    story, question = "Make a guess before you look.", _plain_question(state)
    if preset := state.told:
        story = preset.story
        question = preset.question if preset.ask == state.ask else question
    texts = {**dict(enumerate(GUESSES, start=1)), 0: "Just show me"}
    actions = [Action(text, {"type": "guess", "number": n}) for n, text in texts.items()]
    return Panel(question, story, actions, look="posing")


def _plain_question(state: State) -> str:
    if state.problem.coin:
        return "How likely is it that the next toss is heads?"
    return f"How likely is {state.numbers.names[state.ask]} now?"


def _story(state: State, dial: Dial) -> str:
    preset, update = state.told, dial.update
    if state.guess is None:
        return f"{preset.story} {preset.surprise}" if preset else ""
    chances = (
        dial.chance_of_next(0, update.posteriors)
        if state.problem.coin
        else update.posteriors[state.ask]
    )
    chance = float(dial.at_each_step(chances)[update.at])
    guess, ends = list(GUESSES.items())[state.guess - 1]
    is_right = ends[0] <= chance <= ends[1] or any(isclose(chance, end) for end in ends)
    verdict = "Yes" if is_right else f"You guessed {guess.lower()}"
    return f"{verdict}: it is {fine_percentage(chance)}. {preset.surprise if preset else ''}"
