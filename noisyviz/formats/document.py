"""A view as versioned JSON, with the assumed noise, the rule and the prize if there are any."""

import json
import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from noisyviz.formats.extras import passed_over
from noisyviz.formats.graphs import is_node_link, read_node_link
from noisyviz.formats.limits import Limits
from noisyviz.formats.recipe import read_truth
from noisyviz.formats.rows import Columns, Document, Listing, columns_of, node_id
from noisyviz.formats.rule import read_rule, spell_rule
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.noise import exact_noise, simplest

FORMAT = "noisyviz-view"
VERSION = 1
RULED = 2  # the version of a view that has a rule, which a reader of version 1 would get wrong
FIELDS = "format", "version", "p", "rule", "true_labels", "prize", "nodes"
EXAMPLE = f'{{"format": "{FORMAT}", "version": {VERSION}, "nodes": [{{"node": …, "parent": …}}]}}'
MARKS_A_NODE = 16  # commas and opening brackets: eight for its fields, and some in its name
MOST_NESTING = 200


def write_document(document: Document) -> str:
    """One node to a line."""
    view, p, prize, _, rule, true_labels = document
    head: dict[str, object] = {"format": FORMAT, "version": RULED if rule else VERSION, "p": p}
    head["rule"] = rule and spell_rule(rule)
    head["true_labels"] = true_labels or None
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
    # The parser recurses, and in a browser running out of stack stops Python for good.
    if _nesting(text) > MOST_NESTING:
        raise InputError("This JSON is nested too deeply. A view is a flat list.")
    try:
        # Numbers stay as typed, to be read exactly.
        found = json.loads(text, parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise InputError(f"This JSON is broken at line {error.lineno}: {error.msg}.") from None
    if is_node_link(found):
        return read_node_link(found, limits)
    _check_head(found)
    if not isinstance(nodes := found.get("nodes"), list):
        raise InputError('This JSON lacks its list of "nodes".')
    limits.check("nodes", len(nodes), limits.nodes)
    numbers = range(1, len(nodes) + 1)
    for number, fields in zip(numbers, nodes, strict=True):
        _check_node(fields, number)
    columns = Columns(*([fields.get(name) for fields in nodes] for name in Columns._fields))
    listing = Listing(columns, "Node", numbers)
    extras = {name: [found[name]] for name in found if name not in FIELDS}
    document = listing.document(limits, passed_over("field", extras))
    if found.get("p") is not None:
        document = document._replace(p=simplest(exact_noise(found["p"], 'Its "p"')))
    if found.get("rule") is not None:
        try:
            document = document._replace(rule=read_rule(str(found["rule"])))
        except InputError as error:
            raise InputError(f'Its "rule" cannot be read. {error}') from None
    if found.get("true_labels") is not None:
        document = document._replace(
            true_labels=read_truth(str(found["true_labels"]), document.view)
        )
    if found.get("prize") is None:
        return document
    view = document.view
    leaves = {listing.ids[listing.order[leaf]]: leaf for leaf in view.tree.leaves}
    if (prize := leaves.get(str(found["prize"]))) is None:
        raise InputError(f"The prize must be at a leaf, which {quoted(found['prize'])} is not.")
    return document._replace(prize=view.tree.path(prize))


def _nesting(text: str) -> int:
    """The most brackets that are open at once, outside strings."""
    others = bytes(set(range(256)) - set(b'"[]{}'))
    marks = re.sub(r"\\.", "", text).encode("ascii", "ignore").translate(None, others)
    codes = np.frombuffer(marks, np.uint8)
    brackets = codes[~np.logical_xor.accumulate(codes == ord('"')) & (codes != ord('"'))]
    return int(np.where(np.isin(brackets, list(b"[{")), 1, -1).cumsum().max(initial=0))


def _check_head(found: object) -> None:
    if not isinstance(found, dict) or not found.keys() & {"format", "nodes"}:
        is_nested = isinstance(found, dict) and "children" in found
        raise InputError(
            f"This JSON is {'a tree of nested children' if is_nested else 'not a view'}. noisyviz "
            f"reads NetworkX's node-link JSON, and its own: {EXAMPLE}"
        )
    if found.get("format") != FORMAT:
        raise InputError(f'This JSON is not a view: it lacks "format": "{FORMAT}".')
    if "version" not in found:
        raise InputError(f'This view lacks its version. Add "version": {VERSION} after "format".')
    if (version := str(found["version"]).removesuffix(".0")) not in (str(VERSION), str(RULED)):
        is_newer = version.isdecimal() and version.strip("0") != ""
        raise InputError(
            f"This view's format has version {quoted(version)}, and this noisyviz reads versions "
            f"{VERSION} and {RULED}.{' A newer noisyviz may open it.' * is_newer}"
        )


def _check_node(fields: object, number: int) -> None:
    if not isinstance(fields, dict) or "node" not in fields:
        raise InputError(f'Node {number} must be an object such as {{"node": "a", "parent": "b"}}.')
    for name, value in fields.items():
        if name not in Columns._fields or isinstance(value, (list, dict)):
            raise InputError(
                f"Node {number}: {quoted(name)} cannot be read. A node has one value each for "
                f"{', '.join(Columns._fields)}."
            )
