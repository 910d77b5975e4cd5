"""Students who speak to /join as its page does, over real connections."""

import asyncio
import json
import re
import time
from collections.abc import Callable
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.harness import fetch

Screen = dict[str, Any]


class Student:
    def __init__(self, address: str, code: str, name: str) -> None:
        self.host, self.code, self.name = address.removeprefix("http://"), code, name
        self.cookie, self.asked = "", 0
        self.screen: Screen = {}

    async def load_page(self) -> None:
        response = await fetch(self.host, "/join", accept="text/html")
        self.cookie = re.findall(rb"set-cookie: ([^;]*)", response)[0].decode()

    async def connect(self) -> None:
        self.asked = 0
        self.socket = await connect(
            f"ws://{self.host}/join-live?room={self.code}",
            additional_headers={"Cookie": self.cookie, "Origin": f"http://{self.host}"},
            proxy=None,
            open_timeout=60,
            ping_interval=None,
        )
        await self.until(lambda screen: True, afresh=True)

    async def join(self) -> None:
        await self.load_page()
        await self.connect()
        await self.ask({"type": "join", "name": self.name})

    async def until(self, is_there: Callable[[Screen], object], afresh: bool = False) -> None:
        while afresh or not is_there(self.screen):
            afresh, text = False, str(await asyncio.wait_for(self.socket.recv(), 60))
            self.screen = json.loads(text)

    async def ask(self, event: object) -> float:
        """The milliseconds until it is answered."""
        self.asked, began = self.asked + 1, time.perf_counter()
        await self.socket.send(json.dumps([self.asked, event]))
        await self.until(lambda screen: screen["answered"] == self.asked)
        return 1000 * (time.perf_counter() - began)

    async def see_round(self, number: int) -> None:
        await self.until(lambda screen: screen.get("scene", {}).get("caption") == f"Round {number}")

    async def vote(self, choice: int) -> float:
        return await self.ask(self.screen["scene"]["panel"]["actions"][choice]["event"])
