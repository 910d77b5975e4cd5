"""Algorithms' state, its link, and its events: pure functions from state to state."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from noisyviz.formats.fields import NOISE, Field, Link, choice, field, left_out, page_view
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.formats.recipe import Recipe
from noisyviz.formats.rule import PRIZES
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.flips.best_choices import branch_contest
from noisyviz.model.paper.traces import Step
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View
from noisyviz.screens.algorithms.topics import MAXTREE, THEOREM_21, TOPICS
from noisyviz.screens.kept_tree import EXPLORE, handed_over, kept_tree
from noisyviz.screens.screen import Memory, set_noise
from noisyviz.stage.parts import Json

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
    # What the user chose here, which Explore then takes up.
    has_own_view: bool = False
    has_own_p: bool = False
    note: str = ""  # how this tree differs from Explore's

    @property
    def shown(self) -> View:
        return self.prizes if self.topic == MAXTREE else self.view

    @property
    def stepping_p(self) -> float:
        """Exact fractions of a long decimal grow slow, and at 0 there is no c."""
        return self.p if self.is_on_a_tie else max(0.01, round(self.p, 3))

    @property
    def is_on_a_tie(self) -> bool:
        """On one that rounding would leave. A short decimal is stepped through exactly."""
        is_long = self.p != round(self.p, 3)
        return self.p > 0.01 and is_long and bool(branch_contest(self.view).tie_at(self.p))

    @property
    def steps(self) -> tuple[Step, ...]:
        return _steps(self.topic, self.shown, self.stepping_p) if self.topic in TOPICS else ()


@lru_cache(maxsize=64)
def _steps(topic: str, view: View, p: float) -> tuple[Step, ...]:
    return tuple(TOPICS[topic].trace(view, p))


def on_stage(state: State, event: Json) -> State:
    match event:
        case {"type": "go", "by": int(steps)}:
            return replace(state, done=max(0, min(len(state.steps), state.done + steps)))
        case {"type": "node", "path": path} if len(path) <= state.shown.depth:
            changed = Recipe(state.shown).toggled(tuple(path)).view
            if state.topic == MAXTREE:
                return replace(state, prizes=changed, done=0)
            return replace(state, view=changed, has_own_view=True)
    return state


def with_noise(state: State, seed: int) -> Memory:
    """For Explore: this MaxTree's true labels, no longer trusted."""
    tree = state.prizes.tree
    truth = tree.backed_up(state.prizes.labels[tree.leaves], np.maximum)
    return {EXPLORE: {"view": format_view(View(tree, truth)), "p": "0.2", "rule": PRIZES}}


def on_slide(state: State, p: float) -> State:
    return replace(set_noise(state, p), has_own_p=True)


def _steppable(memory: Memory) -> View | None:
    """As many levels of Explore's tree as anyone would step through, if it is plain."""
    if not ((kept := kept_tree(memory)) and kept.view.is_plain and not kept.rule):
        return None
    top = Tree.binary(min(kept.view.depth, DEEPEST_STEPPED))
    return View(top, kept.view.labels[: top.size])


def resume(link: Link, memory: Memory) -> Link:
    if EXPLORE not in memory:
        return link
    view, kept = format_view(_steppable(memory) or FIGURE_4.view), kept_tree(memory)
    step = link.get("step", "0") if view == link.get("view") else "0"
    return link | {"view": view, "p": str(kept.p if kept else State.p), "step": step}


def keep(state: State, memory: Memory) -> Memory:
    if state.has_own_view and state.view != _steppable(memory):
        return handed_over(state.view, state.p)
    return {EXPLORE: memory.get(EXPLORE, {}) | {"p": str(state.p)}} if state.has_own_p else {}


def refresh(state: State, memory: Memory) -> State:
    kept, top, note = kept_tree(memory), _steppable(memory), ""
    if top is None:
        note = "These need the paper's rule and its kind of tree, so Explore's is not used."
    elif kept and top == state.view and kept.view.depth > top.depth:
        note = (
            f"This is only the top {top.depth} of the {kept.view.depth} levels of Explore's tree, "
            "so the answer can differ."
        )
    return replace(state, note="" if state.topic in {MAXTREE, THEOREM_21} else note)


def _read_view(state: State, link: Link) -> State:
    view = page_view(link["view"], DEEPEST_STEPPED)
    return replace(state, view=view, has_own_view=view != FIGURE_4.view)


def _prizes(text: str, _: State) -> View:
    if not re.fullmatch("[01]{8}", text):
        raise InputError(f"It takes eight zeros and ones, not {quoted(text)}.")
    return parse_view(f"0/00/0000/{text}")


FIELDS = [
    choice("show", [*TOPICS, THEOREM_21], "topic"),
    Field(("view",), _read_view, lambda state: {"view": format_view(state.view)}, left_out("view")),
    field("prizes", _prizes, spell=lambda prizes: format_view(prizes).rpartition("/")[2]),
    NOISE,
    field("step", lambda text, state: whole_number(text, "The step", 0, len(state.steps)), "done"),
]
