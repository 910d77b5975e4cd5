"""The lessons that this copy of the app has: two of our own, and perhaps one that it was given."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from noisyviz.formats.lesson import Lesson, Step, read_lesson

START, LECTURE = "start", "lecture"


@cache
def bundled(name: str) -> Lesson:
    return read_lesson((files(__package__) / "lessons" / f"{name}.toml").read_text("utf-8"))


@dataclass
class Served:
    """A host fills this in as it starts. `withheld` gives the steps still to be put to a class."""

    lesson: Lesson | None = None
    withheld: Callable[[], Collection[Step]] = tuple


SERVED = Served()
