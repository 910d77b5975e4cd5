"""What the lecturer's page shows."""

from dataclasses import dataclass

from noisyviz.play.room import Room
from noisyviz.play.store import Pulse

TABS = {"join": "Join", "round": "Round", "scores": "Scores"}
DEPTHS = 2, 5
NO_PULSE = Pulse(0, 0, 0)


@dataclass(frozen=True)
class State:
    code: str = ""
    tab: str = "join"
    # How the next round is made.
    game: int = 1
    from_explore: bool = False
    depth: int = 4
    noise: float = 0.25
    # As last read from the store.
    room: Room | None = None
    pulse: Pulse = NO_PULSE
    link: str = ""
    slid: tuple[int, float] = (0, 0)  # a revealed round's number, and the p that it was dragged to
    refusal: str = ""
