"""The lecturer's state and session. The room itself lives in the store."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from noisyviz.formats.fields import page_noise, read_fields
from noisyviz.formats.link import Screen, read_link, write_link
from noisyviz.formats.recipe import Recipe
from noisyviz.model.errors import InputError, whole_number
from noisyviz.play.store import Pulse
from noisyviz.stage.steps import Json
from noisyviz.ui.classroom.projector import projector_scene
from noisyviz.ui.classroom.server import join_urls, store
from noisyviz.ui.classroom.state import DEPTHS, NO_PULSE, TABS, State
from noisyviz.ui.current_tree import current_tree, set_current_tree
from noisyviz.ui.identity import token_in
from noisyviz.ui.session import Session


def _read_field(state: State, name: str, text: str) -> State:
    match name:
        case "room":
            return replace(state, code=text.upper())
        case "host":
            return replace(state, host=text)
        case "show" if text in TABS:
            return replace(state, tab=text)
        case "game":
            return replace(state, game=whole_number(text, "The game", 1, 2))
        case "depth":
            return replace(state, depth=whole_number(text, "The depth", *DEPTHS))
        case "noise":
            return replace(state, noise=page_noise(text, "The noise"))
    raise InputError(f"It takes one of {', '.join(TABS)}.")


class ClassSession(Session[State]):
    name = "class"
    scene = staticmethod(projector_scene)

    @staticmethod
    def read(query: dict[str, str], now: State | None) -> tuple[State, list[str]]:
        names = "room", "host", "show", "game", "depth", "noise"
        state, problems = read_fields(query, names, replace(now or State(), code=""), _read_field)
        if tree := {name: query[name] for name in query.keys() & {"view", "tree", "p"}}:
            screen, unread = read_link(tree)
            chosen = screen.recipe.view, screen.p
            return replace(state, from_explore=not unread, chosen=chosen), problems + unread
        return state, problems

    @staticmethod
    def write(state: State) -> dict[str, str]:
        """The code is public. Nothing that controls the room is in the link."""
        setting = {name: str(getattr(state, name)) for name in ("game", "depth", "noise")}
        setting |= {"host": state.host} if state.host else {}
        if state.from_explore:
            setting |= write_link(Screen(Recipe(state.chosen[0]), state.chosen[1]))
        return {"room": state.code, "show": state.tab} | setting if state.code else {}

    @staticmethod
    def on_stage(state: State, event: Json) -> State:
        match event:
            case {"type": "slide", "value": p} if 0 <= p <= 0.5 and state.room and state.room.round:
                return replace(state, slid=(state.room.round, float(p)))
        return state

    @property
    def token(self) -> str:
        return token_in(st.context.cookies)

    def catch_up(self) -> None:
        if (tree := current_tree()).page and tree[:2] != self.state.chosen:
            self.change(chosen=tree[:2])
        elif self.state.from_explore and not tree.page:
            set_current_tree(*self.state.chosen, self.name)
        urls = join_urls() or [f"{(st.context.url or '').rpartition('/')[0]}/join"]
        link = next((url for url in urls if urlsplit(url).hostname == self.state.host), urls[0])
        # In this order, a change between the two is noticed at the next beat.
        code, (pulse, trouble) = self.state.code, self._beat()
        room = None
        with suppress(InputError):  # The beat says why.
            room = store().room(self.token, code) if code else None
        self.state = replace(
            self.state, room=room, pulse=pulse, trouble=trouble, link=f"{link}?room={code}"
        )

    def has_news(self) -> bool:
        return self._beat() != (self.state.pulse, self.state.trouble)

    def _beat(self) -> tuple[Pulse, str]:
        try:
            pulse = store().pulse(self.token, self.state.code) if self.state.code else NO_PULSE
            return pulse, store().database.trouble
        except InputError as error:
            return NO_PULSE, str(error)

    def command(self, act: Callable[[str, str], object], **then: object) -> None:
        """Act on the room with its lecturer's token. A refusal is shown, and changes nothing."""
        try:
            act(self.token, self.state.code)
            self.change(**then)
        except InputError as error:
            self.change(refusal=str(error))

    def change(self, **fields: Any) -> None:
        self.do(lambda state: replace(replace(state, refusal="", note=""), **fields))
