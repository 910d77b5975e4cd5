"""The errors for bad input, and the checks that several modules share."""

from collections.abc import Iterator, Sequence, ValuesView
from itertools import islice
from numbers import Integral
from typing import Any


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the fix."""


class InputWarning(UserWarning):
    """Input that was used, but not all of it or not without a guess."""


class NodeError(InputError):
    """A fault at particular nodes. `nodes`, in level order, lets a file name their rows."""

    def __init__(self, message: str, nodes: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.nodes = nodes


def quoted(value: object) -> str:
    """A user's value, short enough for a message. Half a surrogate pair could not be sent."""
    text = str(value)[:31].encode(errors="replace").decode()
    return f"“{text[:30]}…”" if len(text) > 30 else f"“{text}”"


def whole_number(value: object, name: str, least: int, most: int) -> int:
    """Read an integer, or its digits, that must lie in a range."""
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 100:
        value = int(value)
    if isinstance(value, bool) or not (isinstance(value, Integral) and least <= int(value) <= most):
        raise InputError(
            f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
        )
    return int(value)


def as_list(items: Any, name: str, most: int, least: int = 1) -> list[Any]:
    """Values in order. A dict would give its keys, a set any order, and text its letters."""
    is_ordered = isinstance(items, Sequence | Iterator | ValuesView)
    if isinstance(items, str | bytes) or not (is_ordered or getattr(items, "shape", None)):
        raise InputError(f"Give the {name} as a list, not as {quoted(items)}.")
    if not least <= len(taken := list(islice(items, most + 1))) <= most:
        raise InputError(f"Give from {least} to {most:,} {name}.")
    return taken
