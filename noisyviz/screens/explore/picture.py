"""Explore's scene: the view, with a caption and the drawing tools."""

from fractions import Fraction

from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.recipe import Dealt
from noisyviz.model.noise import Sensor, simplest
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.screens.explore.replay import replay_scene
from noisyviz.screens.explore.state import State
from noisyviz.screens.explore.walkthrough import walkthrough_scene
from noisyviz.stage.parts import Action, Editor, Entry, Node, Scene, leads_to
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import chances_of_error

EDITING = "Click a node to choose it, and again to change its label."


def explore_scene(state: State, narrow: bool) -> Scene:
    if state.is_replaying:
        return replay_scene(state, narrow)
    if state.is_stepping:
        return walkthrough_scene(state, narrow)
    prize = state.recipe.prize if state.truth else None
    visible = Visibility(state.posteriors, state.verdict, prize)
    scene = build_scene(state.view, state.p, visible, state.zoom, narrow).but(
        caption=_caption(state),
        notice="Click the leaf that hides the prize." if state.placing_prize else state.notice,
        tools=[
            Action(
                "Working",
                {"type": "go", "by": 1},
                label="Show the working",
                disabled=not state.shows_all,
            ),
            Action("Edit", {"type": "edit"}, pressed=state.selected is not None),
            Action("Place the prize", {"type": "prize"}, pressed=state.placing_prize),
            Action("Undo", {"type": "undo"}, disabled=not state.past),
            Action("Redo", {"type": "redo"}, disabled=not state.future),
        ],
    )
    if scene.slider and not (state.working or state.chart):  # c waits until it is asked for.
        scene = scene.but(slider=scene.slider.but(asides=chances_of_error(scene.slider.values)))
    if state.selected is None or not (tree := scene.tree):
        return scene
    # The chosen node may be gone, or out of the picture. Then its nearest ancestor stands in.
    nodes = tree.nodes
    chosen = [nodes[0], *(node for node in nodes if leads_to(node.path, state.selected))][-1]
    if refused := state.refused:
        elsewhere = "That value was not set. " * (refused.path != chosen.path)
        scene = scene.but(notice=elsewhere + refused.message)
    marked = [node.but(is_active=node is chosen, is_choosable=True) for node in nodes]
    editor = _editor(state, chosen, narrow)
    return scene.but(tree=tree.but(nodes=marked), caption=EDITING, editor=editor)


def _editor(state: State, node: Node, narrow: bool) -> Editor:
    path, is_leaf, refused = node.path, node.kind == "leaf", state.refused
    name, noise, prior = state.view.details(path)
    is_unobserved = state.view.label(path) == UNOBSERVED
    weight = None if prior == 1 else prior
    miss, false_alarm = noise if isinstance(noise, Sensor) else (noise, None)
    fields = [
        Entry("name", "Name", name, node.name, False),
        Entry(
            "noise",
            "Own error rate" if false_alarm is None else "Miss",
            _typed(miss),
            "p",
            is_unobserved,
        ),
        Entry("alarm", "False alarm", _typed(false_alarm), "the same", is_unobserved),
        Entry("prior", "Prior weight", _typed(weight), "1" * is_leaf, not is_leaf),
    ]
    if refused and refused.path == path:
        fields = [
            each.but(value=refused.text, is_refused=True) if each.name == refused.field else each
            for each in fields
        ]
    tools = [
        Action("Unobserved", {"type": "observe", "path": path}, "u", pressed=is_unobserved),
        Action("Add a child", {"type": "add", "path": path, "narrow": narrow}, "a"),
        Action(
            "Remove", {"type": "remove", "path": path}, "Delete", disabled=not path, is_once=True
        ),
    ]
    return Editor(path, f"Edit {node.name}", fields, tools)


def _typed(value: Fraction | None) -> str:
    return "" if value is None else str(simplest(value))


def _caption(state: State) -> str:
    """It goes into saved pictures, so it leaves out a seed that would reveal a hidden prize."""
    recipe = state.recipe
    source, depth = recipe.source, recipe.view.depth
    if isinstance(source, Dealt):
        edited = ", then edited" if recipe.edits else ""
        seed = f", seed {source.seed}" if state.truth else ""
        return f"Dealt at depth {depth:,}, true noise {source.noise}{seed}{edited}."
    if not state.verdict:
        return "Which would you choose?"
    for exhibit in GALLERY:
        if exhibit.view == recipe.view:
            return f"{exhibit.name}. {exhibit.shows}"
    return f"Your own tree, of depth {depth:,}."
