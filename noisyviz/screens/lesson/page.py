"""The lesson's words and buttons."""

from dataclasses import replace
from functools import partial

from noisyviz.screens.blocks import Blocks, Button, Text, row
from noisyviz.screens.lesson.facts import STEPS, lesson_step
from noisyviz.screens.lesson.state import FIELDS, State, at_step, explain, lesson_scene, on_stage
from noisyviz.screens.screen import Screen


def controls(state: State) -> Blocks:
    number, count = state.number, STEPS
    step = lesson_step(number)
    yield Text(f"**Step {number} of {count}: {step.title}**")
    yield Text(f'<progress aria-label="Steps" value="{number}" max="{count}"></progress>', "html")
    if state.guess is None:
        yield Text(step.question)
        buttons = [
            Button(option, partial(_predict, at), is_main=True)
            for at, option in enumerate(step.options)
        ]
    elif not state.explained:
        wrong = f"You said “{step.options[state.guess]}”. The answer is"
        verdict = "Yes:" if state.guess == step.answer else wrong
        yield Text(f"{verdict} **{step.options[step.answer]}**. Now try it. {step.task}")
        buttons = [Button("Explain", lambda now, _: explain(now), is_main=True)]
    else:
        yield Text(step.explanation)
        onward = Button("Next step", lambda *_: at_step(number + 1), is_main=True)
        play = Button("Now play the computer", lambda *_: {}, is_main=True, goes_to="play")
        buttons = [onward if number < count else play]
    yield row(*buttons, *[Button("Previous", lambda *_: at_step(number - 1))] * (number > 1))


def _predict(guess: int, state: State, seed: int) -> State:
    return replace(at_step(state.number), guess=guess)


SCREEN = Screen(
    "lesson", lambda *_: at_step(1), FIELDS, controls, scene=lesson_scene, on_stage=on_stage
)
