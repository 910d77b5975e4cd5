"""A session, and its end of the line to a browser tab: events come in, and *news* goes out."""

import secrets
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from noisyviz.formats.fields import Link
from noisyviz.screens.blocks import Block, Stage
from noisyviz.screens.screen import Screen
from noisyviz.screens.session import Session
from noisyviz.stage.parts import Json, Scene


def random_seed() -> int:
    return secrets.randbelow(10**6)


class Tab:
    def __init__(
        self, screen: Screen[Any], link: Link, new_seed: Callable[[], int] = random_seed
    ) -> None:
        self.session = Session(screen, link, new_seed)
        self.drawn: list[Block] = []
        self._received = self._scene_number = 0
        self._scene: tuple[object, Scene | None] = None, None

    def hear(self, pending: list[tuple[int, str, Json]]) -> None:
        """Events are numbered, and sent again until the news says that they have arrived."""
        for number, page, event in pending:
            if number > self._received:
                self._received = number
                self.on_event(page, event)

    def on_event(self, page: str, event: Json) -> None:
        self.session.hear(page, event)

    def news(self, blocks: list[Block]) -> Json:
        """The scene, the address and what to store."""
        session, visit = self.session, self.session.visit
        shown = Stage() in blocks and (visit.state, visit.notice, session.narrow)
        if shown != self._scene[0]:
            self._scene = shown, visit.scene(session.narrow) if shown else None
            self._scene_number += 1
        address = visit.address()
        return {
            "received": self._received,
            "page": visit.screen.name,
            "scene": self._scene[1],
            "sceneNumber": self._scene_number,
            "query": None if address is None else urlencode(address),
            "steps": session.steps,
            "goingTo": session.going_to,
            "toStore": session.to_store,
        }
