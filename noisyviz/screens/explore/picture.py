"""Explore's scene: the view, with a caption and the drawing tools."""

from fractions import Fraction

from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.recipe import Dealt
from noisyviz.model.noise import Sensor, simplest
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.rules import Wins
from noisyviz.screens.explore.replay import replay_scene
from noisyviz.screens.explore.rules import rule_phrase
from noisyviz.screens.explore.state import State
from noisyviz.screens.explore.walkthrough import walkthrough_scene
from noisyviz.stage.parts import Action, Editor, Entry, Node, Scene, leads_to
from noisyviz.stage.ruled import ruled_scene
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import chances_of_error
from noisyviz.stage.tree import with_truth

EDITING = "Click a node to choose it, and again to change its label."


def explore_scene(state: State, narrow: bool) -> Scene:
    if state.is_replaying:
        return replay_scene(state, narrow)
    if state.is_stepping:
        return walkthrough_scene(state, narrow)
    scene = _answers(state, narrow)
    notice = "Click the leaf that hides the prize." if state.placing_prize else state.notice
    scene = scene.but(caption=_caption(state), notice=scene.notice or notice, tools=_tools(state))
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


def _answers(state: State, narrow: bool) -> Scene:
    view, p, recipe = state.view, state.p, state.recipe
    visible = Visibility(state.posteriors, state.verdict, recipe.prize if state.truth else None)
    if rule := state.rule:
        scene = ruled_scene(view, p, rule, state.drags_stickiness, visible, state.zoom, narrow)
    else:
        scene = build_scene(view, p, visible, state.zoom, narrow)
        if scene.slider and not (state.working or state.chart):  # c waits until it is asked for.
            scene = scene.but(slider=scene.slider.but(asides=chances_of_error(scene.slider.values)))
    if scene.tree and state.truth and recipe.wins is not None:
        return scene.but(tree=with_truth(scene.tree, view, recipe.wins))
    return scene


def _tools(state: State) -> list[Action]:
    """Only those that can be used here."""
    working = {"type": "go", "by": 1}
    has_one_prize = state.recipe.wins is None and not isinstance(state.rule, Wins)
    tools = [
        (state.past or state.future, Action("Undo", {"type": "undo"}, disabled=not state.past)),
        (state.past or state.future, Action("Redo", {"type": "redo"}, disabled=not state.future)),
        (
            not state.rule,
            Action("Working", working, label="Show the working", disabled=not state.shows_all),
        ),
        (True, Action("Edit", {"type": "edit"}, pressed=state.selected is not None)),
        (has_one_prize, Action("Place the prize", {"type": "prize"}, pressed=state.placing_prize)),
    ]
    return [tool for is_offered, tool in tools if is_offered]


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
    assumed = f" Assuming {rule_phrase(state.rule)}." * _needs_telling(state)
    if isinstance(source, Dealt):
        edited = ", then edited" if recipe.edits else ""
        seed = f", seed {source.seed}" if state.truth else ""
        rule = f", {rule_phrase(source.rule)}" if source.rule or state.rule else ""
        return f"Dealt at depth {depth:,}, true noise {source.noise}{rule}{seed}{edited}.{assumed}"
    if not state.verdict:
        return f"Which would you choose?{assumed}"
    for exhibit in GALLERY:
        if exhibit.view == recipe.view and state.rule:  # Its name may be untrue under this rule.
            return f"The gallery's tree “{exhibit.name}”.{assumed}"
        if exhibit.view == recipe.view:
            return f"{exhibit.name}. {exhibit.shows}"
    return f"Your own tree, of depth {depth:,}.{assumed}"


def _needs_telling(state: State) -> bool:
    """The assumed rule does, unless it is the true one or the slider shows it."""
    source = state.recipe.source
    is_true = state.rule == (source.rule if isinstance(source, Dealt) else None)
    return not (is_true or state.drags_stickiness)
