"""Machines' session."""

from noisyviz.ui.machines.picture import machines_scene
from noisyviz.ui.machines.state import State, on_stage, read_link, write_link
from noisyviz.ui.session import Session


class MachinesSession(Session[State]):
    name = "machines"
    read = staticmethod(read_link)
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(machines_scene)
