"""What the lecturer's page shows."""

from dataclasses import dataclass

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.trees.view import View
from noisyviz.play.class_round import ClassRound
from noisyviz.play.room import Room
from noisyviz.play.store import Pulse

TABS = {"join": "Join", "round": "Round", "scores": "Scores"}
DEPTHS = 2, 5
NO_PULSE = Pulse(0, 0, 0, 0)


@dataclass(frozen=True)
class State:
    code: str = ""
    tab: str = "join"
    host: str = ""  # which of this machine's addresses students are given
    # How the next round is made.
    game: int = 1
    from_explore: bool = False
    chosen: tuple[View, float] = (FIGURE_4.view, FIGURE_4.p)
    depth: int = 4
    noise: float = 0.25
    # As last read from the store.
    room: Room | None = None
    pulse: Pulse = NO_PULSE
    trouble: str = ""  # why the room cannot be read, or its votes cannot be kept
    link: str = ""
    slid: tuple[ClassRound, float] | None = None  # a revealed round, and the p it was dragged to
    refusal: str = ""
    note: str = ""

    @property
    def address(self) -> str:
        """The link as a student types it."""
        return self.link.partition("?")[0].removeprefix("http://")
