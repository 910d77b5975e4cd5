"""Visitors who speak to a Streamlit page as its front end does, without the weight of a browser."""

import asyncio
import gzip
import json
import time
from typing import Any

import msgspec
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol

from benchmarks.harness import fetch


class Visitor:
    def __init__(self, address: str, query: str = "", page: str = "", cookie: str = "") -> None:
        self.host, self.query, self.page = address.removeprefix("http://"), query, page
        self.cookie, self.page_hash, self.sent, self.bytes = cookie, "", 0, 0
        self.token = ""

    async def arrive(self) -> None:
        self.socket = await connect(
            f"ws://{self.host}/_stcore/stream",
            subprotocols=[Subprotocol("streamlit")],
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            max_size=None,
            open_timeout=60,
        )
        await self.rerun()
        await self.tell({"type": "stored", "entries": {}}, {"type": "address", "query": self.query})

    async def rerun(self) -> None:
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.page_name, state.page_script_hash = (
            self.query,
            self.page,
            self.page_hash,
        )
        state.context_info.url = f"http://{self.host}/{self.page}"
        await self.socket.send(request.SerializeToString())
        while True:
            data = await asyncio.wait_for(self.socket.recv(decode=False), 60)
            message, self.bytes = ForwardMsg.FromString(data), self.bytes + len(data)
            stage = message.delta.new_element.bidi_component
            match message.WhichOneof("type"):
                case "navigation":
                    self.page_hash = message.navigation.page_script_hash
                case "delta" if stage.component_name == "stage":
                    self.token = json.loads(json.loads(stage.json)["news"])["token"]
                case "delta" if message.delta.new_element.HasField("exception"):
                    raise RuntimeError(f"/{self.page}?{self.query} failed.")
                case "script_finished":
                    return

    async def tell(self, *events: object) -> dict[str, Any]:
        page, first, self.sent = self.page or "explore", self.sent + 1, self.sent + len(events)
        body = json.dumps([[number, page, event] for number, event in enumerate(events, first)])
        response = await fetch(self.host, f"/stage-events?token={self.token}", body=body)
        self.bytes += len(response)
        news: dict[str, Any] = msgspec.json.decode(
            gzip.decompress(response.partition(b"\r\n\r\n")[2])
        )
        assert news["received"] == self.sent
        return news

    async def click(self, path: list[int]) -> float:
        """Milliseconds until the new picture has arrived, with any rerun that it calls for."""
        began = time.perf_counter()
        if (await self.tell({"type": "node", "path": path}))["needsRerun"]:
            await self.rerun()
        return 1000 * (time.perf_counter() - began)
