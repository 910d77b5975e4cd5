"""Explore's link: everything on its screen, as the fields of a query string.

A drawn tree is its level text. A dealt tree is its depth, true noise and seed, plus the labels set
by hand. A node is spelled as its turns from the root, such as LRL, or as `root`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, TypeAlias
from urllib.parse import urlencode

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.model.dealing import MAX_SEED
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.noise import exact_noise
from noisyviz.model.recipe import Dealt, Recipe
from noisyviz.model.tree import Path
from noisyviz.model.view import View

MAX_PAGE_DEPTH = 16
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
Query: TypeAlias = Mapping[str, str]


def page_view(text: str, max_depth: int = MAX_PAGE_DEPTH) -> View:
    """Level text, within what the page can show."""
    view = parse_view(text, max_depth)
    if not view.depth:
        raise InputError("A single node leaves nothing to choose. Add a level, as in 0/10.")
    return view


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
    link["prize"] = spell_path(recipe.placed_prize) if recipe.placed_prize else ""
    link["zoom"] = spell_path(screen.zoom) if screen.zoom else ""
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
    problems += misspelt_fields(query, [*_FIELDS, *DEAL_FIELDS, "view"])
    for name, read in _FIELDS.items():
        if name in query:
            try:
                screen = read(screen, name, query[name].strip())
            except InputError as error:
                problems.append(f"The link's “{name}” was left out. {error}")
    return screen, problems


def misspelt_fields(query: Query, known: list[str]) -> list[str]:
    """Other fields, such as those that mail programs add, are passed over."""
    return [
        f"The link's {quoted(name)} was left out. Did you mean “{meant}”?"
        for name in [name for name in query if name not in known][:5]
        for meant in get_close_matches(name.lower(), known, n=1, cutoff=0.75)
    ]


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
        float(exact_noise(query["noise"], "The true noise", most=0.5)),
        whole_number(query["seed"], "The seed", 0, MAX_SEED),
    )
    return Screen(Recipe(dealt), p=dealt.noise)


def _read_p(screen: Screen, name: str, text: str) -> Screen:
    return replace(screen, p=float(exact_noise(text, "The assumed noise", most=0.5)))


def _read_prize(screen: Screen, name: str, text: str) -> Screen:
    depth = screen.recipe.view.depth
    prize = read_path(text, depth, depth)
    return replace(screen, recipe=replace(screen.recipe, placed_prize=prize))


def _read_edits(screen: Screen, name: str, text: str) -> Screen:
    depth, label = screen.recipe.view.depth, int(name == "ones")
    edits = {(read_path(each, 0, depth), label) for each in text.split(".")}
    if any((path, 1 - label) in screen.recipe.edits for path, _ in edits):
        raise InputError("A node cannot be among both the ones and the zeros.")
    return replace(screen, recipe=replace(screen.recipe, edits=screen.recipe.edits | edits))


def _read_zoom(screen: Screen, name: str, text: str) -> Screen:
    return replace(screen, zoom=read_path(text, 0, screen.recipe.view.depth - 1))


def _read_switch(screen: Screen, name: str, text: str) -> Screen:
    if text not in {"0", "1"}:
        raise InputError(f"It must be 0 or 1, not {quoted(text)}.")
    return switched(screen, name, text == "1")


def switched(screen: Screen, name: str, on: bool) -> Screen:
    change: dict[str, Any] = {name: on}
    return replace(screen, **change)


_FIELDS: dict[str, Callable[[Screen, str, str], Screen]] = {
    "p": _read_p,
    "prize": _read_prize,
    "ones": _read_edits,
    "zeros": _read_edits,
    "zoom": _read_zoom,
    **dict.fromkeys(SWITCHES, _read_switch),
}


def spell_path(path: Path) -> str:
    return "".join("LR"[step] for step in path) or "root"


def read_path(text: str, least: int, most: int) -> Path:
    turns = text.upper().removeprefix("ROOT")
    if not text or set(turns) - set("LR") or not least <= len(turns) <= most:
        length = f"exactly {most}" if least == most else f"at most {most}"
        raise InputError(f"It takes {length} of the turns L and R, not {quoted(text)}.")
    return tuple("LR".index(turn) for turn in turns)
