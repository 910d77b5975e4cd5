"""Explore's link: everything on its screen, as the fields of a query string.

A drawn tree is its level text, or if that cannot hold it, its JSON compressed. A dealt tree is its
depth or shape, its true noise and its seed, plus the labels set by hand.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from noisyviz.formats.document import read_document, write_document
from noisyviz.formats.fields import (
    Query,
    misspelt_fields,
    page_noise,
    page_view,
    read_fields,
    read_path,
    spell_path,
    with_a_choice,
)
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import format_view
from noisyviz.formats.limits import PAGE
from noisyviz.formats.recipe import Dealt, Recipe
from noisyviz.formats.rows import Document
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View

MAX_LINK_BYTES = 8000
TOO_LARGE = "too-large"
TREE_FIELDS = ("view", "tree", "depth")
DEAL_FIELDS = ("noise", "seed")
MOST_PACKED_BYTES = 500_000


@dataclass(frozen=True)
class Screen:
    recipe: Recipe = field(default_factory=lambda: Recipe(FIGURE_4.view))
    p: float = FIGURE_4.p
    zoom: Path = ()
    truth: bool = False
    posteriors: bool = True
    verdict: bool = True
    working: bool = False
    chart: bool = False
    estimate: bool = False


SWITCHES = ("truth", "posteriors", "verdict", "working", "chart", "estimate")
FIELDS = ("p", "prize", "ones", "zeros", "zoom", *SWITCHES)


def write_link(screen: Screen) -> dict[str, str]:
    """Past the size limit, `view` says so and the tree is left out."""
    recipe = screen.recipe
    if isinstance(recipe.source, Dealt):
        shape = recipe.source.shape
        link = {"tree": _packed(shape)} if isinstance(shape, View) else {"depth": str(shape)}
        link |= {name: str(getattr(recipe.source, name)) for name in DEAL_FIELDS}
        for name, label in ("ones", 1), ("zeros", 0):
            paths = sorted(path for path, value in recipe.edits if value == label)
            link[name] = ".".join(map(spell_path, paths))
    elif not recipe.view.is_bare:
        link = {"tree": _packed(recipe.view)}
    else:
        link = {"view": format_view(recipe.view)}
    link["prize"] = spell_path(recipe.placed_prize or (), empty="")
    link["zoom"] = spell_path(screen.zoom, empty="")
    if link.get("tree") == TOO_LARGE or len(urlencode(link)) > MAX_LINK_BYTES:
        link = {"view": TOO_LARGE, "zoom": link["zoom"]}
    link["p"] = str(screen.p)
    for name in SWITCHES:
        if getattr(screen, name) != getattr(Screen, name):
            link[name] = str(int(getattr(screen, name)))
    return {name: value for name, value in link.items() if value}


@lru_cache(maxsize=16)
def _packed(view: View) -> str:
    # Even the dullest node takes two bytes.
    if view.tree.size > MAX_LINK_BYTES // 2:
        return TOO_LARGE
    text = write_document(Document(view)).encode()
    if len(text) > MOST_PACKED_BYTES:
        return TOO_LARGE
    return urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")


def _unpacked(field: str) -> View:
    try:
        packed, inflater = urlsafe_b64decode(field + "=="), zlib.decompressobj()
        text = inflater.decompress(packed, MOST_PACKED_BYTES).decode()
    except (ValueError, zlib.error):
        text = ""
    if not text or not inflater.eof:
        raise InputError("Its “tree” is damaged. Was the link cut short?")
    return with_a_choice(read_document(text, PAGE).view)


def read_link(query: Query, too_large: Recipe | None = None) -> tuple[Screen, list[str]]:
    """As much of the link as can be used, and what is wrong with the rest.

    `too_large` is the tree that the link had to leave out, if it is still at hand.
    """
    screen, problems = Screen(), []
    if sum(map(len, query.values())) > 2 * MAX_LINK_BYTES:
        return screen, ["This link is longer than any that Explore makes, so Figure 4 is shown."]
    try:
        screen = Screen(too_large) if too_large else _read_tree(query)
    except InputError as error:
        problems.append(f"The link's tree cannot be read, so Figure 4 is shown. {error}")
        query = {name: value for name, value in query.items() if name in {"p", *SWITCHES}}
    problems += misspelt_fields(query, [*FIELDS, *DEAL_FIELDS, *TREE_FIELDS])
    screen, unread = read_fields(query, FIELDS, screen, _read_field)
    return screen, problems + unread


def _read_tree(query: Query) -> Screen:
    given = [name for name in (*TREE_FIELDS, *DEAL_FIELDS) if name in query]
    if query.get("view") == TOO_LARGE:
        raise InputError("It was too large for a link. Open the file that you saved.")
    if given in (["view"], ["tree"]):
        read = page_view if "view" in query else _unpacked
        return Screen(Recipe(read(query[given[0]])))
    if not given:
        return Screen()
    if "view" in query or {"tree", "depth"} <= {*given}:
        raise InputError("It has both a view and a deal's depth, noise or seed. Keep one of them.")
    needed = ("tree" if "tree" in query else "depth", *DEAL_FIELDS)
    if missing := [name for name in needed if name not in query]:
        raise InputError(f"A dealt tree also needs its {' and '.join(missing)}.")
    dealt = Dealt(
        _unpacked(query["tree"])
        if "tree" in query
        else whole_number(query["depth"], "The depth", 1, PAGE.binary_depth),
        page_noise(query["noise"], "The true noise"),
        whole_number(query["seed"], "The seed", 0, MAX_SEED),
    )
    return Screen(Recipe(dealt), p=dealt.noise)


def _read_field(screen: Screen, name: str, text: str) -> Screen:
    view = screen.recipe.view
    match name:
        case "p":
            return replace(screen, p=page_noise(text))
        case "prize":
            prize = read_path(text, view, leaf=True)
            return _with_recipe(screen, replace(screen.recipe, placed_prize=prize))
        case "ones" | "zeros":
            return _read_edits(screen, name, text)
        case "zoom":
            return replace(screen, zoom=read_path(text, view, leaf=False))
    if text not in {"0", "1"}:
        raise InputError(f"It must be 0 or 1, not {quoted(text)}.")
    return switched(screen, name, text == "1")


def _read_edits(screen: Screen, name: str, text: str) -> Screen:
    recipe, label = screen.recipe, int(name == "ones")
    edits = {(read_path(each, recipe.view), label) for each in text.split(".")}
    if any((path, 1 - label) in recipe.edits for path, _ in edits):
        raise InputError("A node cannot be among both the ones and the zeros.")
    return _with_recipe(screen, replace(recipe, edits=recipe.edits | edits))


def _with_recipe(screen: Screen, recipe: Recipe) -> Screen:
    return replace(screen, recipe=recipe.checked())


def switched(screen: Screen, name: str, on: bool) -> Screen:
    change: dict[str, Any] = {name: on}
    return replace(screen, **change)
