"""What the pages' links have in common.

A node is spelled as its turns, such as LRL, or `root`. A path through a third or later child gives
each child's number instead: -3-1 is the first child of the root's third.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeAlias, TypeVar

from noisyviz.formats.levels import parse_view
from noisyviz.formats.limits import PAGE
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View

Query: TypeAlias = Mapping[str, str]
State = TypeVar("State")


def read_fields(
    query: Query, names: Sequence[str], state: State, read: Callable[[State, str, str], State]
) -> tuple[State, list[str]]:
    """Apply the named fields in order. One that cannot be read is left out, and the reason kept."""
    problems = []
    for name in names:
        if name in query:
            try:
                state = read(state, name, query[name].strip())
            except InputError as error:
                problems.append(f"The link's “{name}” was left out. {error}")
    return state, problems


def misspelt_fields(query: Query, known: Sequence[str]) -> list[str]:
    """Other fields, such as those that mail programs add, are passed over."""
    return [
        f"The link's {quoted(name)} was left out. Did you mean “{meant}”?"
        for name in [name for name in query if name not in known][:5]
        for meant in get_close_matches(name.lower(), known, n=1, cutoff=0.75)
    ]


def page_noise(text: str, name: str = "The assumed noise") -> float:
    return float(exact_noise(text, name, most=0.5))


def page_view(text: str, max_depth: int = PAGE.binary_depth) -> View:
    """Level text, within what a page can show."""
    return with_a_choice(parse_view(text, max_depth))


def with_a_choice(view: View) -> View:
    if not view.depth:
        raise InputError("A single node leaves nothing to choose. Add a level, as in 0/10.")
    return view


def spell_path(path: Path, empty: str = "root") -> str:
    if max(path, default=0) > 1:
        return "".join(f"-{step + 1}" for step in path)
    return "".join("LR"[step] for step in path) or empty


def read_path(text: str, view: AnyView, leaf: bool | None = None) -> Path:
    """A node of the view. `leaf` says whether it must be a leaf, or must not."""
    if re.fullmatch(r"(-[1-9][0-9]?)+", text):
        path = tuple(int(step) - 1 for step in text.split("-")[1:])
    elif text and re.fullmatch("[LR]*", turns := text.upper().removeprefix("ROOT")):
        path = tuple(map("LR".index, turns))
    else:
        raise InputError(f"A node is spelled by the turns L and R, not as {quoted(text)}.")
    try:
        is_leaf = not view.child_count(path)
    except InputError:
        raise InputError(f"This tree has no node {quoted(text)}.") from None
    if leaf not in (None, is_leaf):
        raise InputError(f"It must {'' if leaf else 'not '}be a leaf, unlike {quoted(text)}.")
    return path
