"""Explore's session."""

from collections.abc import Callable

from noisyviz.formats.link import TOO_LARGE, read_link, write_link
from noisyviz.ui.current_tree import current_tree, set_current_tree
from noisyviz.ui.explore.picture import explore_scene
from noisyviz.ui.explore.reports import on_report
from noisyviz.ui.explore.state import State, apply, show, take_up
from noisyviz.ui.session import Arguments, Session


class ExploreSession(Session[State]):
    name = "explore"
    on_stage = staticmethod(on_report)
    scene = staticmethod(explore_scene)

    @staticmethod
    def read(query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        # A link that cannot hold its tree may find it in the history.
        history = (now.screen, *now.future, *reversed(now.past)) if now else ()
        too_large = (each.recipe for each in history if write_link(each).get("view") == TOO_LARGE)
        is_needed = query.get("view") == TOO_LARGE
        screen, problems = read_link(query, next(too_large, None) if is_needed else None)
        return show(now, screen) if now else State(screen), problems

    @staticmethod
    def write(state: State) -> dict[str, str]:
        return write_link(state.screen)

    def do(self, event: Callable[[State, *Arguments], State], *arguments: *Arguments) -> None:
        super().do(lambda state: apply(state, event, *arguments))

    def catch_up(self) -> None:
        """A tree that was changed on another page comes here, where Undo can put it back."""
        view, p, page = current_tree()
        if page not in ("", self.name):
            self.do(take_up, view, p)
        set_current_tree(self.state.recipe.view, self.state.screen.p, self.name)
