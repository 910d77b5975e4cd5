"""One tab: the pages that it has visited, and the memory that they share.

A host tells it what happens, and shows what it then holds. It knows nothing of the host.
"""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from noisyviz.formats.fields import Link
from noisyviz.formats.urls import checked_url
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import Block, Blocks, Button, Entry, Slider
from noisyviz.screens.draft import LESSON, adding, with_page
from noisyviz.screens.screen import Memory, Screen, State
from noisyviz.screens.sharing import PUBLISHED, Home, share_menu
from noisyviz.screens.visit import Visit
from noisyviz.stage.parts import Json

# Sliding, stepping and typing replace the browser's history entry. Anything else adds one.
SMALL_EVENTS = {"slide", "go", "detail", "turn"}


class Session:
    """`steps` counts the events that deserve a history entry."""

    def __init__(self, screen: Screen[Any], link: Link, new_seed: Callable[[], int]) -> None:
        self.new_seed, self.steps, self.narrow = new_seed, 0, False
        self.visit = Visit(screen, link, new_seed)
        self._visits, self._first_link = {screen.name: self.visit}, link
        self.memory: dict[str, Link] = {}
        self.going_to = ""  # the page that a button has asked the host for
        # What the browser should store. A number orders the changes, which may overtake each other.
        self.to_store: dict[str, tuple[int, Link]] = {}
        self._changes, self._knows_memory, self._home = 0, False, Home()
        self.refresh()

    def go_to(self, screen: Screen[Any]) -> None:
        """By the menu. The page that is left is what this tab last saw, whatever others did."""
        self._keep(self.visit)
        self.going_to = ""
        if known := self._visits.get(screen.name):
            self.visit, known.menu = known, ""
            if (link := screen.resume(known.link, self.memory)) != known.link:
                known.follow(link, known.state)
            known.settle()
        else:
            link = screen.resume(self.memory.get(screen.name, {}), self.memory)
            self.visit = self._visits[screen.name] = Visit(screen, link, self.new_seed)
            if link:
                self.visit.settle()
        self.refresh()

    def on_block(self, page: str, menu: str, block: Block, value: object) -> None:
        visit = self._visits[page]
        if isinstance(block, Button) and block.goes_to:
            try:
                self._store(block.on(visit.state, value))
            except InputError as error:
                visit.notice = str(error)
                return
            self.going_to = block.goes_to if visit is self.visit else ""
            return
        visit.on_block(menu, block, value)
        self.steps += not isinstance(block, Slider | Entry) or isinstance(value, bytes)
        self._keep(visit)
        self.refresh()

    def hear(self, page: str, event: Json) -> None:
        """From the browser. An event may arrive after its page has been left, and still counts."""
        visit = self._visits[page]
        match event:
            case {"type": "refresh"}:
                pass
            case {"type": "resize", "narrow": bool(narrow)}:
                self.narrow = narrow
            case {"type": "stored", "entries": dict(entries)}:
                self.memory |= {name: link for name, link in entries.items() if _is_a_link(link)}
            case {"type": "home", "root": str(root), "slash": "" | "/" as slash}:
                self._home = Home(root, slash)
            case {"type": "address", "query": str(query)}:
                link = dict(parse_qsl(query, keep_blank_values=True))
                # The first is only news if the host began with a stale link.
                if self._knows_memory or link != self._first_link:
                    visit.follow(link, visit.state if self._knows_memory else None)
                self._knows_memory = True
                self.refresh()
                self._keep(visit)
            case _:
                visit.on_stage(event)
                self.steps += event["type"] not in SMALL_EVENTS
                self._keep(visit)
        self.refresh()

    def refresh(self) -> None:
        self.visit.state = self.visit.screen.refresh(self.visit.state, self.memory)

    def blocks(self) -> list[Block]:
        visit, site = self.visit, self.memory.get("share", {}).get("site", "")
        visit.address()  # A change of address ends the old one's problems.
        home = Home(site, "/") if site else self._home
        share = share_menu(
            home, visit.screen.name, lambda: visit.link, site, self._name_site, self._adding
        )
        return visit.blocks(home, *[share] * visit.screen.is_shared)

    def _adding(self) -> Blocks:
        return [] if self.visit.screen.name == LESSON else adding(self.memory, self._add_to_lesson)

    def _add_to_lesson(self, state: State, seed: int) -> State:
        self._store(with_page(self.memory, self.visit.screen.name, self.visit.link))
        return state

    def _name_site(self, state: State, typed: str) -> State:
        self._store({"share": {"site": typed.strip() and checked_url(typed, PUBLISHED)}})
        return state

    def _keep(self, visit: Visit[Any]) -> None:
        if self._knows_memory and not visit.is_idle:
            self._store(
                {visit.screen.name: visit.link, **visit.screen.keep(visit.state, self.memory)}
            )

    def _store(self, kept: Memory) -> None:
        for name, link in kept.items():
            if list(link.items()) != list(self.memory.get(name, {}).items()):
                self._changes += 1
                self.memory[name], self.to_store[name] = link, (self._changes, link)


def _is_a_link(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(text, str) for text in value.values())
