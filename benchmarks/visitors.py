"""Visitors who speak to a Streamlit page as its front end does, without the weight of a browser."""

import asyncio
import json
import re
import time
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol

from benchmarks.harness import fetch


class Visitor:
    def __init__(self, address: str, query: str = "", page: str = "", cookie: str = "") -> None:
        self.host, self.query, self.page = address.removeprefix("http://"), query, page
        self.cookie, self.page_hash, self.sent, self.bytes = cookie, "", 0, 0
        self.token = self.stage_id = self.fragment = ""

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

    async def rerun(self, pending: object = None, showing: str = "") -> None:
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.page_name, state.page_script_hash = (
            self.query,
            self.page,
            self.page_hash,
        )
        state.context_info.url = f"http://{self.host}/{self.page}"
        if pending:
            report = {"events": {"token": self.token, "pending": pending, "showing": showing}}
            state.widget_states.widgets.add(id=self.stage_id, json_value=json.dumps(report))
            state.fragment_id = self.fragment
        await self.socket.send(request.SerializeToString())
        while True:
            data = await asyncio.wait_for(self.socket.recv(decode=False), 60)
            message, self.bytes = ForwardMsg.FromString(data), self.bytes + len(data)
            stage = message.delta.new_element.bidi_component
            match message.WhichOneof("type"):
                case "navigation":
                    self.page_hash = message.navigation.page_script_hash
                case "page_info_changed":
                    self.query = message.page_info_changed.query_string
                case "delta" if stage.component_name == "stage":
                    self.stage_id, self.fragment = stage.id, message.delta.fragment_id
                    sent = json.loads(stage.json)
                    self.token, self.received = sent["token"], sent["received"]
                case "delta" if message.delta.new_element.HasField("exception"):
                    raise RuntimeError(f"/{self.page}?{self.query} failed.")
                case "script_finished":
                    return

    async def click(self, path: list[int]) -> tuple[float, float]:
        """Milliseconds until the new picture has arrived, and until the whole page has."""
        self.sent, began = self.sent + 1, time.perf_counter()
        pending = [[self.sent, {"type": "node", "path": path}]]
        query = urlencode({"token": self.token, "pending": json.dumps(pending)})
        response = await fetch(self.host, f"/stage-preview?{query}")
        self.bytes += len(response)
        previewed = time.perf_counter()
        await self.rerun(pending, re.findall(rb"scene-tag: (\S+)", response)[0].decode())
        assert self.received == self.sent
        return 1000 * (previewed - began), 1000 * (time.perf_counter() - began)
