"""A lesson's words and buttons, for one student or for a hall with no phones."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from noisyviz.model.errors import InputError
from noisyviz.play.poll import Question
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Entry,
    Event,
    Form,
    Group,
    Menu,
    Stage,
    Text,
    as_text,
    row,
)
from noisyviz.screens.draft import DRAFT, LESSON
from noisyviz.screens.lesson import state as events
from noisyviz.screens.lesson.editor import editor
from noisyviz.screens.lesson.pictures import (
    can_be_posed,
    has_buttons,
    live_blocks,
    step_scene,
    stepped,
)
from noisyviz.screens.lesson.progress import chapters, dots
from noisyviz.screens.lesson.shelf import LECTURE, SERVED, START, bundled
from noisyviz.screens.lesson.slides import slide_top, slide_words, under
from noisyviz.screens.lesson.state import EDIT, FIELDS, PRESENT, State, at_step, open_lesson
from noisyviz.screens.screen import Screen
from noisyviz.stage.parts import Scene

WITHHELD = (
    "This question is being asked in class. You can answer it here once it has been revealed."
)


def controls(state: State) -> Blocks:
    if state.mode == EDIT:
        yield from editor(replace(state, name=DRAFT))
    elif problem := _problem(state):
        yield Text(problem, "problem")
        yield row(_lessons_menu(state))
    else:
        yield from _slide(state) if state.mode == PRESENT else _page(state)


def _problem(state: State) -> str:
    try:
        _ = state.step
    except InputError as error:
        return str(error)
    return ""


def _to(change: Callable[..., State], *arguments: object) -> Event:
    return lambda state, _: change(state, *arguments)


def _page(state: State) -> Blocks:
    number, count, step = state.number, len(state.lesson.steps), state.step
    title = Text(f"Step {number} of {count}" + f": {step.title}" * bool(step.title), "strong")
    yield Group([row(title), row(Text(dots(state.lesson, number), "html"))], "ends")
    buttons: list[Block] = [Button("Next step", _to(at_step, number + 1), is_main=True)]
    if number == count:
        buttons = [Button("Now play the computer", lambda *_: {}, is_main=True, goes_to="play")]
    question, vote = step.question, state.vote
    if not question:
        yield from slide_words(step, False)
        # The picture's own buttons come first: each of its steps, or else one press.
        if (page := state.page) and has_buttons(page) and (stepped(page, 1) or not state.changed):
            buttons = [replace(each, is_main=False) for each in buttons if isinstance(each, Button)]
    elif vote is None:
        yield from map(Text, filter(None, [step.text, question.words]))
        if state.is_withheld:
            yield Text(WITHHELD, "note")
        else:
            buttons = list(_ways_to_answer(question))
    elif step.task and not state.explained:
        # The answer was about the picture as it stood.
        marked = (
            "You have changed the picture."
            if state.changed
            else f"{_marked(question, vote)} Now try it."
        )
        yield Text(f"{marked} {step.task}")
        buttons = [Button("Explain", _to(events.explain), is_main=True)]
    else:
        yield Text(
            f"{_marked(question, vote)} {step.explanation}" if not step.task else step.explanation
        )
    previous = [Button("Previous", _to(at_step, number - 1))] * (number > 1)
    if number == 1 and 1 < state.left_at <= count:
        previous = [Button(f"Go on from step {state.left_at}", _to(at_step, state.left_at))]
    yield row(*buttons, *previous, _lessons_menu(state))


def _ways_to_answer(question: Question) -> Blocks:
    for number, option in enumerate(question.options, start=1):
        label = option.removeprefix("Leaf ") if question.kind == "leaf" else option
        yield Button(label, _to(events.guessed, str(number)), is_main=True, key=str(number))
    if not question.options:
        label = "Your guess, in %" if question.kind == "chance" else "Your answer"
        answer = Button("Answer", lambda now, form: events.guessed(now, form[0]), is_main=True)
        yield Form([Entry(label, "", None, width=220)], answer)


def _marked(question: Question, vote: int | str) -> str:
    said, answer = as_text(question.spelled(vote)), as_text(question.answer)
    if not answer:
        return f"You said “{said}”."
    if question.kind != "chance" and question.points_for(vote) == 100:
        return f"Yes: **{answer}**."
    return f"You said “{said}”. The answer is **{answer}**."


def _lessons_menu(state: State) -> Menu:
    def contents() -> Blocks:
        yield Button(
            "Present this lesson", lambda now, _: replace(at_step(now, now.number), mode=PRESENT)
        )
        for name, steps in chapters(state.lesson) if not _problem(state) else ():
            if name:
                yield Button(f"Go to: {name}", _to(at_step, steps[0]), key=str(steps[0]))
        yield Button("Write your own", _to(open_lesson, DRAFT, EDIT))
        yield Text("Open:", "plain")
        others = {START: bundled(START), LECTURE: bundled(LECTURE), "": SERVED.lesson}
        for name, lesson in others.items():
            if lesson:
                yield Button(
                    lesson.title or "This course's lesson", _to(open_lesson, name), key=name
                )

    return Menu("Lessons", contents, width=260)


def _slide(state: State) -> Blocks:
    is_last = state.number == len(state.lesson.steps)
    onward = "Reveal" if state.is_asking and not state.is_withheld else "Next step" * (not is_last)
    stop = Button("Stop", lambda now, _: replace(now, mode=EDIT if now.name == DRAFT else ""))
    place = f"{state.number} of {len(state.lesson.steps)}"
    yield from slide_top(state.step, place, partial(_to, events.turn), onward, stop)
    yield from slide_words(state.step, not state.is_asking)


def body(state: State) -> Blocks:
    if state.mode == EDIT or _problem(state):
        return []
    if state.is_asking:
        return [Stage()] * can_be_posed(state.step.page)
    return live_blocks(state.page)


def lesson_scene(state: State, narrow: bool) -> Scene:
    page = None if state.is_asking else state.page
    scene = step_scene(state.step, page, narrow)
    if state.mode == PRESENT:
        return under(slide_words(state.step, bool(page)), scene)
    return scene.but(lines_above=2.2 if scene.slider else 3.5)


SCREEN = Screen(
    LESSON,
    lambda *_: State(),
    FIELDS,
    controls,
    body,
    lesson_scene,
    events.on_stage,
    on_slide=lambda state, value: events.on_stage(state, {"type": "slide", "value": value}),
    keep=events.keep,
    refresh=events.refresh,
    # Another page may have asked for the editor.
    resume=lambda link, memory: memory.get(LESSON, link),
)
