"""Explore's scene: the view, with a caption and the drawing tools."""

from fractions import Fraction

from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.link import Screen
from noisyviz.formats.recipe import Dealt
from noisyviz.model.noise import simplest
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.stage.scene import Visibility
from noisyviz.stage.steps import Json
from noisyviz.stage.worker import WORKER
from noisyviz.ui.explore.state import State

EDITING = "Click a node to choose it, and again to change its label."


def explore_scene(state: State, narrow: bool) -> Json:
    screen, recipe = state.screen, state.recipe
    visible = Visibility(screen.posteriors, screen.verdict, recipe.prize if screen.truth else None)
    hint = "Click the leaf that hides the prize." if state.placing_prize else ""
    scene: Json = WORKER.scene(recipe.view, screen.p, visible, screen.zoom, narrow) | {
        "caption": _caption(screen),
        "notice": state.notice or hint,
        "snapshot": state.snapshot and state.snapshot._asdict(),
        "tools": [
            {"type": "edit", "text": "Edit", "pressed": state.selected is not None},
            {"type": "prize", "text": "Place the prize", "pressed": state.placing_prize},
            {"type": "undo", "text": "Undo", "disabled": not state.past},
            {"type": "redo", "text": "Redo", "disabled": not state.future},
        ],
    }
    if state.selected is None:
        return scene
    # The chosen node may be gone, or out of the picture. Then its nearest ancestor stands in.
    nodes = scene["tree"]["nodes"]
    on_path = [node for node in nodes if state.selected[: len(node["path"])] == node["path"]]
    chosen = (on_path or nodes[:1])[-1]
    marked = [node | {"isActive": node is chosen, "isChoosable": True} for node in nodes]
    tree = scene["tree"] | {"nodes": marked}
    return scene | {"tree": tree, "caption": EDITING, "editor": _editor(state, chosen, narrow)}


def _editor(state: State, node: Json, narrow: bool) -> Json:
    view, path, is_leaf = state.recipe.view, node["path"], node["kind"] == "leaf"
    name, noise, prior = view.details(path)
    is_unobserved = view.label(path) == UNOBSERVED
    fields = [
        ("name", "Name", name, node["name"], False),
        ("noise", "Own error rate", _typed(noise), "p", is_unobserved),
        ("prior", "Prior weight", "" if prior == 1 else _typed(prior), "1" * is_leaf, not is_leaf),
    ]
    tools = [
        {"type": "observe", "text": "Unobserved", "key": "u", "pressed": is_unobserved},
        {"type": "add", "text": "Add a child", "key": "a", "narrow": narrow},
        {"type": "remove", "text": "Remove", "key": "Delete", "disabled": not path, "isOnce": True},
    ]
    refused_path, refused = state.refused_field or (None, None)
    return {
        "path": path,
        "title": f"Edit {node['name']}",
        "fields": [
            dict(zip(("name", "text", "value", "placeholder", "disabled"), each, strict=True))
            for each in fields
        ],
        "tools": [tool | {"path": path} for tool in tools],
        "refused": refused if refused_path == path else None,
    }


def _typed(value: Fraction | None) -> str:
    return "" if value is None else str(simplest(value))


def _caption(screen: Screen) -> str:
    """It goes into saved pictures, so it leaves out a seed that would reveal a hidden prize."""
    recipe = screen.recipe
    source, depth = recipe.source, recipe.view.depth
    if isinstance(source, Dealt):
        edited = ", then edited" if recipe.edits else ""
        seed = f", seed {source.seed}" if screen.truth else ""
        return f"Dealt at depth {depth:,}, true noise {source.noise}{seed}{edited}."
    if not screen.verdict:
        return "Which would you choose?"
    for exhibit in GALLERY:
        if exhibit.view == recipe.view:
            return f"{exhibit.name}. {exhibit.shows}"
    return f"Your own tree, of depth {depth:,}."
