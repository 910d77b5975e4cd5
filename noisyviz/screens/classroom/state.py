"""The lecturer's state. The room itself lives in the store, so these events are not pure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from noisyviz.formats.fields import choice, field, page_noise, switch
from noisyviz.formats.link import Shown
from noisyviz.model.errors import InputError
from noisyviz.play.room import Place, Room
from noisyviz.play.store import Pulse, Store
from noisyviz.screens.blocks import Event
from noisyviz.screens.draft import draft_in
from noisyviz.screens.kept_tree import kept_tree
from noisyviz.screens.lesson.worked import Page
from noisyviz.screens.screen import Memory

TABS = {"join": "Join", "round": "Round", "lesson": "Lesson", "scores": "Scores"}
PRESENT = "present"  # a tab that fills the screen
COUNTDOWNS = {0: "None", 30: "30 s", 60: "1 min", 120: "2 min"}
DEPTHS = range(2, 6)
NO_PULSE = Pulse(0, 0, 0, 0)


class Desk(NamedTuple):
    """What Class needs of the server. The first two may raise an InputError."""

    store: Callable[[], Store]
    token: Callable[[], str]
    join_urls: Callable[[], list[str]]  # at which phones can reach it, the likeliest first
    own_join_url: str  # at which this browser can
    is_shared: bool


@dataclass(frozen=True)
class State:
    desk: Desk
    code: str = ""
    tab: str = "join"
    host: str = ""  # which of this machine's addresses students are given
    student: str | None = None  # chosen in the Room menu
    note: str = ""
    p: float = 0  # to which a revealed round was dragged
    changed: tuple[Place, Page] | None = None  # a slide's picture, once it has been played with
    seconds: int = 0  # for a lesson's votes; 0 for no countdown
    # How the next round is made.
    game: int = 1
    from_explore: bool = False
    depth: int = 4
    noise: float = 0.25
    # As at the last refresh.
    chosen: Shown | None = None
    room: Room | None = None
    pulse: Pulse = NO_PULSE
    trouble: str = ""  # why the room cannot be read, or its votes cannot be kept
    link: str = ""
    draft: str = ""
    seconds_left: int | None = None

    @property
    def address(self) -> str:
        """The link as a student types it."""
        return self.link.partition("?")[0].removeprefix("http://")

    def ask(self, method: Callable[..., Any], *arguments: object) -> Any:
        """Call one of the store's methods on this room, as its lecturer."""
        return method(self.desk.store(), self.desk.token(), self.code, *arguments)

    def records(self) -> Room:
        room: Room = self.ask(Store.records)
        return room


def command(method: Callable[..., Any], *arguments: object, **then: Any) -> Event:
    def event(state: State, _: object) -> State:
        state.ask(method, *arguments)
        return replace(state, note="", **then)

    return event


def refresh(state: State, memory: Memory) -> State:
    desk, room, pulse = state.desk, None, NO_PULSE
    try:
        if state.code:
            # In this order, a change between the two is noticed at the next refresh.
            pulse, room = state.ask(Store.pulse), state.ask(Store.room)
        trouble = desk.store().database.trouble
    except InputError as error:
        trouble = str(error)
    urls = desk.join_urls() or [desk.own_join_url]
    url = next((url for url in urls if urlsplit(url).hostname == state.host), urls[0])
    if room and room.game and room.game != (state.room and state.room.game):
        state = replace(state, p=room.game.p)
    link = f"{url}?room={state.code}"
    return replace(
        state,
        chosen=kept_tree(memory),
        room=room,
        pulse=pulse,
        trouble=trouble,
        link=link,
        draft=draft_in(memory),
    )


# The code is public. Nothing that controls the room, or shows its next tree, is in the link.
FIELDS = [
    field("room", lambda text, _: text.upper(), "code", usual=""),
    field("host", lambda text, _: text, usual=""),
    choice("show", [*TABS, PRESENT], "tab"),
    choice("countdown", COUNTDOWNS, "seconds", usual=0),
    choice("game", (1, 2)),
    switch("explore", "from_explore"),
    choice("depth", DEPTHS),
    field("noise", lambda text, _: page_noise(text, "The noise")),
]
