"""Algorithms' state, its link, and its events: pure functions from state to state."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.formats.fields import page_noise, page_view, read_fields
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.formats.recipe import Recipe
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.paper.traces import Step
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View
from noisyviz.stage.steps import Json
from noisyviz.ui.algorithms.topics import MAXTREE, THEOREM_21, TOPICS

DEEPEST_STEPPED = 8
# Only its leaves count: a 1 is a prize.
TWO_PRIZES = parse_view("0/00/0000/00100100")


@dataclass(frozen=True)
class State:
    topic: str = MAXTREE
    view: View = FIGURE_4.view
    prizes: View = TWO_PRIZES
    p: float = 0.25
    done: int = 0

    @property
    def shown(self) -> View:
        return self.prizes if self.topic == MAXTREE else self.view

    @property
    def stepping_p(self) -> float:
        """Exact fractions of a long decimal grow slow, and at 0 there is no c."""
        return max(0.01, round(self.p, 3))

    @property
    def steps(self) -> tuple[Step, ...]:
        return _steps(self.topic, self.shown, self.stepping_p) if self.topic in TOPICS else ()


@lru_cache(maxsize=64)
def _steps(topic: str, view: View, p: float) -> tuple[Step, ...]:
    return tuple(TOPICS[topic].trace(view, p))


def adopt(state: State, view: View, p: float) -> State:
    """Take a tree from elsewhere, or as many of its levels as anyone would step through."""
    top = Tree.binary(min(view.depth, DEEPEST_STEPPED))
    return replace(state, view=View(top, view.labels[: top.size]), p=p, done=0)


def on_stage(state: State, event: Json) -> State:
    match event:
        case {"type": "go", "by": int(steps)}:
            return replace(state, done=max(0, min(len(state.steps), state.done + steps)))
        case {"type": "node", "path": path} if len(path) <= state.shown.depth:
            changed = Recipe(state.shown).toggled(tuple(path)).view
            if state.topic == MAXTREE:
                return replace(state, prizes=changed, done=0)
            return replace(state, view=changed)
        case {"type": "slide", "value": p} if 0 <= p <= 0.5:
            return replace(state, p=float(p))
    return state


def write_link(state: State) -> dict[str, str]:
    return {
        "show": state.topic,
        "view": format_view(state.view),
        "prizes": format_view(state.prizes).rpartition("/")[2],
        "p": str(state.p),
        "step": str(state.done),
    }


def read_link(query: dict[str, str], now: State | None = None) -> tuple[State, list[str]]:
    return read_fields(query, list(write_link(State())), State(), _read_field)


def _read_field(state: State, name: str, text: str) -> State:
    match name:
        case "show" if text in {*TOPICS, THEOREM_21}:
            return replace(state, topic=text)
        case "show":
            raise InputError(f"It takes {', '.join(TOPICS)} or {THEOREM_21}, not {quoted(text)}.")
        case "view":
            return replace(state, view=page_view(text, DEEPEST_STEPPED))
        case "prizes" if re.fullmatch("[01]{8}", text):
            return replace(state, prizes=parse_view(f"0/00/0000/{text}"))
        case "prizes":
            raise InputError(f"It takes eight zeros and ones, not {quoted(text)}.")
        case "p":
            return replace(state, p=page_noise(text))
    return replace(state, done=whole_number(text, "The step", 0, len(state.steps)))
