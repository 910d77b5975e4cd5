"""A page as a value: how its link is read and written, how events change it, and what it shows.

Its state is frozen. It draws no random number, because seeds arrive with events. The *memory* is
the browser's storage: links by name, which outlast a reload and are shared between tabs.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias, TypeVar

from noisyviz.formats.fields import Field, Link
from noisyviz.screens.blocks import Blocks, Stage
from noisyviz.stage.parts import Json, Scene

Memory: TypeAlias = Mapping[str, Link]
State = TypeVar("State")


def set_noise(state: State, p: float) -> State:
    return replace(state, p=float(p)) if 0 <= p <= 0.5 else state  # type: ignore[type-var]


@dataclass(frozen=True)
class Screen(Generic[State]):
    name: str
    # The state before a link's fields are read into it, from the one before (if any) and a seed.
    blank: Callable[[State | None, int], State]
    fields: Sequence[Field[State]]
    controls: Callable[[State], Blocks]  # at the top, with any messages under them
    body: Callable[[State], Blocks] = lambda state: [Stage()]
    scene: Callable[[State, bool], Scene] | None = None  # given whether the screen is narrow
    on_stage: Callable[[State, Json], State] = lambda state, event: state
    on_slide: Callable[[State, float], State] = set_noise
    # What to put in the memory, besides the page's own link under its name.
    keep: Callable[[State, Memory], Memory] = lambda state, memory: {}
    # Brings the state up to date with the memory, and with anything else outside the page.
    refresh: Callable[[State, Memory], State] = lambda state, memory: state
    is_live: Callable[[State], bool] = lambda state: False  # so is refreshed twice a second
    is_shared: bool = True  # its link means the same to anyone, so it has the Share menu
    hide: Callable[[State, bool], State] | None = None  # the answer, or else shows it
    in_lesson: Callable[[State, Scene], Scene] = lambda state, scene: scene  # a plainer scene
    # Where the menu leads, from the page's last link in this tab or else in the memory.
    resume: Callable[[Link, Memory], Link] = lambda link, memory: link
