"""Explore's session."""

from collections.abc import Callable
from dataclasses import replace

from noisyviz.formats.link import TOO_LARGE, read_link, write_link
from noisyviz.stage.steps import Json
from noisyviz.ui.explore.picture import explore_scene
from noisyviz.ui.explore.reports import on_stage
from noisyviz.ui.explore.state import State, apply, show
from noisyviz.ui.session import Arguments, Session


class ExploreSession(Session[State]):
    name = "explore"
    scene = staticmethod(explore_scene)

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        screen, problems = read_link(query)
        if now is None:
            return State(screen), problems
        if query.get("view") == TOO_LARGE:
            # The link cannot hold the tree, but the history may.
            for earlier in now.screen, *now.future, *reversed(now.past):
                if write_link(earlier).get("view") == TOO_LARGE:
                    return show(now, replace(screen, recipe=earlier.recipe)), []
        return show(now, screen), problems

    @staticmethod
    def write(state: State) -> dict[str, str]:
        return write_link(state.screen)

    @staticmethod
    def on_stage(state: State, event: Json) -> State:
        return apply(state, on_stage, event)

    def do(self, event: Callable[[State, *Arguments], State], *arguments: *Arguments) -> None:
        super().do(lambda state: apply(state, event, *arguments))
