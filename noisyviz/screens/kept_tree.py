"""The tree that follows a visitor from page to page: Explore's link, in the memory."""

from functools import lru_cache

from noisyviz.formats.fields import Link, read_link
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.levels import format_view
from noisyviz.formats.link import FIELDS, Shown
from noisyviz.model.trees.view import AnyView
from noisyviz.screens.screen import Memory

EXPLORE = "explore"


def kept_tree(memory: Memory) -> Shown | None:
    """Figure 4 if none is kept, and None for one that was too large to keep."""
    return _read(tuple(memory.get(EXPLORE, {}).items()))


@lru_cache(maxsize=16)
def _read(link: tuple[tuple[str, str], ...]) -> Shown | None:
    shown, problems = read_link(FIELDS, dict(link), Shown())
    return None if problems else shown


def handed_over(view: AnyView, p: float) -> dict[str, Link]:
    """For another page to keep, so that Explore takes up its plain tree."""
    return {EXPLORE: {"view": format_view(view), "p": str(p), "from": "page"}}


def tree_name(shown: Shown | None) -> str:
    names = (exhibit.name for exhibit in GALLERY if shown and exhibit.view == shown.view)
    return next(names, "your own tree")
