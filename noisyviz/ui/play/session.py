"""Play's session."""

from dataclasses import replace

from noisyviz.play.link import challenge_link, match_link, read_match
from noisyviz.stage.steps import Json
from noisyviz.ui.play.picture import play_scene
from noisyviz.ui.play.state import State, confidences, on_stage
from noisyviz.ui.session import Session


class PlaySession(Session[State]):
    name = "play"

    def read(self, query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        match, problems = read_match(query)
        # A move is final, so the Back button does not take one back.
        if now and (not query or challenge_link(match) == challenge_link(now.match)):
            return now, problems
        stated = next(
            (v for v in confidences(match.rules.game) if str(v) == query.get("sure")), None
        )
        state = State(match, stated, summary=match.is_over and "summary" in query)
        return replace(state, narrow=bool(now and now.narrow)), problems

    def write(self, state: State) -> dict[str, str]:
        extras = {"sure": state.confidence, "summary": int(state.summary)}
        return match_link(state.match) | {name: str(on) for name, on in extras.items() if on}

    def on_stage(self, state: State, event: Json) -> State:
        return on_stage(state, event)

    def scene(self, state: State) -> Json:
        return play_scene(state)
