"""One page in one tab: its state, its address, its open menu, and what was last refused."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from noisyviz.formats.fields import Link, read_link, write_link
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import Block, Blocks, Button, Entry, Group, Menu, Text
from noisyviz.screens.screen import Screen, State
from noisyviz.screens.sharing import Home
from noisyviz.stage.parts import Json, Scene


class Refusal(NamedTuple):
    menu: str
    block: Block
    value: object
    message: str


class Visit(Generic[State]):
    def __init__(self, screen: Screen[State], link: Link, new_seed: Callable[[], int]) -> None:
        self.screen, self._new_seed, self.menu = screen, new_seed, ""
        self.follow(link, None)

    def follow(self, link: Link, before: State | None) -> None:
        def read() -> tuple[State, list[str]]:
            return read_link(self.screen.fields, link, self.screen.blank(before, self._new_seed()))

        self.state, self.problems = read()
        self.refusal: Refusal | None = None
        self.notice = ""
        # A bare or damaged link is not the user's work, so until they act it replaces nothing kept.
        self.is_idle = bool(self.problems or not link)
        # Read with another seed, a link that leaves something to chance comes out differently.
        self._as_read: Link | None = write_link(
            self.screen.fields, self.state if self.problems else read()[0]
        )

    @property
    def link(self) -> Link:
        return write_link(self.screen.fields, self.state)

    def address(self) -> Link | None:
        """None while the link that was followed says it all, or is damaged and may be mended."""
        if (link := self.link) == self._as_read:
            return None
        self.settle()
        return link

    def settle(self) -> None:
        self._as_read, self.problems = None, []

    def on_stage(self, event: Json) -> None:
        try:
            if event["type"] == "slide":
                self._become(self.screen.on_slide(self.state, event["value"]))
            else:
                self._become(self.screen.on_stage(self.state, event))
        except InputError as error:
            self.notice = str(error)

    def on_block(self, menu: str, block: Any, value: object) -> None:
        try:
            self._become(block.on(self.state, value))
        except InputError as error:
            self.refusal = Refusal(menu, block, value, str(error))
            return
        # Going on to the next box does not mend the last.
        other = self.refusal and self.refusal.block
        if not (
            isinstance(block, Entry) and isinstance(other, Entry) and other.label != block.label
        ):
            self.refusal = None
        if (isinstance(block, Button) and not block.stays) or isinstance(value, bytes):
            self.menu = ""

    def _become(self, state: State) -> None:
        self.is_idle &= state is self.state
        self.state, self.notice = state, ""

    def toggle(self, menu: str, is_open: bool) -> None:
        if is_open or menu == self.menu:
            self.menu = menu if is_open else ""
        if self.refusal and self.refusal.menu not in ("", self.menu):
            self.refusal = None

    def scene(self, narrow: bool) -> Scene | None:
        scene = self.screen.scene and self.screen.scene(self.state, narrow)
        return scene and scene.but(narrow=narrow, notice=self.notice or scene.notice)

    def blocks(self, home: Home, *first: Block) -> list[Block]:
        """The first is the controls with their messages. Open menus have their contents."""
        self._home = home
        controls = self._filled(first, "") + self._filled(self.screen.controls(self.state), "")
        problems = [Text(problem, "problem") for problem in self.problems]
        top = Group([*controls, *problems, *self._refused("")])
        body = self._filled(self.screen.body(self.state), "")
        return [top, *(block for block in body if block not in controls)]  # A problem is told once.

    def _filled(self, blocks: Blocks, menu: str) -> list[Block]:
        filled: list[Block] = []
        try:
            for block in blocks:
                filled.append(self._fill(block, menu))
        except InputError as error:
            filled.append(Text(str(error), "problem"))
        return filled

    def _fill(self, block: Block, menu: str) -> Block:
        match block, self.refusal:
            case Group(), _:
                return replace(block, blocks=self._filled(block.blocks, menu))
            case Text(look="link"), _:
                return Group(list(self._home.link(self.screen.name, block.text)))
            case Menu(on=None), _ if (name := block.label + block.key) == self.menu:
                # A refusal goes last, so that no button moves when it comes or goes.
                shown = [*self._filled(block.contents(), name), *self._refused(name)]
                return replace(block, is_open=True, shown=shown)
            case Menu(is_open=True), _:
                return replace(block, shown=self._filled(block.contents(), menu))
            case Entry(), Refusal(block=Entry(label=label), value=str(typed)) if (
                label == block.label
            ):
                return replace(block, value=typed)  # It stays, to be mended.
        return block

    def _refused(self, menu: str) -> list[Block]:
        refusal = self.refusal
        return [Text(refusal.message, "problem")] if refusal and refusal.menu == menu else []
