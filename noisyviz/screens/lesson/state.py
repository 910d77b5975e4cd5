"""The lesson's state, its link, its events and its scene."""

from dataclasses import dataclass, replace

from noisyviz.formats.fields import Field, field, left_out, switch
from noisyviz.formats.recipe import Recipe
from noisyviz.model.errors import whole_number
from noisyviz.model.trees.view import View
from noisyviz.screens.channel import state as channel
from noisyviz.screens.channel.picture import channel_scene
from noisyviz.screens.lesson.facts import STEPS, lesson_step
from noisyviz.stage.parts import Board, Json, Scene
from noisyviz.stage.scene import Visibility, build_scene


@dataclass(frozen=True)
class State:
    number: int
    picture: channel.State | View
    p: float
    guess: int | None = None
    explained: bool = False


def at_step(number: int) -> State:
    step = lesson_step(number)
    return State(number, step.picture, step.p)


def explain(state: State) -> State:
    """The explanation's numbers are the step's own, so its picture comes back."""
    return replace(at_step(state.number), guess=state.guess, explained=True)


def on_stage(state: State, event: Json) -> State:
    match event, state.picture:
        case {"type": "node", "path": path}, View() as view if len(path) <= view.depth:
            return replace(state, picture=Recipe(view).toggled(tuple(path)).view)
        case _, channel.State() as bits:
            return replace(state, picture=channel.on_stage(bits, event))
    return state


def lesson_scene(state: State, narrow: bool) -> Scene:
    is_open = state.guess is not None
    if not isinstance(state.picture, View):
        scene = channel_scene(replace(state.picture, p=state.p, hidden=not is_open), narrow)
        if scene.board and not is_open:  # The likelihoods would give the answer away.
            scene = scene.but(board=Board("Copies received.", chips=scene.board.chips))
        return scene.but(lines_above=2)
    scene = build_scene(state.picture, state.p, Visibility(is_open, is_open), (), narrow)
    return scene.but(
        tree=scene.tree if is_open else scene.tree and scene.tree.fixed(),
        # The polynomial's curve belongs to Explore; one curve is enough here.
        curves=scene.curves and scene.curves.but(curves=scene.curves.curves[:1]),
        lines_above=2,
    )


def _guess(text: str, state: State) -> int:
    return whole_number(text, "The guess", 1, len(lesson_step(state.number).options)) - 1


FIELDS: list[Field[State]] = [
    Field(
        ("step",),
        lambda _, link: at_step(whole_number(link["step"], "The step", 1, STEPS)),
        lambda state: {"step": str(state.number)},
        left_out("step"),
    ),
    field("guess", _guess, spell=lambda guess: str(guess + 1)),
    switch("explained"),
]
