"""Views to and from NetworkX: its graphs, and their node-link JSON."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from typing import TYPE_CHECKING, Any

from noisyviz.formats.extras import passed_over
from noisyviz.formats.limits import FILE, Limits
from noisyviz.formats.rows import Columns, Document, Listing, columns_of
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.trees.view import AnyView, View, checked_view

if TYPE_CHECKING:
    from networkx import DiGraph

ATTRIBUTES = Columns._fields[2:]


def from_networkx(graph: "DiGraph[Any]") -> View:
    """Edges run from parent to child. Nodes have `observed`, and optionally the other columns."""
    return _read_graph(graph, FILE).view_with_warnings()


def is_node_link(found: object) -> bool:
    keys = found.keys() if isinstance(found, dict) else set()
    return "nodes" in keys and "format" not in keys and bool(keys & {"edges", "links"})


def read_node_link(found: dict[str, Any], limits: Limits) -> Document:
    from networkx import node_link_graph

    try:
        edges = "edges" if "edges" in found else "links"
        names = [str(node["id"]) for node in found["nodes"]]
        graph = node_link_graph(found, directed=True, multigraph=False, edges=edges)
        graph.graph = dict(graph.graph)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise InputError(
            'In node-link JSON each node has an "id", and each edge a "source" and a "target".'
        ) from None
    # NetworkX would merge two nodes with one id, and invent one that only an edge names.
    if len({*names}) < len(names):
        raise InputError('Two of these nodes have the same "id".')
    if strangers := list(graph)[len(names) :]:
        raise InputError(f"An edge names {quoted(strangers[0])}, which is not among the nodes.")
    return _read_graph(graph, limits)


def _read_graph(graph: object, limits: Limits) -> Document:
    from networkx import DiGraph

    if not isinstance(graph, DiGraph):
        raise InputError(
            "Give a directed graph, a networkx.DiGraph, whose edges run from parent to child."
        )
    limits.check("nodes", len(graph), limits.nodes)
    present = set().union(*graph.nodes.values())
    if graph and "observed" not in present:
        raise InputError("No node has the attribute “observed”. Set it to 1, 0 or None.")
    on_nodes = _by_name(graph.nodes.values()) if present - {*ATTRIBUTES} else {}
    extras = {name: values for name, values in on_nodes.items() if name not in ATTRIBUTES}
    notes = [
        *passed_over("node attribute", extras, present),
        *passed_over("edge attribute", _by_name(each for *_, each in graph.edges.data() if each)),
        *passed_over("graph attribute", _by_name([graph.graph])),
    ]
    for node, parent_count in graph.in_degree:
        if parent_count > 1:
            raise InputError(
                f"{quoted(node)} has {parent_count} parents. Edges must run from parent to child."
            )
    # Children stand in the order in which their edges were added.
    parents = {child: parent for parent, children in graph.adjacency() for child in children}
    nodes = [*(node for node in graph if node not in parents), *parents]
    values, places = dict(graph.nodes.items()), dict(zip(graph, count(1)))
    details = ([values[node].get(name) for node in nodes] for name in ATTRIBUTES)
    columns = Columns(nodes, list(map(parents.get, nodes)), *details)
    return Listing(columns, "Node", [places[node] for node in nodes]).document(limits, notes)


def _by_name(attributes: Iterable[Mapping[Any, object]]) -> dict[str, list[object]]:
    values = defaultdict(list)
    for each in attributes:
        for name, value in each.items():
            values[str(name)].append(value)
    return values


def to_networkx(view: AnyView) -> "DiGraph[str]":
    """The inverse of `from_networkx`. A node without a name is _0, _1, … in level order."""
    from networkx import DiGraph

    graph: DiGraph[str] = DiGraph()
    columns = columns_of(checked_view(view).explicit())
    for node, parent, observed, *details in zip(*columns, strict=True):
        named = zip(ATTRIBUTES[1:], details, strict=True)
        own = {name: value for name, value in named if value is not None}
        graph.add_node(str(node), observed=observed, **own)
        if parent is not None:
            graph.add_edge(str(parent), str(node))
    return graph
