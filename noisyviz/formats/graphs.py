"""Views to and from NetworkX."""

from typing import TYPE_CHECKING, Any

from noisyviz.formats.rows import Listing, Row, rows_of
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import FILE
from noisyviz.model.view import AnyView, View

if TYPE_CHECKING:
    from networkx import DiGraph

ATTRIBUTES = Row._fields[2:]


def from_networkx(graph: "DiGraph[Any]") -> View:
    """Edges run from parent to child. Nodes have `observed`, and optionally `noise` and `prior`."""
    from networkx import DiGraph

    if not isinstance(graph, DiGraph):
        raise InputError("Give a networkx.DiGraph whose edges run from parent to child.")
    FILE.check("nodes", len(graph), FILE.nodes)
    if graph and not any("observed" in values for values in graph.nodes.values()):
        raise InputError("No node has the attribute “observed”. Set it to 1, 0 or None.")
    for node, parents in graph.pred.items():
        if len(parents) > 1:
            raise InputError(
                f"{quoted(node)} has {len(parents)} parents. Edges must run from parent to child."
            )
    # Children stand in the order in which their edges were added.
    pairs = [(None, node) for node, parents in graph.pred.items() if not parents]
    pairs += [(parent, child) for parent, children in graph.succ.items() for child in children]
    rows = [Row(node, parent, *map(graph.nodes[node].get, ATTRIBUTES)) for parent, node in pairs]
    places = {node: number for number, node in enumerate(graph, start=1)}
    return Listing(rows, "Node", [places[node] for _, node in pairs]).view(FILE)


def to_networkx(view: AnyView) -> "DiGraph[str]":
    """The inverse of `from_networkx`. A node without a name is _0, _1, … in level order."""
    from networkx import DiGraph

    graph: DiGraph[str] = DiGraph()
    for node, parent, observed, noise, prior in rows_of(view.explicit()):
        own = {name: n for name, n in (("noise", noise), ("prior", prior)) if n is not None}
        graph.add_node(str(node), observed=observed, **own)
        if parent is not None:
            graph.add_edge(str(parent), str(node))
    return graph
