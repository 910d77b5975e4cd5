"""Each kind of block, as HTML. `web/widgets.js` hears what is done to it."""

from base64 import b64decode
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from time import perf_counter
from typing import Any
from urllib.parse import quote

import mistune

from noisyviz.formats.limits import PAGE
from noisyviz.hosts.common.markup import message_html, table_html
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Chart,
    Choice,
    Download,
    Entry,
    Form,
    Group,
    Image,
    Input,
    Menu,
    Slider,
    Stage,
    Table,
    Text,
    Work,
    svg_url,
)
from noisyviz.stage.parts import as_json

_markdown = lru_cache(256)(mistune.create_markdown(escape=True, plugins=["math"]))


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """The children are HTML already. An attribute is left out if it is None or False."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape("" if value is True else str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    closing = "" if name in {"img", "input"} else f"{''.join(children)}</{name}>"
    return f"<{name}{written}>{closing}"


class Drawing:
    """A page's HTML, and for each element's id, its menu and its block."""

    def __init__(self, page: str, blocks: Blocks, seconds: float) -> None:
        self.page, self._deadline = page, perf_counter() + seconds
        self.blocks: dict[str, tuple[str, Block]] = {}
        self.is_unfinished = False
        self.html = self._all(blocks, "")

    def _all(self, blocks: Blocks, menu: str) -> str:
        return "".join(self._one(block, menu) for block in blocks)

    def _id(self, block: Block, name: str, menu: str) -> str:
        key = quote("/".join([self.page, menu, type(block).__name__, name]))
        self.blocks[key] = menu, block
        return key

    def _one(self, block: Block, menu: str) -> str:
        match block:
            case Text():
                return _text(block)
            case Image():
                return tag("img", src=svg_url(block.svg), alt=block.description, width=block.width)
            case Table():
                return table_html(block)
            case Chart():
                return _chart(block)
            case Stage():
                return tag("div", id=f"{self.page}-stage", class_="stage-place")
            case Button():
                return _button(block, self._id(block, block.label + block.key, menu))
            case Input():
                return _input(block, self._id(block, block.label + block.key, menu))
            case Form(inputs, button):
                pressed = _button(button, self._id(block, button.label, menu))
                return tag("form", self._all(inputs, menu), pressed, class_="stack")
            case Download():
                key = self._id(block, block.file_name, menu)
                picture = None if block.make else block.file_name.rpartition(".")[2]
                return tag(
                    "button", escape(block.label), id=key, data_act="save", data_picture=picture
                )
            case Group():
                is_row = block.look in {"row", "ends"}
                inside = self._all(block.blocks, menu)
                return tag("div", inside, class_=block.look, direction="row" if is_row else None)
            case Menu():
                return self._menu(block, menu)
            case Work():
                return self._work(block, menu)
        raise TypeError(block)

    def _menu(self, block: Menu, menu: str) -> str:
        label, name = escape(block.label), block.label + block.key
        opener = {"id": self._id(block, name, menu), "data_act": "toggle"}
        if block.on:
            inside = tag("div", self._all(block.shown, menu), class_="stack")
            return tag("details", tag("summary", label, **opener), inside, open=block.is_open)
        button = tag("button", label, aria_expanded=_truth(block.is_open), **opener)
        inside, width = self._all(block.shown, name), f"--width:{block.width}px"
        dialog = tag(
            "div", inside, role="dialog", aria_label=block.label, class_="stack", style=width
        )
        return tag("div", button, dialog * block.is_open, class_="menu")

    def _work(self, block: Work, menu: str) -> str:
        """Jobs remember their results, so the next drawing goes on where this one stops."""
        results: list[Any] = []
        for done, job in enumerate(block.jobs):
            began = perf_counter()
            results += job()
            if (now := perf_counter()) > self._deadline and now - began > 0.001:
                self.is_unfinished = True
                bar = tag("progress", value=done + 1, max=len(block.jobs))
                return tag("label", "Playing the games…", bar, class_="work")
        return tag("div", self._all(block.then(results), menu), class_="stack")


def value_of(block: Input, text: str) -> object:
    """What an input's element holds, as its block's event takes it."""
    match block:
        case Choice(options=Mapping() as options):
            return list(options)[int(text)] if text else None
        case Choice():
            return text == "true"
        case Slider():
            return type(block.least)(text)
        case Entry(look="file"):
            return b64decode(text)
    return text


def _truth(value: object) -> str:
    return "true" if value else "false"


def _text(block: Text) -> str:
    match block.look:
        case "markdown":
            return tag("div", str(_markdown(block.text)), class_="prose")
        case "plain":
            return tag("p", escape(block.text), class_="plain")
        case "heading":
            return tag("h2", escape(block.text))
        case "code":
            copy = tag("button", "Copy", data_act="copy", aria_label="Copy")
            return tag("div", tag("code", escape(block.text), tabindex=0), copy, class_="code")
    return block.text if block.look == "html" else message_html(block)


def _chart(block: Chart) -> str:
    from noisyviz.figures import config, spec
    from noisyviz.figures.sketch import sketch

    light, dark = (spec(block.figure, block.arguments, dark) for dark in (False, True))
    specs = as_json({"light": light, "dark": dark, "config": config(block.zoomable)}).decode()
    return tag("div", sketch(light), class_="chart", data_specs=specs)


def _button(block: Button, key: str) -> str:
    look = {"kind": "primary" if block.is_main else None, "disabled": block.disabled}
    return tag("button", escape(block.label), id=key, data_act="press", style=_width(block), **look)


def _width(block: Button | Input) -> str | None:
    return f"width:{block.width}px" if block.width else None


def _input(block: Input, key: str) -> str:
    """`data-value` is the session's value. The script copies it in only when it changes."""
    label, value = escape(block.label), block.value
    act = "set" if block.on else "hold"
    usual: dict[str, object] = {"id": key, "data_act": act, "disabled": block.disabled}
    shown = ""
    match block:
        case Choice(options=None):
            switch = tag("input", type="checkbox", role="switch", data_value=_truth(value), **usual)
            return tag("label", switch, label, class_="switch")
        case Choice(options=Mapping() as options, is_long=True):
            names = (
                tag("option", escape(name), value=at) for at, name in enumerate(options.values())
            )
            chosen = "" if value is None else list(options).index(value)
            control = tag("select", *names, data_value=chosen, **usual)
        case Choice(options=Mapping() as options):
            radio = {"role": "radio", "data_act": "choose", "disabled": block.disabled}
            names = (
                tag("button", escape(name), value=at, aria_checked=_truth(each == value), **radio)
                for at, (each, name) in enumerate(options.items())
            )
            control = tag("div", *names, id=key, role="radiogroup", aria_label=block.label)
        case Slider(least=least, most=most, step=step):
            control = tag(
                "input", type="range", min=least, max=most, step=step, data_value=value, **usual
            )
            shown = tag("span", f"{value:g}", class_="reading", aria_hidden="true")
        case Entry(look="file"):
            control = tag("input", type="file", data_most=PAGE.megabytes * 2**20, **usual)
        case Entry(look=look, placeholder=hint):
            usual |= {"data_value": value or "", "placeholder": hint or None, "autocomplete": "off"}
            kind = "password" if look == "secret" else "text"
            control = (
                tag("textarea", **usual) if look == "lines" else tag("input", type=kind, **usual)
            )
    name = tag("label", label, for_=key, class_=None if block.is_labelled else "unseen")
    return tag("div", name, shown, control, class_="field", style=_width(block))
