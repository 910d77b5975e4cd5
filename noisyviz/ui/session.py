"""One visitor's state on one page, kept in step with the page's stage and the address bar."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import ClassVar, Generic, Self, TypeVar, TypeVarTuple

import streamlit as st

from noisyviz.stage.steps import Json, as_json
from noisyviz.ui.frame import is_arriving, read_address, write_address
from noisyviz.ui.messages import show_problem
from noisyviz.ui.stage import Stage

State = TypeVar("State")
Arguments = TypeVarTuple("Arguments")


def new_seed() -> int:
    return secrets.randbelow(10**6)


class Session(ABC, Generic[State]):
    """A page says how its frozen state is read, written, changed and drawn."""

    name: ClassVar[str]
    state: State

    @staticmethod
    @abstractmethod
    def read(query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        """The state that a link leads to, and what is wrong with the link."""

    @staticmethod
    @abstractmethod
    def write(state: State) -> dict[str, str]: ...

    @staticmethod
    @abstractmethod
    def on_stage(state: State, event: Json) -> State: ...

    @staticmethod
    @abstractmethod
    def scene(state: State, narrow: bool) -> Json: ...

    def catch_up(self) -> None:
        """A chance to react to what happened on other pages."""

    def __init__(self, query: dict[str, str]) -> None:
        self.stage = Stage(f"{self.name}-stage")
        self._narrow = False
        self._last_scene: tuple[tuple[State, bool], bytes] | None = None
        self._follow(query, None)

    @classmethod
    def current(cls) -> Self:
        """This visitor's session, brought up to date with the stage's events and the link."""
        query = read_address()
        is_new = cls.name not in st.session_state
        if is_new:
            st.session_state[cls.name] = cls(query)
        session: Self = st.session_state[cls.name]
        session.take_events()

        # Streamlit empties the link while the user is on another page.
        is_returning = not is_new and not query and is_arriving()
        # While the user acts, the browser's link lags behind, so only a quiet run may follow it.
        if not session._acted and not is_returning and query != session.link:
            session._follow(query, session.state)
        session._acted |= is_returning
        session.keep_up()
        return session

    def keep_up(self) -> None:
        self.catch_up()
        if self._acted:
            self._write_link()

    def take_events(self) -> None:
        if events := self.stage.new_events():
            self.state, self._narrow = self._after(self.state, self._narrow, events)
            self._acted = True

    def do(self, event: Callable[[State, *Arguments], State], *arguments: *Arguments) -> None:
        self.state, self._acted = event(self.state, *arguments), True

    def touch(self) -> None:
        """For a widget that changes no state, so that its run is not taken for the Back button."""
        self._acted = True

    def show_stage(self, on_events: Callable[[], None] = lambda: None) -> None:
        self.stage.show(partial(self._scene_after, self.state, self._narrow), on_events)

    def show_link_problems(self) -> None:
        for problem in self.link_problems:
            show_problem(problem)

    def _after(self, state: State, narrow: bool, events: list[Json]) -> tuple[State, bool]:
        for event in events:
            if event["type"] == "resize":
                narrow = bool(event["narrow"])
            else:
                state = self.on_stage(state, event)
        return state, narrow

    def _scene_after(self, state: State, narrow: bool, events: list[Json]) -> bytes:
        """A preview and its rerun ask for the same scene, so the last one is kept."""
        wanted, last = self._after(state, narrow, events), self._last_scene
        if last is None or last[0] != wanted:
            last = self._last_scene = wanted, as_json(self.scene(*wanted) | {"narrow": wanted[1]})
        return last[1]

    def _follow(self, query: dict[str, str], now: State | None) -> None:
        self.state, self.link_problems = self.read(query, now)
        self.link, self._link_as_read = query, self.write(self.state)
        # A link that leaves something to chance, such as a seed, is completed at once.
        self._acted = (
            not self.link_problems and self.write(self.read(query, None)[0]) != self._link_as_read
        )

    def _write_link(self) -> None:
        link = self.write(self.state)
        # A damaged link stays in the address bar, to be mended, until the screen changes.
        if link != self._link_as_read or not self.link_problems:
            self.link, self.link_problems = link, []
        write_address(self.link)
        self._acted = False
