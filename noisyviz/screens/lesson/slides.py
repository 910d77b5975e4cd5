"""A step as a slide for a hall, with or without a room."""

from collections.abc import Callable
from html import escape

from noisyviz.screens.blocks import Block, Blocks, Button, Event, Group, Text, row
from noisyviz.screens.lesson.prose import plain
from noisyviz.screens.lesson.worked import Worked
from noisyviz.stage.parts import Scene

LETTERS_A_LINE = 105


def slide_words(step: Worked, is_revealed: bool) -> list[Text]:
    question = step.question
    if question and is_revealed:
        answer = (
            [Text(f"The answer: {question.answer}", "strong" if step.page else "heading")]
            if question.answer
            else []
        )
        words = [*answer, Text(step.explanation or question.words)]
    elif question:
        options = (
            "Choose:   " + "   |   ".join(question.options) if question.kind == "choice" else ""
        )
        size = "## " * bool(question.words and not step.page)
        words = [
            Text(step.text),
            Text(size + question.words),
            Text(options, "strong"),
        ]
    else:
        words = [Text(step.text), Text(step.task), Text(step.explanation)]
    return [each for each in words if each.text]


def under(words: list[Text], scene: Scene) -> Scene:
    """The stage makes room for about as many lines as they take."""
    lines = (line for each in words for line in plain(each.text).split("\n") if line)
    count = sum(len(line) // LETTERS_A_LINE + 1.2 for line in lines)
    return scene.but(lines_above=count - 1.2 * bool(scene.slider))


def slide_top(
    step: Worked, place: str, turn: Callable[[int], Event], onward: str, *others: Block
) -> Blocks:
    """The hosts find the heading's id, and then fill the screen and listen for a clicker."""
    heading = Text(f'<b id="presenting">{escape(step.title)} <small>{place}</small></b>', "html")
    buttons = (
        Button("Back", turn(-1)),
        Button(onward or "The end", turn(1), is_main=True, disabled=not onward),
    )
    yield Group([row(heading), row(*others, *buttons)], "ends")
