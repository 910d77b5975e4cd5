"""The Lesson tab: choosing a lesson to present, asking on the spot, and picking written answers."""

from dataclasses import replace
from functools import partial

from noisyviz.formats.lesson import Lesson, checked_step, lesson_text, read_lesson, write_lesson
from noisyviz.play.phases import Phase
from noisyviz.play.poll import Poll
from noisyviz.play.room import Room
from noisyviz.play.store import Store
from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Choice,
    Entry,
    Form,
    Group,
    Menu,
    Text,
    columns,
    row,
    sets,
)
from noisyviz.screens.classroom.split import MOST_PICKED
from noisyviz.screens.classroom.state import COUNTDOWNS, PRESENT, State
from noisyviz.screens.draft import read_draft
from noisyviz.screens.lesson.shelf import LECTURE, START, bundled
from noisyviz.screens.lesson.worked import checked_lesson, worked

MOST_LISTED = 100
QUICK: dict[str, dict[str, object]] = {
    "Yes or no": {"kind": "choice", "options": ["Yes", "No"]},
    "A to D": {"kind": "choice", "options": [*"ABCD"]},
    "A chance": {"kind": "chance"},
    "A few words": {"kind": "text"},
}


def lesson_tab(state: State, room: Room) -> Blocks:
    yield columns(_choosing(state, room), [Text("Ask on the spot", "heading"), *quick_question()])


def _choosing(state: State, room: Room) -> Blocks:
    def present(lesson: Lesson, now: State, _: object) -> State:
        now.ask(Store.set_lesson, checked_lesson(lesson).source)
        return replace(now, tab=PRESENT, note="")

    def from_file(now: State, contents: bytes) -> State:
        return present(read_lesson(lesson_text(contents)), now, 0)

    yield Text("Present a lesson", "heading")
    yield Text("PageDown, → or Space does the next thing, and PageUp goes back.")
    if room.place.lesson:
        onward = Button(
            f"Go on from step {room.place.step}",
            lambda now, _: replace(now, tab=PRESENT),
            is_main=True,
        )
        yield row(onward, *_written_answers(room))
    draft = Button(
        "Your draft",
        lambda now, _: present(read_draft(now.draft), now, 0),
        disabled=not state.draft,
    )
    yield row(
        draft,
        *(Button(each.title, partial(present, each)) for each in map(bundled, (LECTURE, START))),
    )
    yield Entry("Or a lesson's file", None, from_file, "file")
    yield Choice("Countdown for each vote", state.seconds, sets("seconds"), COUNTDOWNS)


def quick_question() -> Blocks:
    inputs = [
        Entry("The question, unless you just say it", "", None),
        Choice("Answers", next(iter(QUICK)), None, {name: name for name in QUICK}, is_long=True),
    ]
    yield Form(inputs, Button("Open the vote now", _ask_now, is_main=True))


def _ask_now(state: State, form: tuple[str, str, int]) -> State:
    """It becomes a step of the room's lesson, so that the same key carries it through."""
    words, kind, _ = form
    room: Room = state.ask(Store.room)
    step = checked_step({"title": "A question", "question": words, **QUICK[kind or "Yes or no"]})
    question, lesson, number = worked(step).question, read_draft(room.place.lesson), room.place.step
    steps = list(lesson.steps)
    # It goes before a question that has yet to be asked.
    number += bool(steps) and bool(room.poll_at(number) or not steps[number - 1].kind)
    steps.insert(number - 1, step)
    state.ask(Store.ask_now, write_lesson(lesson.title, steps), number, question)
    return replace(state, tab=PRESENT, note="")


def _written_answers(room: Room) -> Blocks:
    """Only once the vote has closed, so that no line moves under the pointer."""
    number, poll = room.poll_at(room.place.step) or (0, None)
    if poll and poll.question.kind == "text" and poll.phase != Phase.OPEN:
        yield Menu("Read the answers, off the projector", lambda: _to_pick(room, number, poll), 480)


def _to_pick(room: Room, number: int, poll: Poll) -> Blocks:
    def toggle(text: str, state: State, _: int) -> State:
        kept = [each for each in poll.picked if each != text]
        state.ask(Store.pick, number, kept if text in poll.picked else [*kept, text][-MOST_PICKED:])
        return state

    yield Text(f"The projector shows the last {MOST_PICKED} that you pick.", "plain")
    for at, (text, count) in enumerate(room.split(number, poll.ballot).most_common(MOST_LISTED)):
        button = Button(
            "Hide" if text in poll.picked else "Show",
            partial(toggle, text),
            stays=True,
            key=str(at),
        )
        yield Group([button, Text(text + f" ({count})" * (count > 1), "plain")], "tight row")
