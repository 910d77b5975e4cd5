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
from weakref import WeakValueDictionary

from isal import igzip
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from noisyviz.formats.fields import Link
from noisyviz.hosts.common.tab import Tab
from noisyviz.hosts.server.addresses import BASE
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import Block, Download
from noisyviz.screens.screen import Screen
from noisyviz.stage.parts import as_json

LONGEST_POST = 2**20
_tabs: WeakValueDictionary[str, "ServedTab"] = WeakValueDictionary()
# With two, a large tree's scene holds up nobody else. More would only starve the event loop.
_workers = ThreadPoolExecutor(2)


class ServedTab(Tab):
    """Hold `lock` to use it: a rerun and a post may come at once."""

    def __init__(self, screen: Screen[Any], link: Link) -> None:
        super().__init__(screen, link)
        self.token, self.lock = secrets.token_hex(), RLock()
        self.downloads: dict[str, Download] = {}
        self._edition = 0
        _tabs[self.token] = self

    def latest(self, blocks: list[Block]) -> bytes:
        self._edition += 1
        own = {
            "token": self.token,
            "edition": self._edition,
            "isLive": self.session.visit.screen.is_live(self.session.visit.state),
            "needsRerun": blocks != self.drawn,
        }
        return as_json(self.news(blocks) | own)


async def _answer(request: Request, work: Callable[[ServedTab], Response]) -> Response:
    def locked() -> Response:
        # After a restart the browser still holds the last server's token.
        if not (tab := _tabs.get(request.query_params.get("token", ""))):
            return Response(status_code=204)
        with tab.lock:
            return work(tab)

    return await asyncio.wrap_future(_workers.submit(locked))


async def _events(request: Request) -> Response:
    def hear(tab: ServedTab) -> Response:
        try:
            tab.hear(json.loads(body))
        except (AttributeError, LookupError, TypeError, ValueError):
            return Response("These are not the stage's events.", 400)
        # Left to Streamlit, compressing would take ten times as long, and on its one event loop.
        news = igzip.compress(tab.latest(tab.session.blocks()), 1)
        return Response(news, headers={"Content-Encoding": "gzip"}, media_type="application/json")

    if int(request.headers.get("content-length", LONGEST_POST)) >= LONGEST_POST:
        return Response(status_code=413)
    body = await request.body()
    return await _answer(request, hear)


async def _download(request: Request) -> Response:
    """Made from the state as it is now. Streamlit's own files are a rerun old, or gone."""

    def make(tab: ServedTab) -> Response:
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
