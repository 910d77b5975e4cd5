"""The lesson's state and session. Each step goes: predict, try, explain."""

from dataclasses import dataclass, replace

from noisyviz.formats.fields import read_fields
from noisyviz.formats.recipe import Recipe
from noisyviz.model.errors import whole_number
from noisyviz.model.trees.view import View
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed
from noisyviz.ui.channel import state as channel
from noisyviz.ui.channel.picture import channel_scene
from noisyviz.ui.lesson.facts import lesson
from noisyviz.ui.session import Session


@dataclass(frozen=True)
class State:
    number: int
    picture: channel.State | View
    p: float
    guess: int | None = None
    explained: bool = False


def at_step(number: int) -> State:
    step = lesson()[number - 1]
    return State(number, step.picture, step.p)


def explain(state: State) -> State:
    """The explanation's numbers are the step's own, so its picture comes back."""
    return replace(at_step(state.number), guess=state.guess, explained=True)


def _read_field(state: State, name: str, text: str) -> State:
    if name == "step":
        return at_step(whole_number(text, "The step", 1, len(lesson())))
    if name == "guess":
        options = len(lesson()[state.number - 1].options)
        return replace(state, guess=whole_number(text, "The guess", 1, options) - 1)
    return explain(state) if whole_number(text, "It", 0, 1) and state.guess is not None else state


class LessonSession(Session[State]):
    name = "lesson"

    @staticmethod
    def read(query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        return read_fields(query, ("step", "guess", "explained"), at_step(1), _read_field)

    @staticmethod
    def write(state: State) -> dict[str, str]:
        guess = 0 if state.guess is None else state.guess + 1
        fields = {"step": state.number, "guess": guess, "explained": int(state.explained)}
        return {name: str(value) for name, value in fields.items() if value}

    @staticmethod
    def on_stage(state: State, event: Json) -> State:
        match event, state.picture:
            case {"type": "slide", "value": p}, _ if 0 <= p <= 0.5:
                return replace(state, p=float(p))
            case {"type": "node", "path": path}, View() as view if len(path) <= view.depth:
                return replace(state, picture=Recipe(view).toggled(tuple(path)).view)
            case _, channel.State() as bits:
                return replace(state, picture=channel.on_stage(bits, event))
        return state

    @staticmethod
    def scene(state: State, narrow: bool) -> Json:
        return _picture(state, narrow) | {"linesAbove": 2}


def _picture(state: State, narrow: bool) -> Json:
    is_open = state.guess is not None
    if not isinstance(state.picture, View):
        return channel_scene(replace(state.picture, p=state.p), narrow, hidden=not is_open)
    scene = build_scene(state.picture, state.p, Visibility(is_open, is_open), (), narrow)
    if not is_open:
        return scene | {"tree": fixed(scene["tree"])}
    # The polynomial's curve belongs to Explore; one curve is enough here.
    return scene | {"curves": scene["curves"] | {"curves": scene["curves"]["curves"][:1]}}
