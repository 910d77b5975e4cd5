"""Algorithms' session, which picks up each new tree that the visitor leaves in Explore."""

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.ui.algorithms.picture import algorithms_scene
from noisyviz.ui.algorithms.state import State, adopt, on_stage, read_link, write_link
from noisyviz.ui.explore.session import explored
from noisyviz.ui.session import Session


class AlgorithmsSession(Session[State]):
    name = "algorithms"
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(algorithms_scene)
    # Explore opens on Figure 4, so that is no tree of the visitor's own.
    adopted = FIGURE_4.view

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        return read_link(query)

    def catch_up(self) -> None:
        view, p = explored()
        if view.is_plain and view != self.adopted:
            self.adopted = view
            self.do(adopt, view, p)
