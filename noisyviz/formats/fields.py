"""What the pages' links have in common. A node is spelled as its turns, such as LRL, or `root`."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeAlias, TypeVar

from noisyviz.formats.levels import parse_view
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.noise import exact_noise
from noisyviz.model.tree import Path
from noisyviz.model.view import View

MAX_PAGE_DEPTH = 16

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


def page_view(text: str, max_depth: int = MAX_PAGE_DEPTH) -> View:
    """Level text, within what a page can show."""
    view = parse_view(text, max_depth)
    if not view.depth:
        raise InputError("A single node leaves nothing to choose. Add a level, as in 0/10.")
    return view


def spell_path(path: Path, empty: str = "root") -> str:
    return "".join("LR"[step] for step in path) or empty


def read_path(text: str, least: int, most: int) -> Path:
    turns = text.upper().removeprefix("ROOT")
    if not text or set(turns) - set("LR") or not least <= len(turns) <= most:
        length = f"exactly {most}" if least == most else f"at most {most}"
        raise InputError(f"It takes {length} of the turns L and R, not {quoted(text)}.")
    return tuple("LR".index(turn) for turn in turns)
