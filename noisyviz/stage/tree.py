"""The tree's part of a scene: its nodes, as they are drawn and described."""

from collections.abc import Sequence
from functools import lru_cache

from noisyviz.model.arrays import Integers
from noisyviz.model.noise import Sensor
from noisyviz.model.paper.q_polynomial import ones_below_root
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyShape, AnyView, View
from noisyviz.stage.bars import Posteriors, with_posteriors
from noisyviz.stage.layout import place_nodes
from noisyviz.stage.parts import Action, Node, Picture, leads_to
from noisyviz.stage.sides import branches_of, shortened, turn_name
from noisyviz.stage.words import counted, number, ones_text

MOST_NUMBERED = 99_999
MOST_CRUMBS = 8


def columns_for(narrow: bool) -> int:
    return 16 if narrow else 32


def tree_part(
    view: AnyView,
    zoom: Path = (),
    narrow: bool = False,
    prize: Path | None = None,
    posteriors: Posteriors | None = None,
) -> Picture:
    """Without a prize there are no true labels."""
    branches, nodes = branches_of(view), []
    for node in _skeleton(view.tree, zoom, narrow):
        path, label = node.path, view.label(node.path)
        labelled = node.but(
            label="?" if label == UNOBSERVED else label,
            side=branches.colour(path[:1]),
            truth=None if prize is None else int(leads_to(path, prize)),
        )
        nodes.append(_described(labelled, view))
    picture = Picture(nodes, nodes[0].span, max(node.row for node in nodes), _crumbs(view, zoom))
    return with_posteriors(picture, view, posteriors) if posteriors else picture


# Clicks and deals change the labels, and seldom the shape.
@lru_cache(maxsize=16)
def _skeleton(shape: AnyShape, zoom: Path, narrow: bool) -> list[Node]:
    routes, nodes = _routes_to(shape, zoom), []
    for each in place_nodes(shape, zoom, columns_for(narrow)):
        path, columns = each.path, each.columns
        if path not in routes:
            routes[path] = [*routes[path[:-1]], turn_name(shape, path)]
        name = f"Node {' '.join(routes[path]).lower()}" if path else "Root"
        middle = (columns.start + columns.stop) / 2
        nodes.append(
            Node(path, each.kind, "", name, "", len(path) - len(zoom), middle, len(columns))
        )
    return nodes


def with_wins(picture: Picture, movers: Sequence[str] = ()) -> Picture:
    """For a tree in which any leaf may be a win. Two `movers` take turns from its root."""
    top = len(picture.nodes[0].path)
    rows = range(top, top + picture.rows) if movers else ()
    return picture.but(has_wins=True, turns=[movers[row % 2] for row in rows])


def without_counts(picture: Picture) -> Picture:
    """The ones on a leaf's path say how likely it is only under the paper's rule."""
    nodes = [node.but(about=node.name) if node.kind == "leaf" else node for node in picture.nodes]
    return picture.but(nodes=nodes)


def with_truth(picture: Picture, view: View, truth: Integers) -> Picture:
    """`truth` has every node's true label, in level order."""
    labels = (truth.item(view.tree.index(node.path)) for node in picture.nodes)
    pairs = zip(picture.nodes, labels, strict=True)
    return picture.but(nodes=[node.but(truth=label) for node, label in pairs])


def _routes_to(shape: AnyShape, top: Path) -> dict[Path, list[str]]:
    """The last few turns are enough to tell the drawn nodes apart."""
    turns = range(max(0, len(top) - MOST_CRUMBS) + 1, len(top) + 1)
    return {top: [turn_name(shape, top[:taken]) for taken in turns]}


def _crumbs(view: AnyView, zoom: Path) -> list[Action]:
    """The way out: the whole tree, then the last few turns."""
    first = max(1, len(zoom) - MOST_CRUMBS + 1)
    names: dict[Path, str] = {(): "Whole tree"} if zoom else {}
    if first > 1:
        names[zoom[: first - 1]] = f"Level {first - 1}"
    for path in (zoom[:taken] for taken in range(first, len(zoom) + 1)):
        turn = turn_name(view, path)
        short = turn.removeprefix("Branch ") if turn.startswith("Branch") else turn[0]
        names[path] = shortened(view.details(path).name, 12) or short
    return [Action(name, {"type": "zoom", "path": path}) for path, name in names.items()]


def _described(node: Node, view: AnyView) -> Node:
    facts = []
    if node.kind == "leaf":
        first = view.leaf_range(node.path).start + 1
        is_numbered = first <= MOST_NUMBERED
        node = (
            node.but(number=first, name=f"Leaf {first:,}") if is_numbered else node.but(name="Leaf")
        )
        if view.is_plain:
            ones = ones_below_root(view, *view.weights(node.path)) + view.label(())
            facts.append(f"{ones_text(ones)} on its path")
    elif node.kind == "wedge":
        leaves = view.leaf_range(node.path)
        count, span = leaves.stop - leaves.start, f"Leaves {leaves.start + 1:,} to {leaves.stop:,}"
        is_range = count > 1 and leaves.stop < MOST_NUMBERED
        node = node.but(about=span if is_range else counted(count, "leaf", "leaves"))

    name, noise, prior = view.details(node.path)
    if name:
        node = node.but(name=name, title=name)
    if node.label == "?":
        facts.append("unobserved")
    elif isinstance(noise, Sensor):
        miss, false_alarm = map(number, noise)
        node = node.but(own=f"{miss} | {false_alarm}")
        facts.append(f"misses with chance {miss}, false alarm {false_alarm}")
    elif noise is not None:
        node = node.but(own=f"p={number(noise)}" if noise else "sure")
        facts.append(f"wrong with chance {number(noise)}" if noise else "known for certain")
    if prior != 1:
        node = node.but(prior=f"×{number(prior)}")
        facts.append(f"prior weight {number(prior)}")
    if not (name or facts or node.kind == "leaf"):
        return node
    facts += [node.about.lower()] if node.about else []
    return node.but(about=": ".join(filter(None, [shortened(node.name, 30), ", ".join(facts)])))
