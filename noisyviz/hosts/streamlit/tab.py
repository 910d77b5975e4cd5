"""A session on the server, and the line between it and its browser tab.

A rerun takes several frames to reach the screen, and most of a click's cost. So the browser posts
its events to a route of ours, and the answer is the *news*: the scene, the address and what to
store. It asks for a rerun only when the blocks have changed, or when the post has failed.
"""

import asyncio
import json
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import RLock
from typing import Any
from urllib.parse import urlencode
from weakref import WeakValueDictionary

from isal import igzip
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from noisyviz.formats.fields import Link
from noisyviz.hosts.server.addresses import BASE
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import Block, Download, Stage
from noisyviz.screens.screen import Screen
from noisyviz.screens.session import Session
from noisyviz.stage.parts import Json, Scene, as_json

LONGEST_POST = 2**20
_tabs: WeakValueDictionary[str, "Tab"] = WeakValueDictionary()
# With two, a large tree's scene holds up nobody else. More would only starve the event loop.
_workers = ThreadPoolExecutor(2)


class Tab:
    """Hold `lock` to use it: a rerun and a post may come at once."""

    def __init__(self, screen: Screen[Any], link: Link) -> None:
        self.session = Session(screen, link, new_seed=lambda: secrets.randbelow(10**6))
        self.token, self.lock = secrets.token_hex(), RLock()
        self.drawn: list[Block] = []
        self.downloads: dict[str, Download] = {}
        self._received = self._edition = self._scene_number = 0
        self._scene: tuple[object, Scene | None] = None, None
        _tabs[self.token] = self

    def hear(self, pending: list[tuple[int, str, Json]]) -> None:
        """Events are numbered, and sent again until the news says that they have arrived."""
        for number, page, event in pending:
            if number > self._received:
                self._received = number
                self.session.hear(page, event)

    def news(self, blocks: list[Block]) -> bytes:
        session, visit = self.session, self.session.visit
        shown = Stage() in blocks and (visit.state, visit.notice, session.narrow)
        if shown != self._scene[0]:
            self._scene = shown, visit.scene(session.narrow) if shown else None
            self._scene_number += 1
        self._edition += 1
        address = visit.address()
        return as_json(
            {
                "token": self.token,
                "edition": self._edition,
                "received": self._received,
                "page": visit.screen.name,
                "scene": self._scene[1],
                "sceneNumber": self._scene_number,
                "query": None if address is None else urlencode(address),
                "steps": session.steps,
                "goingTo": session.going_to,
                "toStore": session.to_store,
                "isLive": visit.screen.is_live(visit.state),
                "needsRerun": blocks != self.drawn,
            }
        )

    def blocks(self) -> list[Block]:
        self.session.visit.address()  # A change of address ends the old one's problems.
        return self.session.visit.blocks()


async def _answer(request: Request, work: Callable[[Tab], Response]) -> Response:
    def locked() -> Response:
        # After a restart the browser still holds the last server's token.
        if not (tab := _tabs.get(request.query_params.get("token", ""))):
            return Response(status_code=204)
        with tab.lock:
            return work(tab)

    return await asyncio.wrap_future(_workers.submit(locked))


async def _events(request: Request) -> Response:
    def hear(tab: Tab) -> Response:
        try:
            tab.hear(json.loads(body))
        except (AttributeError, LookupError, TypeError, ValueError):
            return Response("These are not the stage's events.", 400)
        # Left to Streamlit, compressing would take ten times as long, and on its one event loop.
        news = igzip.compress(tab.news(tab.blocks()), 1)
        return Response(news, headers={"Content-Encoding": "gzip"}, media_type="application/json")

    if int(request.headers.get("content-length", LONGEST_POST)) >= LONGEST_POST:
        return Response(status_code=413)
    body = await request.body()
    return await _answer(request, hear)


async def _download(request: Request) -> Response:
    """Made from the state as it is now. Streamlit's own files are a rerun old, or gone."""

    def make(tab: Tab) -> Response:
        block = tab.downloads.get(request.query_params.get("name", ""))
        if not (block and block.make):
            return Response(status_code=404)
        try:
            contents = block.make(tab.session.visit.state)
        except InputError as error:
            return Response(str(error), 503)
        headers = {
            "Content-Disposition": f'attachment; filename="{block.file_name}"',
            "Cache-Control": "no-store",
        }
        return Response(contents, headers=headers, media_type="application/octet-stream")

    return await _answer(request, make)


TAB_ROUTES = [
    Route(f"{BASE}/stage-events", _events, methods=["POST"]),
    Route(f"{BASE}/download", _download),
]
