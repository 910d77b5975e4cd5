"""Level text: a complete binary tree's labels, written level by level from the root.

Slashes and line breaks end a level. Spaces, commas and semicolons may stand between levels or
between the labels of one level.
"""

import re

import numpy as np

from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.trees.tree import MAX_DEPTH, Tree
from noisyviz.model.trees.view import AnyView, View, checked_view

EXAMPLE = "0/10/1010"


def parse_view(text: str, max_depth: int = MAX_DEPTH) -> View:
    """Read level text.

    >>> parse_view("0 10 1010") == parse_view("0/10/1010")
    True
    """
    if not isinstance(text, str):
        raise InputError(f"A view is written as text, such as {EXAMPLE}, not as {type(text)}.")
    max_depth = whole_number(max_depth, "The greatest depth", 0, MAX_DEPTH)
    if text.count("0") + text.count("1") >= 2 ** (max_depth + 1):
        raise InputError(f"This view has too many labels: the limit here is depth {max_depth}.")
    if stray := re.search(r"[^01/\s,;\ufeff]", text):
        line = text.count("\n", 0, stray.start()) + 1
        column = stray.start() - text.rfind("\n", 0, stray.start())
        raise InputError(
            f"Labels are 0 or 1, but line {line} has {quoted(stray[0])} at character {column}. "
            f"Write the levels like {EXAMPLE}."
        )
    levels: list[str] = []
    for stretch in re.finditer(r"[^/\r\n]+", text):
        _add_levels(levels, re.findall(r"[01]+", stretch[0]))
    if not levels:
        raise InputError(f"The view has no labels. Write its levels like {EXAMPLE}.")
    digits = np.frombuffer("".join(levels).encode(), np.int8)
    return View(Tree.binary(len(levels) - 1), digits - ord("0"))


def _add_levels(levels: list[str], groups: list[str]) -> None:
    """Join groups of digits into whole levels."""
    level = ""
    for group in groups:
        needed = 2 ** len(levels)
        if level and len(level) + len(group) > needed:
            break
        level += group
        if len(level) == needed:
            levels.append(level)
            level = ""
    if level:
        raise InputError(
            f"Level {len(levels)} should have {2 ** len(levels):,} but has {len(level):,} labels: "
            f"{quoted(level)}. The root is level 0, and each level doubles, like {EXAMPLE}."
        )


def format_view(view: AnyView) -> str:
    """The inverse of `parse_view`, with slashes."""
    if not checked_view(view).is_plain:
        raise InputError(
            "Level text holds only the labels of a complete binary tree. Save this view as JSON "
            "or CSV, which keep any shape, own error rates and priors."
        )
    view = view.explicit()
    digits = (view.labels + ord("0")).tobytes().decode()
    return "/".join(digits[level] for level in view.tree.levels)
