"""A view as versioned JSON, with the assumed noise and the prize if there are any."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from noisyviz.formats.rows import Columns, Listing, columns_of, node_id
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.limits import Limits
from noisyviz.model.noise import read_chance
from noisyviz.model.tree import Path
from noisyviz.model.view import View

FORMAT = "noisyviz-view"
VERSION = 1
MARKS_A_NODE = 16  # commas and opening brackets: six for its fields, and some in its name


class Document(NamedTuple):
    view: View
    p: float | None = None
    prize: Path | None = None


def write_document(document: Document) -> str:
    """One node to a line."""
    view, p, prize = document
    head: dict[str, object] = {"format": FORMAT, "version": VERSION, "p": p}
    head["prize"] = None if prize is None else node_id(view, view.tree.index(prize))
    encode = json.JSONEncoder(default=str).encode
    rows = (zip(Columns._fields, row, strict=True) for row in zip(*columns_of(view), strict=True))
    nodes = ",\n".join(encode(_without_blanks(row)) for row in rows)
    return f'{encode(_without_blanks(head.items()))[:-1]}, "nodes": [\n{nodes}\n]}}\n'


def _without_blanks(fields: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in fields if value is not None}


def read_document(text: str, limits: Limits) -> Document:
    # Parsing holds up every other thread, so what cannot be a view within the limit is not parsed.
    if sum(map(text.count, ",[{")) > MARKS_A_NODE * (limits.nodes + 1):
        raise InputError(
            f"This JSON holds more than a tree of {limits.nodes:,} nodes would, "
            f"the limit for {limits.of}."
        )
    try:
        # Numbers stay as typed, to be read exactly.
        found = json.loads(text, parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise InputError(f"This JSON is broken at line {error.lineno}: {error.msg}.") from None
    except RecursionError:
        raise InputError("This JSON is nested too deeply. A view is a flat list.") from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise InputError(f'This JSON is not a view: it lacks "format": "{FORMAT}".')
    if found.get("version") not in (str(VERSION), f"{VERSION}.0"):
        raise InputError(
            f"This view's format has version {quoted(found.get('version'))}, and this noisyviz "
            f"reads version {VERSION}. A newer noisyviz may open it."
        )
    if not isinstance(nodes := found.get("nodes"), list):
        raise InputError('This JSON lacks its list of "nodes".')
    limits.check("nodes", len(nodes), limits.nodes)
    numbers = range(1, len(nodes) + 1)
    for number, fields in zip(numbers, nodes, strict=True):
        _check_node(fields, number)
    columns = Columns(*([fields.get(name) for fields in nodes] for name in Columns._fields))
    listing = Listing(columns, "Node", numbers)
    view = listing.view(limits)
    p = None if found.get("p") is None else float(read_chance(found["p"], 'Its "p"'))
    if found.get("prize") is None:
        return Document(view, p)
    leaves = {listing.ids[listing.order[leaf]]: leaf for leaf in view.tree.leaves}
    if (prize := leaves.get(str(found["prize"]))) is None:
        raise InputError(f"The prize must be at a leaf, which {quoted(found['prize'])} is not.")
    return Document(view, p, view.tree.path(prize))


def _check_node(fields: object, number: int) -> None:
    if not isinstance(fields, dict) or "node" not in fields:
        raise InputError(f'Node {number} must be an object such as {{"node": "a", "parent": "b"}}.')
    for name, value in fields.items():
        if name not in Columns._fields or isinstance(value, (list, dict)):
            raise InputError(
                f"Node {number}: {quoted(name)} cannot be read. A node has one value each for "
                f"{', '.join(Columns._fields)}."
            )
