"""What Explore makes of each of the stage's reports."""

from dataclasses import replace

from noisyviz.model.errors import InputError
from noisyviz.model.trees.tree import Path
from noisyviz.stage.steps import Json
from noisyviz.ui.explore import editing
from noisyviz.ui.explore.state import State, apply, redo, same_tree, show, switch, undo


def on_report(state: State, event: Json) -> State:
    """Clicking another node sends a field's value first. A refusal of that must stay in sight."""
    after = apply(state, on_stage, event)
    if state.refused_field and after.selected != state.selected:
        return replace(after, notice=f"That value was not set. {state.notice}")
    return after


def on_stage(state: State, event: Json) -> State:
    path = tuple(event.get("path", ()))
    match event:
        case {"type": "node"}:
            return click_node(state, path)
        case {"type": "zoom"} if state.recipe.view.child_count(path):
            return show(state, replace(state.screen, zoom=path))
        case {"type": "slide", "value": p} if 0 <= p <= 0.5:
            return show(state, replace(state.screen, p=float(p)))
        case {"type": "prize"}:
            return replace(state, placing_prize=not state.placing_prize, selected=None)
        case {"type": "edit"}:
            selected = state.screen.zoom if state.selected is None else None
            return replace(state, selected=selected, placing_prize=False)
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
    toggled = same_tree(state, state.recipe.toggled(path))
    if path:
        return toggled
    return replace(toggled, notice="The root is on every path, so its label changes no posterior.")


def _place_prize(state: State, leaf: Path) -> State:
    if state.recipe.view.child_count(leaf):
        raise InputError("The prize hides at a leaf. Click one at the end of a path, or zoom in.")
    recipe = replace(state.recipe, placed_prize=leaf)
    if recipe.prize is None:
        raise InputError("A certain label or a prior of 0 rules that leaf out. Click another.")
    return switch(replace(same_tree(state, recipe), placing_prize=False), "truth", True)
