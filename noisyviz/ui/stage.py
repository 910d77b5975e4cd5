"""The stage as a Streamlit component: scenes go out and events come back, each exactly once.

A Streamlit rerun takes several frames to reach the screen. So the browser also asks `preview` for
the scene that its events lead to. That changes nothing here; the rerun then makes it true.
"""

import asyncio
import json
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from weakref import WeakValueDictionary
from zlib import crc32

import streamlit as st
from isal import igzip
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from noisyviz.stage.assets import script, style
from noisyviz.stage.steps import Json
from noisyviz.ui.addresses import BASE

# Streamlit sends a component's script with every scene, so that only fetches the real one.
_HOST = (files(__package__) / "stage.js").read_text("utf-8")
_SCRIPT = script(f"const STYLE = {json.dumps(style())};\n{_HOST}").encode()
_ADDRESS = f"new URL('stage.js?{crc32(_SCRIPT):x}', location.href)"
# Safari fails when a module with an `await` at its top level is imported twice at once.
_component = st.components.v2.component(
    "stage", js=f"export default async (part) =>\n(await import({_ADDRESS})).default(part);"
)
_stages: WeakValueDictionary[str, "Stage"] = WeakValueDictionary()
# With two, a large tree's scene holds up nobody else. More would only starve the event loop.
_previewers = ThreadPoolExecutor(2)


class Stage:
    """One visitor's stage on one page. Keep it in their session."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.received = 0
        # After a server restart the browser resends old events, which the link already reflects.
        self.token = secrets.token_hex()
        self.preview: Callable[[list[tuple[int, Json]]], bytes] | None = None
        self._on_screen = ""  # the tag of the scene that the browser has just said it shows
        _stages[self.token] = self

    def new_events(self) -> list[Json]:
        report = st.session_state.get(self.key, {}).get("events")
        is_ours = report and report["token"] == self.token
        events = _after(self.received, report["pending"]) if is_ours else []
        if events:
            self.received += len(events)
            self._on_screen = report.get("showing", "")
        return events

    def show(
        self, scene_after: Callable[[list[Json]], bytes], on_events: Callable[[], None]
    ) -> None:
        """`scene_after` is a pure function: the scene once these further events have happened."""
        received, scene = self.received, scene_after([])
        self.preview = lambda pending: scene_after(_after(received, pending))
        # Scenes travel as text, because Streamlit imports pandas to inspect any list.
        news = None if self._on_screen == _tag(scene) else scene.decode()
        self._on_screen = ""
        data = {"scene": news, "token": self.token, "received": received}
        _component(key=self.key, data=data, on_events_change=on_events)


def _after(received: int, pending: list[tuple[int, Json]]) -> list[Json]:
    return [event for number, event in pending if number > received]


def _tag(scene: bytes) -> str:
    return str(hash(scene))


async def _preview(request: Request) -> Response:
    return await asyncio.wrap_future(_previewers.submit(_scene_response, request))


def _scene_response(request: Request) -> Response:
    stage = _stages.get(request.query_params.get("token", ""))
    if not stage or not stage.preview:
        return Response(status_code=204)
    try:
        scene = stage.preview(json.loads(request.query_params["pending"]))
    except (AttributeError, LookupError, TypeError, ValueError):
        return Response("These are not the stage's events.", 400)
    # Left to Streamlit, compressing would take ten times as long, and on its one event loop.
    headers = {"Cache-Control": "no-store", "Scene-Tag": _tag(scene), "Content-Encoding": "gzip"}
    return Response(igzip.compress(scene, 1), media_type="application/json", headers=headers)


async def _script(request: Request) -> Response:
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_SCRIPT, media_type="text/javascript", headers=forever)


STAGE_ROUTES = [Route(f"{BASE}/stage-preview", _preview), Route(f"{BASE}/stage.js", _script)]
