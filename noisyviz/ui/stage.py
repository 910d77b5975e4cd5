"""The stage as a Streamlit component: scenes go out and events come back, each exactly once.

A Streamlit rerun takes several frames to reach the screen. So the browser also asks `preview` for
the scene that its events lead to. That changes nothing here; the rerun then makes it true.
"""

import json
import secrets
from collections.abc import Callable
from importlib.resources import files
from weakref import WeakValueDictionary

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from noisyviz.stage.assets import script, style
from noisyviz.stage.steps import Json, as_text

_component = st.components.v2.component(
    "stage", js=script((files(__package__) / "stage.js").read_text("utf-8")), css=style()
)
_stages: WeakValueDictionary[str, "Stage"] = WeakValueDictionary()


class Stage:
    """One visitor's stage on one page. Keep it in their session."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.received = 0
        # After a server restart the browser resends old events, which the link already reflects.
        self.token = secrets.token_hex()
        self.preview: Callable[[list[tuple[int, Json]]], Json] | None = None
        _stages[self.token] = self

    def new_events(self) -> list[Json]:
        report = st.session_state.get(self.key, {}).get("events")
        if not report or report["token"] != self.token:
            return []
        events = _after(self.received, report["pending"])
        self.received += len(events)
        return events

    def show(self, scene_after: Callable[[list[Json]], Json]) -> None:
        """`scene_after` is a pure function: the scene once these further events have happened."""
        received = self.received
        self.preview = lambda pending: scene_after(_after(received, pending))
        # Scenes travel as text, because Streamlit imports pandas to inspect any list.
        data = {"scene": as_text(scene_after([])), "token": self.token, "received": received}
        _component(key=self.key, data=data, on_events_change=lambda: None)


def _after(received: int, pending: list[tuple[int, Json]]) -> list[Json]:
    return [event for number, event in pending if number > received]


def _preview(request: Request) -> Response:
    """Not a coroutine: in a thread, a large tree's scene holds up nobody else."""
    stage = _stages.get(request.query_params.get("token", ""))
    if not stage or not stage.preview:
        return Response(status_code=204)
    try:
        scene = stage.preview(json.loads(request.query_params["pending"]))
    except (KeyError, TypeError, ValueError):
        return Response("These are not the stage's events.", 400)
    return Response(
        as_text(scene), media_type="application/json", headers={"Cache-Control": "no-store"}
    )


PREVIEW_ROUTE = Route("/stage-preview", _preview)
