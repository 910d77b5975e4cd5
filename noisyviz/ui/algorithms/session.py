"""Algorithms' session, which takes up the current tree and hands on any change to it."""

from dataclasses import replace

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.ui.algorithms.picture import algorithms_scene
from noisyviz.ui.algorithms.state import State, adopt, on_stage, read_link, write_link
from noisyviz.ui.current_tree import CurrentTree, current_tree, set_current_tree
from noisyviz.ui.session import Session


class AlgorithmsSession(Session[State]):
    name = "algorithms"
    read = staticmethod(read_link)
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(algorithms_scene)
    # The current tree, and what this page made of it, when the two last met.
    offered, stepped = CurrentTree(), FIGURE_4.view

    def catch_up(self) -> None:
        view, p, _ = current_tree()
        if view != self.offered.view:
            if view.is_plain:
                self.do(adopt, view, p)
        elif p != self.offered.p:
            self.do(lambda state: replace(state, p=p))
        elif self.state.view != self.stepped:
            set_current_tree(self.state.view, self.state.p, self.name)
        self.offered, self.stepped = current_tree(), self.state.view
