"""Explore's scene: the view, with a caption and the drawing tools."""

from noisyviz.formats.gallery import GALLERY
from noisyviz.model.recipe import Dealt, Recipe
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json
from noisyviz.ui.explore.state import State


def explore_scene(state: State, narrow: bool) -> Json:
    screen, recipe = state.screen, state.recipe
    visible = Visibility(screen.posteriors, screen.verdict, recipe.prize if screen.truth else None)
    hint = "Click the leaf that hides the prize." if state.placing_prize else ""
    return build_scene(recipe.view, screen.p, visible, screen.zoom, narrow) | {
        "caption": _caption(recipe, may_spoil=screen.verdict),
        "notice": state.notice or hint,
        "tools": [
            {"type": "prize", "text": "Place the prize", "pressed": state.placing_prize},
            {"type": "undo", "text": "Undo", "disabled": not state.past},
            {"type": "redo", "text": "Redo", "disabled": not state.future},
        ],
    }


def _caption(recipe: Recipe, may_spoil: bool) -> str:
    source = recipe.source
    if isinstance(source, Dealt):
        edited = ", then edited" if recipe.edits else ""
        return (
            f"Dealt at depth {source.depth}, true noise {source.noise}, seed {source.seed}{edited}."
        )
    if not may_spoil:
        return "Which side would you choose?"
    for exhibit in GALLERY:
        if exhibit.view == recipe.view:
            return f"{exhibit.name}. {exhibit.shows}"
    return f"Your own tree, of depth {source.depth}."
