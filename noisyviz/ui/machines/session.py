"""Machines' session."""

from noisyviz.ui.machines.picture import machines_scene
from noisyviz.ui.machines.state import State, on_stage, read_link, write_link
from noisyviz.ui.session import Session


class MachinesSession(Session[State]):
    name = "machines"
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(machines_scene)

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        return read_link(query)
