"""Explore's link: everything on its screen, as the fields of a query string.

A drawn tree is its level text. A dealt tree is its depth, true noise and seed, plus the labels set
by hand.
"""

from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode

from noisyviz.formats.fields import (
    MAX_PAGE_DEPTH,
    Query,
    misspelt_fields,
    page_noise,
    page_view,
    read_fields,
    read_path,
    spell_path,
)
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import format_view
from noisyviz.model.dealing import MAX_SEED
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.recipe import Dealt, Recipe
from noisyviz.model.tree import Path

MAX_LINK_BYTES = 8000
TOO_LARGE = "too-large"
DEAL_FIELDS = ("depth", "noise", "seed")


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


SWITCHES = ("truth", "posteriors", "verdict", "working", "chart")
FIELDS = ("p", "prize", "ones", "zeros", "zoom", *SWITCHES)


def write_link(screen: Screen) -> dict[str, str]:
    """Past the size limit, `view` says so and the tree is left out."""
    recipe = screen.recipe
    if isinstance(recipe.source, Dealt):
        link = {name: str(getattr(recipe.source, name)) for name in DEAL_FIELDS}
        for name, label in ("ones", 1), ("zeros", 0):
            paths = sorted(path for path, value in recipe.edits if value == label)
            link[name] = ".".join(map(spell_path, paths))
    else:
        link = {"view": format_view(recipe.view)}
    link["prize"] = spell_path(recipe.placed_prize or (), empty="")
    link["zoom"] = spell_path(screen.zoom, empty="")
    if len(urlencode(link)) > MAX_LINK_BYTES:
        link = {"view": TOO_LARGE}
    link["p"] = str(screen.p)
    for name in SWITCHES:
        if getattr(screen, name) != getattr(Screen, name):
            link[name] = str(int(getattr(screen, name)))
    return {name: value for name, value in link.items() if value}


def read_link(query: Query) -> tuple[Screen, list[str]]:
    """As much of the link as can be used, and what is wrong with the rest."""
    screen, problems = Screen(), []
    if sum(map(len, query.values())) > 2 * MAX_LINK_BYTES:
        return screen, ["This link is longer than any that Explore makes, so Figure 4 is shown."]
    try:
        screen = _read_tree(query)
    except InputError as error:
        problems.append(f"The link's tree cannot be read, so Figure 4 is shown. {error}")
        query = {name: value for name, value in query.items() if name in {"p", *SWITCHES}}
    problems += misspelt_fields(query, [*FIELDS, *DEAL_FIELDS, "view"])
    screen, unread = read_fields(query, FIELDS, screen, _read_field)
    return screen, problems + unread


def _read_tree(query: Query) -> Screen:
    missing = [name for name in DEAL_FIELDS if name not in query]
    if len(missing) == len(DEAL_FIELDS):
        if query.get("view") == TOO_LARGE:
            raise InputError("It was too large for a link. Paste the level text that you saved.")
        return Screen(Recipe(page_view(query["view"]))) if "view" in query else Screen()
    if "view" in query:
        raise InputError("It has both a view and a deal's depth, noise or seed. Keep one of them.")
    if missing:
        raise InputError(f"A dealt tree also needs its {' and '.join(missing)}.")
    dealt = Dealt(
        whole_number(query["depth"], "The depth", 1, MAX_PAGE_DEPTH),
        page_noise(query["noise"], "The true noise"),
        whole_number(query["seed"], "The seed", 0, MAX_SEED),
    )
    return Screen(Recipe(dealt), p=dealt.noise)


def _read_field(screen: Screen, name: str, text: str) -> Screen:
    depth = screen.recipe.view.depth
    match name:
        case "p":
            return replace(screen, p=page_noise(text))
        case "prize":
            prize = read_path(text, depth, depth)
            return replace(screen, recipe=replace(screen.recipe, placed_prize=prize))
        case "ones" | "zeros":
            return _read_edits(screen, name, text)
        case "zoom":
            return replace(screen, zoom=read_path(text, 0, depth - 1))
    if text not in {"0", "1"}:
        raise InputError(f"It must be 0 or 1, not {quoted(text)}.")
    return switched(screen, name, text == "1")


def _read_edits(screen: Screen, name: str, text: str) -> Screen:
    depth, label = screen.recipe.view.depth, int(name == "ones")
    edits = {(read_path(each, 0, depth), label) for each in text.split(".")}
    if any((path, 1 - label) in screen.recipe.edits for path, _ in edits):
        raise InputError("A node cannot be among both the ones and the zeros.")
    return replace(screen, recipe=replace(screen.recipe, edits=screen.recipe.edits | edits))


def switched(screen: Screen, name: str, on: bool) -> Screen:
    change: dict[str, Any] = {name: on}
    return replace(screen, **change)
