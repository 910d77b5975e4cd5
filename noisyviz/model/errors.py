"""The errors for bad input, and the checks that several modules share."""

from collections.abc import Sequence
from numbers import Integral


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the fix."""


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
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(
            f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
        )
    return int(value)
