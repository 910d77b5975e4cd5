"""What Explore makes of each of the stage's reports."""

from dataclasses import replace

from noisyviz.formats.link import REPLAY_STEPS, WORKING_STEPS
from noisyviz.model.errors import InputError
from noisyviz.model.trees.tree import Path
from noisyviz.screens.explore import editing
from noisyviz.screens.explore.state import State, changed, redo, show, undo
from noisyviz.stage.parts import Json


def on_stage(state: State, event: Json) -> State:
    path = tuple(event.get("path", ()))
    match event:
        case {"type": "go"} if state.is_replaying:
            return replace(state, replay=(state.replay + 1) % (REPLAY_STEPS + 1))
        case {"type": "node"} if state.is_replaying:
            is_hiding = state.replay == 1
            return (
                replace(_place_prize(state, path), replay=2, truth=state.truth)
                if is_hiding
                else state
            )
        case {"type": "go", "by": int(by)} if state.shows_all and not state.rule:
            step = max(0, state.step + by) % (WORKING_STEPS + 1)
            return replace(state, step=step, selected=None, placing_prize=False, refused=None)
        case {"type": "node" | "choose"} if state.is_stepping:
            return (
                state
                if state.view.child_count(path)
                else replace(state, supposed=(state.view, path))
            )
        case {"type": "node"}:
            return click_node(state, path)
        case {"type": "zoom"} if state.view.child_count(path):
            return replace(state, zoom=path)
        case {"type": "prize"}:
            return replace(
                state, placing_prize=not state.placing_prize, selected=None, refused=None
            )
        case {"type": "edit"}:
            selected = state.zoom if state.selected is None else None
            return replace(state, selected=selected, placing_prize=False, refused=None)
        case {"type": "choose"} if state.selected is not None:
            return replace(state, selected=path)
        case {"type": "add", "narrow": narrow}:
            return editing.add_child(state, path, narrow)
        case {"type": "remove"}:
            return editing.remove(state, path)
        case {"type": "observe"}:
            return editing.switch_observed(state, path)
        case {"type": "detail", "name": str(name), "text": str(text)}:
            return editing.set_detail(state, path, name, text)
        case {"type": "undo"}:
            return undo(state)
        case {"type": "redo"}:
            return redo(state)
    return state


def click_node(state: State, path: Path) -> State:
    if state.placing_prize:
        return _place_prize(state, path)
    if state.selected not in (None, path):
        return replace(state, selected=path)
    toggled = changed(state, state.recipe.toggled(path))
    if path or state.rule:
        return toggled
    return replace(toggled, notice="The root is on every path, so its label changes no posterior.")


def _place_prize(state: State, leaf: Path) -> State:
    if state.view.child_count(leaf):
        raise InputError("The prize hides at a leaf. Click one at the end of a path, or zoom in.")
    recipe = replace(state.recipe, placed_prize=leaf)
    if recipe.prize is None:
        raise InputError("A certain label or a prior of 0 rules that leaf out. Click another.")
    return show(state, recipe, placing_prize=False, truth=True)
