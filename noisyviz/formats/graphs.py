"""Views to and from NetworkX."""

from itertools import count
from typing import TYPE_CHECKING, Any

from noisyviz.formats.rows import Columns, Listing, columns_of
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import FILE
from noisyviz.model.view import AnyView, View

if TYPE_CHECKING:
    from networkx import DiGraph

ATTRIBUTES = Columns._fields[2:]


def from_networkx(graph: "DiGraph[Any]") -> View:
    """Edges run from parent to child. Nodes have `observed`, and optionally `noise` and `prior`."""
    from networkx import DiGraph

    if not isinstance(graph, DiGraph):
        raise InputError("Give a networkx.DiGraph whose edges run from parent to child.")
    FILE.check("nodes", len(graph), FILE.nodes)
    if graph and not any("observed" in values for values in graph.nodes.values()):
        raise InputError("No node has the attribute “observed”. Set it to 1, 0 or None.")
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
    return Listing(columns, "Node", [places[node] for node in nodes]).view(FILE)


def to_networkx(view: AnyView) -> "DiGraph[str]":
    """The inverse of `from_networkx`. A node without a name is _0, _1, … in level order."""
    from networkx import DiGraph

    graph: DiGraph[str] = DiGraph()
    for node, parent, observed, noise, prior in zip(*columns_of(view.explicit()), strict=True):
        own = {name: n for name, n in (("noise", noise), ("prior", prior)) if n is not None}
        graph.add_node(str(node), observed=observed, **own)
        if parent is not None:
            graph.add_edge(str(parent), str(node))
    return graph
