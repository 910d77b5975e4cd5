"""The first Python that a browser runs."""

import sys
from collections.abc import Callable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from noisyviz.formats.lesson import read_lesson
from noisyviz.hosts.browser.engine import Engine
from noisyviz.screens.lesson.shelf import SERVED
from noisyviz.screens.strategies.ahead import take_up


class Fetcher:
    """Python asks it last, for a package that is not installed."""

    def __init__(self, install: Callable[[str], bool]) -> None:
        self._install = install

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not self._install(name):
            return None
        invalidate_caches()
        return PathFinder.find_spec(name)


def start(page: str, install: Callable[[str], bool]) -> Engine:
    sys.meta_path.append(Fetcher(install))
    take_up(Path("/packages/ahead").read_bytes())
    if (lesson := Path("/packages/lesson")).exists():
        SERVED.lesson = read_lesson(lesson.read_text("utf-8"))
    return Engine(page)
