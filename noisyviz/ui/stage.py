"""The stage as a Streamlit component: scenes go out and events come back, each exactly once."""

import json
import secrets
from dataclasses import dataclass, field
from importlib.resources import files

import streamlit as st

from noisyviz.stage.assets import script, style
from noisyviz.stage.steps import Json

_component = st.components.v2.component(
    "stage", js=script((files(__package__) / "stage.js").read_text("utf-8")), css=style()
)


@dataclass
class Stage:
    """One visitor's stage on one page. Keep it in their session."""

    key: str
    received: int = 0
    # After a server restart the browser resends old events, which the link already reflects.
    session: str = field(default_factory=secrets.token_hex)

    def new_events(self) -> list[Json]:
        report = st.session_state.get(self.key, {}).get("events")
        if not report or report["session"] != self.session:
            return []
        events = [event for number, event in report["pending"] if number > self.received]
        self.received += len(events)
        return events

    def show(self, scene: Json) -> None:
        # As text, because Streamlit imports pandas to inspect any list.
        text = json.dumps(scene, separators=(",", ":"), ensure_ascii=False)
        data = {"scene": text, "session": self.session, "received": self.received}
        _component(key=self.key, data=data, on_events_change=lambda: None)
