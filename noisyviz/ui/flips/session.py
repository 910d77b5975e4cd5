"""Flips' session."""

from noisyviz.ui.flips.picture import flips_scene
from noisyviz.ui.flips.state import State, on_stage, read_link, write_link
from noisyviz.ui.session import Session


class FlipsSession(Session[State]):
    name = "flips"
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(flips_scene)

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        return read_link(query)
