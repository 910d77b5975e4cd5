"""The session of one tab, inside that tab. `web/worker.js` passes it events, and takes its news."""

import json
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from noisyviz.hosts.browser.elements import Drawing, value_of
from noisyviz.hosts.common.tab import Tab, random_seed
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import Button, Download, Form, Input, Menu, Text
from noisyviz.screens.menu import CLASS, screen_named
from noisyviz.screens.screen import Screen
from noisyviz.stage.parts import Json, as_json

# Long work stops this often, so that events are heard.
WORK_SECONDS = 0.1
ELSEWHERE = (
    Text("Class runs on the lecturer's computer", "heading"),
    Text(
        "Polling a room needs a server, and this site has none. Every other page works here.\n\n"
        "**Students:** scan the code on the lecturer's screen, or type the address beside it.\n\n"
        "**Lecturers:** install noisyviz, run `noisyviz --share`, and open Class there."
    ),
)


def _screen(name: str) -> Screen[Any]:
    if name != CLASS:
        return screen_named(name)
    return Screen(name, lambda *_: None, [], lambda _: ELSEWHERE, lambda _: [], is_shared=False)


class Engine(Tab):
    def __init__(
        self, page: str, new_seed: Callable[[], int] = random_seed, seconds: float = WORK_SECONDS
    ) -> None:
        super().__init__(_screen(page), {}, new_seed)
        self._seconds, self._drawing = seconds, Drawing(page, [], seconds)
        self._told: Json = {}  # what the browser already has
        self._file: tuple[str, str] | None = None

    def answer(self, pending: str) -> str:
        self.hear(json.loads(pending))
        return as_json(self.latest()).decode()

    def latest(self) -> Json:
        """The scene and the HTML are left out if the browser has them already."""
        drawing = self.draw()
        news = self.news(self.drawn) | {"html": drawing.html, "isWorking": drawing.is_unfinished}
        news["file"], self._file = self._file, None
        known = [name for name in ("scene", "html") if self._told.get(name, 0) is news[name]]
        self._told = news
        return {name: value for name, value in news.items() if name not in known}

    def draw(self) -> Drawing:
        blocks, page = self.session.blocks(), self.session.visit.screen.name
        if self._drawing.is_unfinished or (page, blocks) != (self._drawing.page, self.drawn):
            self._drawing, self.drawn = Drawing(page, blocks, self._seconds), blocks
        return self._drawing

    def on_event(self, page: str, event: Json) -> None:
        match event:
            case {"type": "visit"}:
                self.session.go_to(_screen(page))
            case {"type": "block", "id": key, "values": texts}:
                # A download may be among the results of work that is being done again.
                while Download.__name__ in key and self.draw().is_unfinished:
                    continue
                # A block that has gone since it was pressed is pressed no more.
                if found := self.draw().blocks.get(key):
                    self._use(page, *found, texts)
            case _:
                super().on_event(page, event)

    def _use(self, page: str, menu: str, block: object, texts: list[Any]) -> None:
        session = self.session
        match block:
            case Button(disabled=False):
                session.on_block(page, menu, block, session.new_seed())
            case Input():
                session.on_block(page, menu, block, value_of(block, *texts))
            case Form(inputs, button):
                values = *map(value_of, inputs, texts), session.new_seed()
                session.on_block(page, menu, button, values)
            case Menu(on=None):
                session.visit.toggle(block.label + block.key, *texts)
            case Menu():
                session.on_block(page, menu, block, *texts)
            case Download(file_name=name, make=make) if make:
                try:
                    self._file = name, b64encode(make(session.visit.state)).decode()
                except InputError as error:
                    session.visit.notice = str(error)
