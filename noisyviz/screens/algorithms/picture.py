"""Algorithms' scenes: a trace so far, drawn on its tree, and Theorem 21 on the live slider."""

from fractions import Fraction
from functools import lru_cache

from noisyviz.formats.fields import spell_path
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.paper.algorithms import algorithm_b1, algorithm_b2
from noisyviz.model.paper.traces import Step
from noisyviz.model.trees.tree import Path
from noisyviz.screens.algorithms.narration import narrate
from noisyviz.screens.algorithms.state import State
from noisyviz.screens.algorithms.topics import MAXTREE, THEOREM_21, TOPICS
from noisyviz.stage.parts import Action, Panel, Picture, Scene, leads_to
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.tree import tree_part
from noisyviz.stage.words import equals, superscript

LEVELS_DRAWN = 4
KEYS = "Home", "ArrowLeft", "ArrowRight", "End"
CHOICES = {"side", "most", "leaf", "follow"}


def algorithms_scene(state: State, narrow: bool) -> Scene:
    if state.topic == THEOREM_21:
        return _theorem_21(state.p, narrow)
    done = state.steps[: state.done]
    tree, panel = _tree(state, done), _panel(state, done)
    caption = _caption(state, tree, done)
    return Scene(tree, panel=panel, caption=caption, lines_above=3.2 if state.note else 1.2)


def _caption(state: State, tree: Picture, done: tuple[Step, ...]) -> str:
    top, depth, parts = tree.nodes[0].path, state.shown.depth, []
    if tree.rows < depth:
        where = f", below {spell_path(top)}" if top else ""
        parts.append(f"Levels {len(top)} to {len(top) + tree.rows} of {depth}{where}.")
    if powers := [step.values for step in done if step.found == "power"]:
        entries = [(1, done[0].values[0]), *powers]
        table = [f"c{superscript(int(i))} {equals(Fraction(power))}" for i, power in entries]
        parts.append(f"The table: {', '.join(table)}.")
    return " ".join(parts)


def _tree(state: State, done: tuple[Step, ...]) -> Picture:
    view = state.shown
    at_node = [step for step in done if step.found not in {"c", "power"}]
    active = at_node[-1].node if at_node else None
    # On a deep tree the picture follows the work.
    top = (active or ())[: max(0, min(len(active or ()) - 2, view.depth - LEVELS_DRAWN))]
    tree = tree_part(view, top, narrow=True)

    tags = {step.node: tag for step in at_node if (tag := narrate(step, view)[1])}
    labels = {step.node: int(step.values[0]) for step in done if step.found == "label"}
    chosen = [step.node for step in done if step.found in CHOICES][-1:]
    if done and done[-1].found == "most":
        chosen = list(algorithm_b1(view).choices)
    nodes = []
    for node in tree.nodes:
        if state.topic == MAXTREE and node.kind == "inner":
            node = node.but(label=labels.get(node.path, "?"), is_fixed=True)
        nodes.append(
            node.but(
                kind="fog" if node.kind == "wedge" else node.kind,
                tag=tags.get(node.path),
                is_active=node.path == active,
                is_chosen=any(leads_to(node.path, each) for each in chosen),
                number=node.number if state.topic in {"b1", "b2"} else None,
                about=None,
            )
        )
    key = "a prize here or below" if state.topic == MAXTREE else "observed"
    return tree.but(nodes=nodes, crumbs=(), room_below=0.6, label_key=key)


def _panel(state: State, done: tuple[Step, ...]) -> Panel:
    topic, total = TOPICS[state.topic], len(state.steps)
    moves = {"Start": -total, "Back": -1, "Next": 1, "End": total}
    actions = [
        Action(text, {"type": "go", "by": by}, key, disabled=len(done) == (total if by > 0 else 0))
        for (text, by), key in zip(moves.items(), KEYS, strict=True)
    ]
    lines = [(text, bool(done and done[-1].line == line)) for line, text in topic.lines.items()]
    panel = Panel(f"Step {len(done)} of {total}", _remark(state, done), actions, lines=lines)
    if topic.costs:
        additions, multiplications, source = topic.costs
        scores = [
            [f"n = {state.shown.tree.size} nodes", "So far", source],
            ["Additions", str(sum(step.additions for step in done)), additions],
            ["Multiplications", str(sum(step.multiplications for step in done)), multiplications],
        ]
        panel = panel.but(scores=scores)
    return panel.but(subject=state.topic)


def _remark(state: State, done: tuple[Step, ...]) -> str:
    if not done:
        return "Press Next, or the → key."
    if state.topic == MAXTREE and done == state.steps:
        found = "A prize! If there is one, following ones finds it."
        return found if done[-1].values[0] else "No prize was placed."
    return narrate(done[-1], state.shown, state.is_on_a_tie)[0]


def _theorem_21(p: float, narrow: bool) -> Scene:
    scene = build_scene(FIGURE_4.view, p, Visibility(), (), narrow)
    assert scene.tree
    assert scene.slider
    tree = scene.tree.fixed().pinned(algorithm_b1(FIGURE_4.view).choices[0], "B1", 0)
    b2_leaves = list(map(_b2_leaf, scene.slider.values))
    for leaf in dict.fromkeys(b2_leaves):
        tree = tree.pinned(leaf, "B2", 1, at=[each == leaf for each in b2_leaves])
    caption = "The tags under the bars show the leaf that each algorithm picks."
    return scene.but(tree=tree, caption=caption)


@lru_cache(maxsize=1024)
def _b2_leaf(p: float) -> Path:
    """At p = 0 there is no c, so the smallest step of the slider stands in for it."""
    return algorithm_b2(FIGURE_4.view, max(p, 0.002)).choices[0]
