"""Algorithms' scenes: a trace so far, drawn on its tree, and Theorem 21 on the live slider."""

from fractions import Fraction
from functools import lru_cache

from noisyviz.formats.fields import spell_path
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.paper.algorithms import algorithm_b1, algorithm_b2
from noisyviz.model.paper.traces import Step
from noisyviz.model.trees.tree import Path
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed, pin, tree_part
from noisyviz.stage.words import equals, superscript
from noisyviz.ui.algorithms.narration import narrate
from noisyviz.ui.algorithms.state import State
from noisyviz.ui.algorithms.topics import MAXTREE, THEOREM_21, TOPICS

LEVELS_DRAWN = 4
CHOICES = {"side", "most", "leaf", "follow"}


def algorithms_scene(state: State, narrow: bool) -> Json:
    if state.topic == THEOREM_21:
        return _theorem_21(state.p, narrow)
    done = state.steps[: state.done]
    tree = _tree(state, done)
    return {
        "linesAbove": 1.2,
        "caption": _caption(state, tree, done),
        "tree": tree,
        "panel": _panel(state, done),
    }


def _caption(state: State, tree: Json, done: tuple[Step, ...]) -> str:
    top, depth, parts = tree["nodes"][0]["path"], state.shown.depth, []
    if tree["rows"] < depth:
        where = f", below {spell_path(top)}" if top else ""
        parts.append(f"Levels {len(top)} to {len(top) + tree['rows']} of {depth}{where}.")
    if powers := [step.values for step in done if step.found == "power"]:
        entries = [(1, done[0].values[0]), *powers]
        table = ", ".join(
            f"c{superscript(int(i))} {equals(Fraction(power))}" for i, power in entries
        )
        parts.append(f"The table: {table}.")
    return " ".join(parts)


def _tree(state: State, done: tuple[Step, ...]) -> Json:
    view = state.shown
    at_node = [step for step in done if step.found not in {"c", "power"}]
    active = at_node[-1].node if at_node else None
    # On a deep tree the picture follows the work.
    top = (active or ())[: max(0, min(len(active or ()) - 2, view.depth - LEVELS_DRAWN))]
    tree = tree_part(view, top, narrow=True, prize=None, posteriors=None)

    tags = {step.node: tag for step in at_node if (tag := narrate(step, view.label(step.node))[1])}
    labels = {step.node: int(step.values[0]) for step in done if step.found == "label"}
    chosen = [step.node for step in done if step.found in CHOICES][-1:]
    if done and done[-1].found == "most":
        chosen = list(algorithm_b1(view).choices)
    for node in tree["nodes"]:
        path = node["path"]
        node.update(tag=tags.get(path), isActive=path == active, number=None, about=None)
        node["isChosen"] = any(each[: len(path)] == path for each in chosen)
        if node["kind"] == "wedge":
            node["kind"] = "fog"
        if state.topic == MAXTREE and node["kind"] == "inner":
            node.update(label=labels.get(path, "?"), isFixed=True)
    key = "a prize here or below" if state.topic == MAXTREE else "observed"
    return tree | {"crumbs": [], "roomBelow": 0.6, "labelKey": key}


def _panel(state: State, done: tuple[Step, ...]) -> Json:
    topic, total = TOPICS[state.topic], len(state.steps)
    last = done[-1] if done else None
    remark = narrate(last, state.shown.label(last.node))[0] if last else "Press Next, or the → key."
    if state.topic == MAXTREE and last and len(done) == total:
        remark = (
            "A prize! If there is one, following ones finds it."
            if last.values[0]
            else "No prize was placed."
        )
    scores = []
    if topic.costs:
        counts = sum(step.additions for step in done), sum(step.multiplications for step in done)
        rows = zip(("Additions", "Multiplications"), map(str, counts), topic.costs[:2], strict=True)
        scores = [
            [f"n = {state.shown.tree.size} nodes", "So far", topic.costs[2]],
            *map(list, rows),
        ]
    moves = (
        ("Start", "Home", -total),
        ("Back", "ArrowLeft", -1),
        ("Next", "ArrowRight", 1),
        ("End", "End", total),
    )
    return {
        "subject": state.topic,
        "headline": f"Step {len(done)} of {total}",
        "remark": remark,
        "lines": [[text, bool(last and last.line == line)] for line, text in topic.lines.items()],
        "scores": scores,
        "actions": [
            {
                "text": text,
                "key": key,
                "event": {"type": "go", "by": by},
                "disabled": len(done) == (total if by > 0 else 0),
            }
            for text, key, by in moves
        ],
    }


def _theorem_21(p: float, narrow: bool) -> Json:
    scene = build_scene(FIGURE_4.view, p, Visibility(), (), narrow)
    tree = scene["tree"]
    b2_leaves = [_b2_leaf(each) for each in scene["slider"]["values"]]
    pins = pin(tree, algorithm_b1(FIGURE_4.view).choices[0], "B1", 0)
    for leaf in dict.fromkeys(b2_leaves):
        shown_at = [each == leaf for each in b2_leaves]
        pins += [each | {"shownAt": shown_at} for each in pin(tree, leaf, "B2", 1)]
    return scene | {
        "tree": fixed(tree) | {"pins": pins},
        "caption": "The tags under the bars show the leaf that each algorithm picks.",
    }


@lru_cache(maxsize=1024)
def _b2_leaf(p: float) -> Path:
    """At p = 0 there is no c, so the smallest step of the slider stands in for it."""
    return algorithm_b2(FIGURE_4.view, max(p, 0.002)).choices[0]
