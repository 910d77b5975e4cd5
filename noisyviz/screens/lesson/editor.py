"""Writing a lesson in the app. The draft is its file's text, so nothing is lost in saving it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from noisyviz.formats.lesson import (
    Step,
    checked_step,
    lesson_text,
    read_lesson,
    table_of,
    write_lesson,
)
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Download,
    Entry,
    Event,
    Input,
    Menu,
    Text,
    columns,
    row,
)
from noisyviz.screens.draft import DRAFT, read_draft
from noisyviz.screens.lesson.facts import facts_of
from noisyviz.screens.lesson.shelf import LECTURE, bundled
from noisyviz.screens.lesson.slides import slide_words
from noisyviz.screens.lesson.state import PRESENT, State, at_step, open_lesson
from noisyviz.screens.lesson.worked import checked_lesson, worked
from noisyviz.stage.sides import shortened

KINDS = {
    "": "None",
    "side": "Side",
    "leaf": "Leaf",
    "choice": "Choice",
    "chance": "Chance",
    "text": "Text",
}
VARIANTS = 20
HOW_TO_ADD = "On any page, open **Share** and press **Add to lesson**, to make that screen a step."


def editor(state: State) -> Blocks:
    yield row(
        Menu("Open", _open_menu, width=360),
        Menu("Save", lambda: _save_menu(state)),
        Button(
            "Undo",
            lambda now, _: _saved(now, now.before),
            disabled=not (state.before or state.draft),
        ),
        Button("Try it", lambda now, _: open_lesson(now, DRAFT)),
        Button("Present", lambda now, _: open_lesson(now, DRAFT, PRESENT)),
    )
    lesson = state.lesson
    number = min(state.number, len(lesson.steps))
    yield columns(
        _outline(state, number),
        map(partial(_of_step, number), _step_fields(lesson.steps[number - 1], number))
        if number
        else [],
    )


def _of_step(number: int, block: Block) -> Block:
    """Or what is being typed when Back is pressed would land in the step that it leads to."""
    return replace(block, key=str(number)) if isinstance(block, Input) else block


def _saved(state: State, text: str) -> State:
    if text == state.draft:
        return state
    return replace(state, draft=text, before=state.draft, is_unsaved=True, changed=None)


def _with_steps(
    state: State, change: Callable[[list[Step]], object], number: int | None = None
) -> State:
    lesson = read_draft(state.draft)
    change(steps := list(lesson.steps))
    return replace(_saved(state, write_lesson(lesson.title, steps)), number=number or state.number)


def _outline(state: State, number: int) -> Blocks:
    def rename(now: State, title: str) -> State:
        return _saved(now, write_lesson(title, read_draft(now.draft).steps))

    def add(now: State, _: int) -> State:
        return _with_steps(now, lambda steps: steps.insert(number, Step("New step")), number + 1)

    yield Entry("The lesson's title", state.lesson.title, rename)
    for at, step in enumerate(state.lesson.steps, start=1):
        label = f"{at} · {shortened(step.title or step.question or 'Untitled', 40)}"
        yield Button(label, partial(_choose, at), is_main=at == number)
    yield Button("Add a step without a picture", add)
    yield Text(HOW_TO_ADD)


def _choose(number: int, state: State, seed: int) -> State:
    return at_step(state, number)


def _step_fields(step: Step, number: int) -> Blocks:
    def setting(key: str) -> Event:
        def change(now: State, typed: str) -> State:
            def edit(steps: list[Step]) -> None:
                value = [*filter(str.strip, typed.split("\n"))] if key == "options" else typed
                steps[number - 1 : number] = [
                    checked_step(table_of(each) | {key: value})
                    for each in steps[number - 1 : number]
                ]

            return _with_steps(now, edit)

        return change

    def moving(to: int) -> Event:
        def move(now: State, _: int) -> State:
            if not 1 <= min(to, number) <= max(to, number) <= len(read_draft(now.draft).steps):
                return now
            return _with_steps(now, lambda steps: steps.insert(to - 1, steps.pop(number - 1)), to)

        return move

    def remove(now: State, _: int) -> State:
        return _with_steps(now, lambda steps: steps[number - 1 :] and steps.pop(number - 1))

    yield row(
        Text(f"Step {number}", "strong"),
        Button("Earlier", moving(number - 1), disabled=number == 1),
        Button("Later", moving(number + 1)),
        Menu("Remove", lambda: [Button(f"Remove step {number}", remove)], width=200),
    )
    yield Entry("Title", step.title, setting("title"))
    yield Entry("A chapter that begins here", step.chapter, setting("chapter"), placeholder="None")
    yield Entry("Picture: any page's link", step.link, setting("link"))
    yield Entry(
        "Text, in Markdown, with formulas between dollar signs", step.text, setting("text"), "lines"
    )
    yield Choice("Kind of question", step.kind, setting("kind"), KINDS)
    if step.kind or step.question:
        yield Entry("Question", step.question, setting("question"))
        if step.kind == "choice":
            yield Entry(
                "Options, one to a line", "\n".join(step.options), setting("options"), "lines"
            )
        if step.kind not in {"side", "leaf"} or step.answer:
            hint = "The picture's chance" if step.kind == "chance" else "None is right or wrong"
            yield Entry("Answer", step.answer, setting("answer"), placeholder=hint)
        yield Entry("Explanation", step.explain, setting("explain"), "lines")
    yield from _preview(step)


def _preview(step: Step) -> Blocks:
    try:
        done = worked(step)
    except InputError as error:
        yield Text(str(error), "problem")
        return
    if done.page and (facts := facts_of(done.page.screen.name, done.page.state)):
        names: Sequence[str] = [f"{{{{{name}}}}}" for name in facts]
        yield Text(f"Its words can quote the picture's numbers: {' '.join(names)}", "note")
    yield from slide_words(done, False)
    if done.question:
        yield from slide_words(done, True)[: 1 + bool(done.question.answer and done.explanation)]


def _open_menu() -> Blocks:
    def open_file(state: State, contents: bytes) -> State:
        return at_step(_saved(state, read_lesson(lesson_text(contents)).source), 1)

    yield Text("Each of these replaces your draft. Undo brings it back.", "plain")
    yield Entry("A lesson's file", None, open_file, "file")
    yield Button(
        "A copy of the lecture", lambda now, _: at_step(_saved(now, bundled(LECTURE).source), 1)
    )
    yield Button("An empty lesson", lambda now, _: at_step(_saved(now, ""), 1))


def _save_menu(state: State) -> Blocks:
    def quiz(kind: str, now: State) -> bytes:
        from noisyviz.screens.lesson.homework import quiz_file

        lesson = read_draft(now.draft)
        return quiz_file(lesson if lesson.steps else bundled("bank"), VARIANTS, 1, kind)

    yield Download(
        "The lesson's file", "lesson.toml", lambda now: (now.draft or write_lesson("", [])).encode()
    )
    whose = "its questions" if state.lesson.steps else "our own questions"
    if state.lesson.steps:
        checked_lesson(state.lesson)
    yield Text(f"A quiz of {whose}, with up to {VARIANTS} variants of each:", "plain")
    yield row(
        Download("Moodle", "quiz.xml", partial(quiz, "moodle")),
        Download("Canvas", "quiz.zip", partial(quiz, "qti")),
    )
