"""Flips' session."""

from noisyviz.ui.flips.picture import flips_scene
from noisyviz.ui.flips.state import State, on_stage, read_link, write_link
from noisyviz.ui.session import Session


class FlipsSession(Session[State]):
    name = "flips"
    read = staticmethod(read_link)
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(flips_scene)
