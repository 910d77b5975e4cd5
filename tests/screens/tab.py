"""A browser tab with no browser: it drives a session as a host would."""

import json
from itertools import count
from urllib.parse import parse_qsl, urlencode

from noisyviz.screens.blocks import Button, Chart, Download, Form, Group, Menu, Stage, Text, Work
from noisyviz.screens.menu import screen_named
from noisyviz.screens.session import Session
from noisyviz.stage.parts import as_json

PAGES = (
    "explore",
    "play",
    "flips",
    "algorithms",
    "bayes",
    "machines",
    "channel",
    "lesson",
    "strategies",
)


def screen_of(page):
    return screen_named(page) if page in PAGES else page


class Tab:
    """Tabs that share a `storage` dict are in one browser."""

    def __init__(self, page="explore", query="", storage=None):
        self.storage, self.seeds = {} if storage is None else storage, count(100)
        self.query = query if isinstance(query, str) else urlencode(query)
        self._load(screen_of(page))

    def _load(self, screen):
        link = dict(parse_qsl(self.query, keep_blank_values=True))
        self.session, self._stored = Session(screen, link, self.seeds.__next__), 0
        self.tell(type="stored", entries=json.loads(json.dumps(self.storage)), is_loading=True)
        self.tell(type="home", root="http://localhost:8501/", slash="", is_loading=True)
        self.tell(type="address", query=self.query)

    @property
    def state(self):
        return self.session.visit.state

    @property
    def link(self):
        return self.session.visit.link

    @property
    def page(self):
        return self.session.visit.screen.name

    def scene(self, narrow=False):
        return self.session.visit.scene(narrow)

    def tell(self, is_loading=False, **event):
        self.session.hear(self.page, event)
        return self if is_loading else self._keep_up()

    def _keep_up(self):
        if (address := self.session.visit.address()) is not None:
            self.query = urlencode(address)
        changes = self.session.to_store.items()
        self.storage |= {name: link for name, (at, link) in changes if at > self._stored}
        self._stored = max((at for _, (at, _) in changes), default=0)
        return self

    def reload(self):
        self._load(self.session.visit.screen)
        return self

    def back_to(self, query):
        self.query = query
        return self.tell(type="address", query=query)

    def go_to(self, page):
        self.query = ""
        self.session.go_to(screen_of(page))
        return self._keep_up()

    def blocks(self, within=None):
        for block in self.session.blocks() if within is None else within:
            yield block
            match block:
                case Group(blocks=inside) | Menu(shown=inside):
                    yield from self.blocks(inside)
                case Work():
                    yield from self.blocks(block.then([r for job in block.jobs for r in job()]))

    def find(self, label):
        return next(
            block
            for block in self.blocks()
            if getattr(block.button if isinstance(block, Form) else block, "label", "").startswith(
                label
            )
        )

    def open(self, menu):
        self.session.visit.toggle(menu, True)
        return self

    def use(self, label, *values):
        """Press a button, or give an input a value, or fill in a form."""
        block = self.find(label)
        if isinstance(block, Download):
            return block.make(self.state)
        if isinstance(block, Form):
            block, values = block.button, [(*values, next(self.seeds))]
        elif isinstance(block, Button):
            values = [next(self.seeds)]
        self.session.on_block(self.page, self.session.visit.menu, block, *values)
        return self.go_to(self.session.going_to) if self.session.going_to else self._keep_up()

    def charts(self):
        return [block for block in self.blocks() if isinstance(block, Chart)]

    def texts(self, *looks):
        blocks = (block for block in self.blocks() if isinstance(block, Text))
        return " ".join(block.text for block in blocks if block.look in looks or not looks)

    def sent(self, narrow=False):
        """The scene as the browser gets it. A NaN would come out as null."""
        text = as_json(self.scene(narrow) if Stage() in self.blocks() else {})
        assert b"null" not in text
        return json.loads(text)
