"""/join: a page of a few kilobytes and a websocket.

It is not a Streamlit page, because three hundred phones would each fetch three megabytes over the
hall's Wi-Fi, and each vote would rerun a script.
"""

import asyncio
import gzip
import json
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from operator import index
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from noisyviz.hosts.server.addresses import BASE
from noisyviz.hosts.server.classes import store
from noisyviz.hosts.server.identity import held_token, token_in
from noisyviz.model.errors import InputError
from noisyviz.play.database import StoreError
from noisyviz.play.names import LONGEST_NAME
from noisyviz.play.seats import NameTakenError
from noisyviz.screens.classroom.phone import phone_screen
from noisyviz.stage.parts import Json, as_json
from noisyviz.stage.standalone import page

# Another process may change a room, so the database is what is watched.
WATCH_EVERY_S = 0.1
LONGEST_MESSAGE = 4000
NO_RECORDS = "The server cannot use its records just now, so nothing is counted. Still trying…"

Result = TypeVar("Result")

# One thread takes the phones' requests in order, and the server never waits for the disk.
_worker = ThreadPoolExecutor(1)
_phones: defaultdict[str, set["Phone"]] = defaultdict(set)
_watchers: dict[str, asyncio.Task[None]] = {}


async def _in_worker(work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_worker, work)


class Phone:
    """One connection. Whatever happens, the answer is the whole screen as it now stands."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket, self.answered = socket, 0
        self.code = "".join(socket.query_params.get("room", "").upper().split())[:20]
        self.cookie = held_token(socket.cookies)
        self.is_stale, self._turn = asyncio.Event(), asyncio.Lock()

    async def listen(self) -> None:
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            if text == "ping":
                await self.socket.send_text("pong")
            elif len(text) <= LONGEST_MESSAGE:
                await self._show(text)
                for other in _phones[self.code]:
                    if other.cookie == self.cookie and other is not self:  # Their other tabs.
                        other.is_stale.set()

    async def keep_fresh(self) -> None:
        while await self.is_stale.wait():
            self.is_stale.clear()
            await self._show(None)

    async def _show(self, request: str | None) -> None:
        async with self._turn:
            screen = await _in_worker(lambda: as_json(self._screen_after(request)))
            # The phone may have left meanwhile.
            with suppress(WebSocketDisconnect, RuntimeError):
                await self.socket.send_text(screen.decode())

    def _screen_after(self, request: str | None) -> Json:
        screen: Json = {}
        answered = self.answered
        try:
            token = token_in(self.socket.cookies)
            try:
                self._act(token, request)
            finally:
                screen = phone_screen(store().seats.seat(token, self.code))
        except StoreError:
            # The request stays unanswered, so the phone sends it again.
            self.answered = answered
            screen |= {"problem": NO_RECORDS, "retry": True}
        except InputError as error:
            screen |= {"problem": str(error), "isTaken": isinstance(error, NameTakenError)}
        return screen | {"answered": self.answered}

    def _act(self, token: str, request: str | None) -> None:
        if request is None:
            return
        try:
            number, event = json.loads(request)
            self.answered = index(number)
        except (ValueError, TypeError, RecursionError):
            event = None
        match event:
            case {"type": "join" | "rename" as kind, "name": str(name)}:
                seat_code = str(event.get("seatCode", ""))
                store().seats.join(token, self.code, name, seat_code, renames=kind == "rename")
            case {"type": "number", "text": str(text)}:
                store().seats.set_number(token, self.code, text)
            case {"type": "leave"}:
                store().seats.leave(token, self.code)
            case {
                "ballot": [int(number), int(ballot), int(cancelled)],
                "choice": int() | str() as choice,
            }:
                store().seats.vote(token, self.code, number, ballot, choice, cancelled)
            case _:
                raise InputError("That was not understood. Reload the page.")


async def _watch(code: str) -> None:
    """While a room has phones, tell them of each new revision, and if it is gone."""
    known = None
    while _phones[code]:
        revision = None
        with suppress(StoreError):
            revision = await _in_worker(lambda: store().revision(code))
        if revision != known:
            known = revision
            for phone in _phones[code]:
                phone.is_stale.set()
        await asyncio.sleep(WATCH_EVERY_S)
    del _phones[code], _watchers[code]


async def _connect(socket: WebSocket) -> None:
    await socket.accept()
    phone = Phone(socket)
    _phones[phone.code].add(phone)
    if phone.code not in _watchers:
        _watchers[phone.code] = asyncio.create_task(_watch(phone.code))
    phone.is_stale.set()
    refresher = asyncio.create_task(phone.keep_fresh())
    try:
        with suppress(WebSocketDisconnect):
            await phone.listen()
    finally:
        refresher.cancel()
        _phones[phone.code].discard(phone)


@cache
def _page(is_zipped: bool) -> bytes:
    text = page("Join the class · noisyviz", "phone", {"longestName": LONGEST_NAME}, is_live=True)
    # Compressing it for each phone would be most of the cost of joining.
    return gzip.compress(text.encode()) if is_zipped else text.encode()


async def _join_page(request: Request) -> HTMLResponse:
    is_zipped = "gzip" in request.headers.get("accept-encoding", "")
    return HTMLResponse(_page(is_zipped), headers={"Content-Encoding": "gzip"} if is_zipped else {})


JOIN_ROUTES = [Route(f"{BASE}/join", _join_page), WebSocketRoute(f"{BASE}/join-live", _connect)]
