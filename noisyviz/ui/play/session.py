"""Play's session."""

from dataclasses import replace

from noisyviz.ui.play.link import challenge_link, match_link, read_match
from noisyviz.ui.play.picture import play_scene
from noisyviz.ui.play.state import State, on_stage, start
from noisyviz.ui.session import Session


class PlaySession(Session[State]):
    name = "play"
    on_stage = staticmethod(on_stage)
    scene = staticmethod(play_scene)

    @staticmethod
    def read(query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        match, problems = read_match(query)
        # A move is final, so the Back button does not take one back.
        if now and (not query or challenge_link(match) == challenge_link(now.match)):
            return now, problems
        state = start(now, match) if now else State(match)
        summary = match.is_over and query.get("summary") == "1"
        return replace(state, asks_confidence=query.get("sure") == "1", summary=summary), problems

    @staticmethod
    def write(state: State) -> dict[str, str]:
        switches = {"sure": state.asks_confidence, "summary": state.summary}
        return match_link(state.match) | {name: "1" for name, on in switches.items() if on}
