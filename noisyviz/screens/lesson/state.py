"""Which lesson is open and where, its link, and the events of working through it."""

import re
from dataclasses import dataclass, replace

from noisyviz.formats.fields import Field, choice, field, switch
from noisyviz.formats.lesson import MOST_STEPS, Lesson
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.view import tidied
from noisyviz.play.poll import LONGEST_TEXT
from noisyviz.screens.draft import DRAFT, LESSON, draft_in, kept_draft, read_draft
from noisyviz.screens.lesson import pictures
from noisyviz.screens.lesson.shelf import LECTURE, SERVED, START, bundled
from noisyviz.screens.lesson.worked import Page, Worked, worked_step
from noisyviz.screens.screen import Memory
from noisyviz.stage.parts import Json

EDIT, PRESENT = "edit", "present"


@dataclass(frozen=True)
class State:
    name: str = ""  # empty for the lesson that is served, or else Start here
    number: int = 1
    mode: str = ""
    guess: str = ""  # an option's number, a whole percentage, or a text
    explained: bool = False
    changed: Page | None = None  # the picture, once it has been played with
    # From the memory, or on their way there.
    draft: str = ""
    before: str = ""
    is_unsaved: bool = False
    is_withheld: bool = False
    left_at: int = 1  # the step of the last visit

    @property
    def lesson(self) -> Lesson:
        if self.name == DRAFT:
            return read_draft(self.draft)
        return bundled(self.name) if self.name else SERVED.lesson or bundled(START)

    @property
    def step(self) -> Worked:
        if self.number > len(self.lesson.steps):
            raise InputError(f"This lesson has no step {self.number}.")
        return worked_step(self.lesson, self.number)

    @property
    def vote(self) -> int | str | None:
        """None until a guess has been made that the question takes."""
        question = self.step.question
        if not question or not self.guess or self.is_withheld:
            return None
        vote: int | str = self.guess
        if question.kind != "text" and self.guess.isdecimal():
            vote = int(self.guess) - bool(question.options)
        return vote if question.takes(vote) else None

    @property
    def is_asking(self) -> bool:
        if self.mode == PRESENT:
            return bool(self.step.question) and (self.is_withheld or not self.explained)
        return bool(self.step.question) and self.vote is None

    @property
    def page(self) -> Page | None:
        return self.changed or pictures.opened(self.step)


def at_step(state: State, number: int) -> State:
    return replace(state, number=number, guess="", explained=False, changed=None)


def open_lesson(state: State, name: str, mode: str = "") -> State:
    return replace(at_step(state, 1), name=name, mode=mode)


def guessed(state: State, text: str) -> State:
    """A chance is typed as a percentage, with or without its sign, or as a fraction."""
    question, text = state.step.question, tidied(text)
    if question and question.kind == "chance":
        is_bare = text.replace(".", "").replace(",", "").isdecimal()
        chance = exact_noise(text.replace(",", ".") + "%" * is_bare, "The chance")
        text = str(round(100 * chance))
    if not 0 < len(text) <= LONGEST_TEXT:
        raise InputError(
            f"Type an answer of up to {LONGEST_TEXT} characters, unlike {quoted(text)}."
        )
    return replace(at_step(state, state.number), guess=text)


def explain(state: State) -> State:
    """The explanation's numbers are the step's own, so its picture comes back."""
    return replace(state, explained=True, changed=None)


def turn(state: State, by: int) -> State:
    """To the next thing on a slide, or the one before."""
    if state.step.question and state.explained == (by < 0) and not state.is_withheld:
        return replace(state, explained=by > 0, changed=None)
    if not 1 <= state.number + by <= len(state.lesson.steps):
        return state
    return replace(at_step(state, state.number + by), explained=by < 0)


def on_stage(state: State, event: Json) -> State:
    page = None if state.is_asking else state.page
    match event:
        case {"type": "turn", "by": -1 | 1 as by} if state.mode == PRESENT:
            further = pictures.stepped(page, by)
            return replace(state, changed=further) if further else turn(state, by)
    return replace(state, changed=pictures.after(page, event)) if page else state


def keep(state: State, memory: Memory) -> Memory:
    return kept_draft(state.draft, state.before) if state.is_unsaved else {}


def refresh(state: State, memory: Memory) -> State:
    served, is_withheld = None if state.name else SERVED.lesson, False
    if served and state.number <= len(served.steps):
        try:
            is_withheld = served.steps[state.number - 1] in SERVED.withheld()
        except InputError:
            is_withheld = True  # The class's records cannot say.
    last = memory.get(LESSON, {})
    is_ours = last.get(LESSON, "") == state.name and re.fullmatch(
        "[0-9]{1,3}", last.get("step", "")
    )
    state = replace(state, left_at=int(last["step"]) if is_ours else 1)
    before = memory.get(DRAFT, {}).get("before", "")
    return replace(
        state, draft=draft_in(memory), before=before, is_unsaved=False, is_withheld=is_withheld
    )


def _number(text: str, state: State) -> int:
    """The draft is not known yet when a link is read."""
    most = MOST_STEPS if state.name == DRAFT else len(state.lesson.steps)
    return whole_number(text, "The step", 1, most)


FIELDS: list[Field[State]] = [
    choice(LESSON, (START, LECTURE, DRAFT), "name", usual=""),
    field("step", _number, "number"),
    choice("mode", (EDIT, PRESENT), usual=""),
    field("guess", lambda text, _: text[:LONGEST_TEXT], usual=""),
    switch("explained"),
]
