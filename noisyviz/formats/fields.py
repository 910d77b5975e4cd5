"""Links, as tables of fields that are read into a page's state and written from it.

A node is spelled as its turns, such as LRL, or `root`. A path through a third or later child gives
each child's number instead: -3-1 is the first child of the root's third.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any, Generic, TypeAlias, TypeVar

from noisyviz.formats.levels import parse_view
from noisyviz.formats.limits import PAGE
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View

Link: TypeAlias = dict[str, str]
State = TypeVar("State")


@dataclass(frozen=True)
class Field(Generic[State]):
    """One row of a page's table of fields: a name in its link, or several that go together."""

    names: tuple[str, ...]
    read: Callable[[State, Link], State]
    write: Callable[[State], Link]
    refusal: str
    needed_by: tuple[str, ...] = ()  # fields that mean nothing without it


class PartlyReadError(InputError):
    def __init__(self, message: str, state: Any) -> None:
        super().__init__(message)
        self.state = state


def field(
    name: str,
    parse: Callable[[str, Any], object],
    attribute: str = "",
    spell: Callable[[Any], str] = str,
    usual: object = None,
) -> Field[Any]:
    """For one attribute of the state. `parse` takes the text and the state so far."""
    attribute = attribute or name
    return Field(
        (name,),
        lambda state, link: replace(state, **{attribute: parse(link[name].strip(), state)}),
        lambda state: {} if (value := getattr(state, attribute)) == usual else {name: spell(value)},
        left_out(name),
    )


def left_out(name: str) -> str:
    return f"The link's {quoted(name)} was left out."


def read_link(fields: Sequence[Field[State]], link: Link, state: State) -> tuple[State, list[str]]:
    """As much of the link as can be used, in the table's order, and what is wrong with the rest."""
    problems, known = [], [name for each in fields for name in each.names]
    for each in fields:
        if given := {name: link[name] for name in each.names if name in link}:
            try:
                state = each.read(state, given)
            except InputError as error:
                problems.append(f"{each.refusal} {error}")
                state = error.state if isinstance(error, PartlyReadError) else state
                link = {name: text for name, text in link.items() if name not in each.needed_by}
    # Other fields, such as those that mail programs add, are passed over unless they look misspelt.
    for name in [name for name in link if name not in known][:5]:
        for meant in get_close_matches(name.lower(), known, n=1, cutoff=0.75):
            problems.append(f"{left_out(name)} Did you mean “{meant}”?")
    return state, problems


def write_link(fields: Sequence[Field[State]], state: State) -> Link:
    return {name: text for each in fields for name, text in each.write(state).items()}


def choice(
    name: str, options: Collection[object], attribute: str = "", usual: object = None
) -> Field[Any]:
    spelled = {str(option): option for option in options}
    return field(name, lambda text, _: spelled[one_of(text, spelled)], attribute, usual=usual)


def one_of(text: str, options: Collection[str]) -> str:
    if text not in options:
        raise InputError(f"It takes one of {', '.join(options)}, not {quoted(text)}.")
    return text


def switch(name: str, attribute: str = "", usual: bool = False) -> Field[Any]:
    return field(
        name, lambda text, _: one_of(text, ("0", "1")) == "1", attribute, "{:d}".format, usual
    )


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


NOISE = field("p", lambda text, _: page_noise(text))
SEED = field("seed", lambda text, _: whole_number(text, "The seed", 0, MAX_SEED))
ZOOM = field(
    "zoom", lambda text, state: read_path(text, state.view, leaf=False), spell=spell_path, usual=()
)
