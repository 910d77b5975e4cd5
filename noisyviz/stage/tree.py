"""The tree's part of a scene: its nodes, and their posteriors at each step."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from noisyviz.model.tree import Floats, Path
from noisyviz.model.view import AnyView, Weights
from noisyviz.stage.layout import Placed, leaves_before, place_nodes
from noisyviz.stage.steps import Json, packed
from noisyviz.stage.words import SIDES, how_many, ones_text

WIDE_COLUMNS = 32
NARROW_COLUMNS = 16
MOST_NUMBERED = 99_999
MOST_CRUMBS = 8


class Posteriors(NamedTuple):
    of: Callable[[list[Weights]], Floats]  # a row for each group of leaves, a column for each step
    all_tie_from: int  # the step at which p reaches 1/2


def tree_part(
    view: AnyView, zoom: Path, narrow: bool, prize: Path | None, posteriors: Posteriors | None
) -> Json:
    """Without a prize there are no true labels."""
    placed = place_nodes(view, zoom, NARROW_COLUMNS if narrow else WIDE_COLUMNS)
    nodes, leaves_passed = [], leaves_before(view, zoom)
    for each in placed:
        node = _node(each, len(zoom), leaves_passed + 1)
        if prize is not None:
            node["truth"] = int(prize[: len(each.path)] == each.path)
        if each.kind != "inner":
            leaves_passed += sum(each.weights.values())
        nodes.append(node)
    part = {
        "nodes": nodes,
        "columns": len(placed[0].columns),
        "rows": max(node["row"] for node in nodes),
        "crumbs": _crumbs(zoom),
    }
    if posteriors:
        part["posteriors"] = _add_posteriors(nodes, placed, view.weights(()), posteriors)
    return part


def _crumbs(zoom: Path) -> list[Json]:
    """The way out: the whole tree, then the last few turns."""
    first = max(1, len(zoom) - MOST_CRUMBS + 1)
    crumbs: list[Json] = [{"path": (), "text": "Whole tree"}] if zoom else []
    if first > 1:
        crumbs.append({"path": zoom[: first - 1], "text": f"Level {first - 1}"})
    turns = range(first, len(zoom) + 1)
    return crumbs + [{"path": zoom[:taken], "text": SIDES[zoom[taken - 1]][0]} for taken in turns]


def fixed(tree: Json) -> Json:
    """A copy whose labels cannot be clicked."""
    return tree | {"nodes": [node | {"isFixed": True} for node in tree["nodes"]]}


def pin(tree: Json, path: Path, text: str, row: int) -> list[Json]:
    """A tag under the deepest node drawn on a move's path, if there is one."""
    drawn = enumerate(tree["nodes"])
    on_path = [index for index, node in drawn if path[: len(node["path"])] == node["path"]]
    return [{"node": index, "text": text, "row": row} for index in on_path[-1:]]


def _node(placed: Placed, top_depth: int, first_leaf: int) -> Json:
    route = " ".join(SIDES[step] for step in placed.path).lower()
    node = {
        "path": placed.path,
        "kind": placed.kind,
        "label": placed.label,
        "row": len(placed.path) - top_depth,
        "x": (placed.columns.start + placed.columns.stop) / 2,
        "span": len(placed.columns),
        "side": SIDES[placed.path[0]] if placed.path else "Either",
        "name": f"Node {route}" if route else "Root",
    }
    if placed.kind == "leaf":
        node["name"] = "Leaf"
        if first_leaf <= MOST_NUMBERED:
            node.update(number=first_leaf, name=f"Leaf {first_leaf:,}")
        node["about"] = f"{node['name']}: {ones_text(placed.ones)} on its path"
    if placed.kind == "wedge":
        leaves = sum(placed.weights.values())
        span = f"Leaves {first_leaf:,} to {first_leaf + leaves - 1:,}"
        node["about"] = (
            span if first_leaf + leaves <= MOST_NUMBERED else f"{how_many(leaves)} leaves"
        )
    return node


def _add_posteriors(
    nodes: list[Json], placed: list[Placed], whole: Weights, posteriors: Posteriors
) -> Json:
    """Point each node at its row of one table. Nodes with equal weights share a row."""
    rows: dict[frozenset[tuple[int, int]], int] = {}

    def row_of(weights: Weights) -> int:
        return rows.setdefault(frozenset(weights.items()), len(rows))

    top_score, bars = max(whole), []
    for node, each in zip(nodes, placed, strict=True):
        node["chance"] = row_of(each.weights)
        if each.kind != "inner":
            bars.append(node["chance"])
            node["bestFrom"] = 0 if top_score in each.weights else posteriors.all_tie_from
        if each.kind == "wedge":
            node["bestChance"] = row_of({max(each.weights): 1})
    best_row = row_of({top_score: 1})
    table = posteriors.of([dict(row) for row in rows])

    # Bars at one step are in proportion. The scale follows the tallest only halfway, so they
    # still sink as the noise rises, yet stay tall enough to compare.
    tallest = table[bars].max(axis=0)
    scale = np.minimum(np.sqrt(tallest * tallest.max()), 4 * tallest)
    return {
        "steps": table.shape[1],
        "table": packed(table),
        "barScale": packed(scale.clip(min=1e-27)),
        "bestChance": best_row,
        "bestCounts": [how_many(whole[top_score])] * posteriors.all_tie_from
        + [how_many(sum(whole.values()))],
    }
