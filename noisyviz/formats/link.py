"""A tree and how it is shown, as the fields of Explore's link.

A drawn tree is its level text, or if that cannot hold it, its JSON compressed. A dealt tree is its
depth or shape, its true noise and its seed, plus the labels set by hand.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from noisyviz.formats.document import read_document, write_document
from noisyviz.formats.fields import (
    NOISE,
    ZOOM,
    Field,
    Link,
    choice,
    field,
    left_out,
    page_noise,
    page_view,
    read_path,
    spell_path,
    switch,
    with_a_choice,
)
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import format_view
from noisyviz.formats.limits import PAGE
from noisyviz.formats.recipe import Dealt, Recipe, read_truth
from noisyviz.formats.rows import Document
from noisyviz.formats.rule import read_rule, spell_rule
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.model.trees.rules import Rule
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View

MAX_LINK_BYTES = 8000
TOO_LARGE = "too-large"
MOST_PACKED_BYTES = 500_000
WORKING_STEPS, REPLAY_STEPS = 6, 4
SWITCHES = ("truth", "posteriors", "verdict", "working", "chart", "estimate")


@dataclass(frozen=True)
class Shown:
    recipe: Recipe = Recipe(FIGURE_4.view)  # noqa: RUF009
    p: float = FIGURE_4.p
    zoom: Path = ()
    truth: bool = False
    posteriors: bool = True
    verdict: bool = True
    working: bool = False
    chart: bool = False
    estimate: bool = False
    replay: int = 0  # the step of a deal's replay; 0 while there is none
    step: int = 0  # of the working beside the tree; 0 while it is closed
    rule: Rule | None = None  # the one assumed; None is the paper's
    drags_noise: bool = False  # under sticky errors, in place of the stickiness

    @property
    def view(self) -> View:
        return self.recipe.view


def recipe_link(recipe: Recipe) -> Link:
    """Past the size limit, `view` says so and the tree is left out."""
    if isinstance(source := recipe.source, Dealt):
        shape = source.shape
        link = {"tree": _packed(shape)} if isinstance(shape, View) else {"depth": str(shape)}
        link |= {"noise": str(source.noise), "seed": str(source.seed)}
        link["dealt"] = spell_rule(source.rule) if source.rule else ""
        for name, label in ("ones", 1), ("zeros", 0):
            paths = sorted(path for path, value in recipe.edits if value == label)
            link[name] = ".".join(map(spell_path, paths))
    else:
        view = recipe.view
        link = {"view": format_view(view)} if view.is_bare else {"tree": _packed(view)}
    link["true_labels"] = recipe.true_labels
    link["prize"] = spell_path(recipe.placed_prize or (), empty="")
    if link.get("tree") == TOO_LARGE or _is_too_long(link):
        return {"view": TOO_LARGE}
    return {name: text for name, text in link.items() if text}


def _is_too_long(link: Link) -> bool:
    """Escaping at most triples a field, so a short link need not be spelled out."""
    is_short = 3 * sum(map(len, (*link, *link.values()))) < MAX_LINK_BYTES
    return not is_short and len(urlencode(link)) > MAX_LINK_BYTES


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


def _read_tree(shown: Shown, link: Link) -> Shown:
    if link.get("view") == TOO_LARGE:
        raise InputError("It was too large for a link. Open the file that you saved.")
    if link.keys() == {"view"}:
        return replace(shown, recipe=Recipe(page_view(link["view"])))
    if link.keys() == {"tree"}:
        return replace(shown, recipe=Recipe(_unpacked(link["tree"])))
    if "view" in link or {"tree", "depth"} <= link.keys():
        raise InputError("It has both a view and a deal's depth, noise or seed. Keep one of them.")
    needed = "tree" if "tree" in link else "depth", "noise", "seed"
    if missing := [name for name in needed if name not in link]:
        raise InputError(f"A dealt tree also needs its {' and '.join(missing)}.")
    dealt = Dealt(
        _unpacked(link["tree"])
        if "tree" in link
        else whole_number(link["depth"], "The depth", 1, PAGE.binary_depth),
        page_noise(link["noise"], "The true noise"),
        whole_number(link["seed"], "The seed", 0, MAX_SEED),
        read_rule(link["dealt"]) if "dealt" in link else None,
    )
    return replace(shown, recipe=Recipe(dealt).checked(), p=dealt.noise)


def _read_by_hand(shown: Shown, link: Link) -> Shown:
    """The prize as placed, the true labels, or the labels set to 1 or to 0."""
    ((name, text),), recipe = link.items(), shown.recipe
    if len(text) > MAX_LINK_BYTES:
        raise InputError("It is longer than any that Explore makes.")
    if name == "prize":
        recipe = replace(recipe, placed_prize=read_path(text.strip(), shown.view, leaf=True))
    elif name == "true_labels":
        recipe = replace(recipe, true_labels=read_truth(text.strip(), shown.view))
    else:
        label = int(name == "ones")
        edits = {(read_path(each, shown.view), label) for each in text.strip().split(".")}
        if any((path, 1 - label) in recipe.edits for path, _ in edits):
            raise InputError("A node cannot be among both the ones and the zeros.")
        recipe = replace(recipe, edits=recipe.edits | edits)
    return replace(shown, recipe=recipe.checked())


BY_HAND = "prize", "true_labels", "ones", "zeros"
TREE: Field[Any] = Field(
    ("view", "tree", "depth", "noise", "seed", "dealt"),
    _read_tree,
    lambda shown: recipe_link(shown.recipe),
    "The link's tree cannot be read, so Figure 4 is shown.",
    needed_by=(*BY_HAND, "zoom"),
)
FIELDS: list[Field[Any]] = [
    TREE,
    *(Field((name,), _read_by_hand, lambda _: {}, left_out(name)) for name in BY_HAND),
    ZOOM,
    NOISE,
    field("rule", lambda text, _: read_rule(text), spell=spell_rule),
    switch("drag_noise", "drags_noise"),
    choice("replay", range(REPLAY_STEPS + 1), usual=0),
    choice("step", range(WORKING_STEPS + 1), usual=0),
    *(switch(name, usual=getattr(Shown, name)) for name in SWITCHES),
]
