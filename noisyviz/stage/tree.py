"""The tree's part of a scene: its nodes, and their posteriors at each step."""

import numpy as np

from noisyviz.model.tree import Path
from noisyviz.model.view import View, Weights
from noisyviz.stage.layout import Placed, leaves_before, place_nodes
from noisyviz.stage.steps import Json, Step, chances, packed
from noisyviz.stage.words import SIDES, counted


def tree_part(
    view: View, zoom: Path, columns: int, prize: Path | None, steps: list[Step] | None
) -> Json:
    """Without a prize there are no true labels, and without steps no posteriors."""
    placed = place_nodes(view, zoom, columns)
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
        "crumbs": [
            {"path": zoom[:taken], "text": SIDES[zoom[taken - 1]][0] if taken else "Whole tree"}
            for taken in range(len(zoom) + 1 if zoom else 0)
        ],
    }
    if steps:
        part["posteriors"] = _add_posteriors(nodes, placed, view.weights(()), steps)
    return part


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
        node["number"] = first_leaf
        node["name"] = f"Leaf {first_leaf:,}"
        node["about"] = f"{node['name']}: {counted(placed.ones, 'one', 'ones')} on its path"
    if placed.kind == "wedge":
        last_leaf = first_leaf + sum(placed.weights.values()) - 1
        node["about"] = f"Leaves {first_leaf:,} to {last_leaf:,}"
    return node


def _add_posteriors(
    nodes: list[Json], placed: list[Placed], whole: Weights, steps: list[Step]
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
            # At the last step, p = 1/2, every leaf is a best leaf.
            node["bestFrom"] = 0 if top_score in each.weights else len(steps) - 1
        if each.kind == "wedge":
            node["bestChance"] = row_of({max(each.weights): 1})
    best_row = row_of({top_score: 1})
    table = chances([dict(row) for row in rows], whole, steps)

    # Bars at one step are in proportion. The scale follows the tallest only halfway, so they
    # still sink as the noise rises, yet stay tall enough to compare.
    tallest = table[bars].max(axis=0)
    scale = np.minimum(np.sqrt(tallest * tallest.max()), 4 * tallest)
    return {
        "table": packed(table),
        "barScale": packed(scale.clip(min=1e-27)),
        "bestChance": best_row,
        "bestCounts": [whole[top_score]] * (len(steps) - 1) + [sum(whole.values())],
    }
