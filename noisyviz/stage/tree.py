"""The tree's part of a scene: its nodes, as they are drawn and described."""

from noisyviz.model.paper.q_polynomial import ones_below_root
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.bars import Posteriors, add_posteriors
from noisyviz.stage.layout import Placed, place_nodes
from noisyviz.stage.sides import branches_of, shortened, turn_name
from noisyviz.stage.steps import Json
from noisyviz.stage.words import counted, number, ones_text

MOST_NUMBERED = 99_999
MOST_CRUMBS = 8


def columns_for(narrow: bool) -> int:
    return 16 if narrow else 32


def tree_part(
    view: AnyView, zoom: Path, narrow: bool, prize: Path | None, posteriors: Posteriors | None
) -> Json:
    """Without a prize there are no true labels."""
    placed = place_nodes(view.tree, zoom, columns_for(narrow))
    branches, routes, nodes = branches_of(view), _routes_to(view, zoom), []
    for each in placed:
        path = each.path
        if path not in routes:
            routes[path] = [*routes[path[:-1]], turn_name(view, path)]
        node = _node(view, each, routes[path])
        node.update(row=len(path) - len(zoom), side=branches.colour(path[:1]))
        if prize is not None:
            node["truth"] = int(prize[: len(path)] == path)
        nodes.append(node)
    part = {
        "nodes": nodes,
        "columns": len(placed[0].columns),
        "rows": max(node["row"] for node in nodes),
        "crumbs": _crumbs(view, zoom),
    }
    if posteriors:
        part["posteriors"] = add_posteriors(nodes, view, posteriors)
    return part


def _routes_to(view: AnyView, top: Path) -> dict[Path, list[str]]:
    """The last few turns are enough to tell the drawn nodes apart."""
    turns = range(max(0, len(top) - MOST_CRUMBS) + 1, len(top) + 1)
    return {top: [turn_name(view, top[:taken]) for taken in turns]}


def _crumbs(view: AnyView, zoom: Path) -> list[Json]:
    """The way out: the whole tree, then the last few turns."""
    first = max(1, len(zoom) - MOST_CRUMBS + 1)
    crumbs: list[Json] = [{"path": (), "text": "Whole tree"}] if zoom else []
    if first > 1:
        crumbs.append({"path": zoom[: first - 1], "text": f"Level {first - 1}"})
    for path in (zoom[:taken] for taken in range(first, len(zoom) + 1)):
        turn = turn_name(view, path)
        short = turn.removeprefix("Branch ") if turn.startswith("Branch") else turn[0]
        crumbs.append({"path": path, "text": shortened(view.details(path).name, 12) or short})
    return crumbs


def fixed(tree: Json) -> Json:
    """A copy whose labels cannot be clicked."""
    return tree | {"nodes": [node | {"isFixed": True} for node in tree["nodes"]]}


def pin(tree: Json, path: Path, text: str, row: int) -> list[Json]:
    """A tag under the deepest node drawn on a move's path, if there is one."""
    drawn = enumerate(tree["nodes"])
    on_path = [index for index, node in drawn if path[: len(node["path"])] == node["path"]]
    return [{"node": index, "text": text, "row": row} for index in on_path[-1:]]


def _node(view: AnyView, placed: Placed, route: list[str]) -> Json:
    path, label = placed.path, view.label(placed.path)
    node: Json = {
        "path": path,
        "kind": placed.kind,
        "label": "?" if label == UNOBSERVED else label,
        "x": (placed.columns.start + placed.columns.stop) / 2,
        "span": len(placed.columns),
        "name": f"Node {' '.join(route).lower()}" if path else "Root",
    }
    facts = []
    if placed.kind == "leaf":
        first = view.leaf_range(path).start + 1
        node["name"] = "Leaf"
        if first <= MOST_NUMBERED:
            node.update(number=first, name=f"Leaf {first:,}")
        if view.is_plain:
            ones = ones_below_root(view, *view.weights(path)) + view.label(())
            facts.append(f"{ones_text(ones)} on its path")
    elif placed.kind == "wedge":
        leaves = view.leaf_range(path)
        is_range = leaves.stop - leaves.start > 1 and leaves.stop < MOST_NUMBERED
        span = f"Leaves {leaves.start + 1:,} to {leaves.stop:,}"
        node["about"] = span if is_range else counted(leaves.stop - leaves.start, "leaf", "leaves")

    name, noise, prior = view.details(path)
    if name:
        node.update(name=name, title=name)
    if label == UNOBSERVED:
        facts.append("unobserved")
    elif noise is not None:
        node["own"] = f"p={number(noise)}" if noise else "sure"
        facts.append(f"wrong with chance {number(noise)}" if noise else "known for certain")
    if prior != 1:
        node["prior"] = f"×{number(prior)}"
        facts.append(f"prior weight {number(prior)}")
    if name or facts or placed.kind == "leaf":
        facts += [node["about"].lower()] if "about" in node else []
        node["about"] = ": ".join(filter(None, [shortened(node["name"], 30), ", ".join(facts)]))
    return node
