"""Each kind of block, as Streamlit's widgets."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any

import streamlit as st

from noisyviz.hosts.common.markup import message_html, table_html
from noisyviz.hosts.streamlit.tab import ServedTab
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
    Table,
    Text,
    Work,
    as_text,
)

QUICK_SECONDS = 0.1
LOOKS: dict[str, dict[str, Any]] = {
    "stack": {},
    "corner": {"key": "corner"},
    "row": {"horizontal": True, "vertical_alignment": "center"},
    "tight row": {"horizontal": True, "vertical_alignment": "center", "wrap": False},
    "panels": {"horizontal": True, "wrap": False},
    "ends": {
        "horizontal": True,
        "vertical_alignment": "bottom",
        "horizontal_alignment": "distribute",
    },
}


@dataclass(frozen=True)
class Place:
    """Where a block stands."""

    tab: ServedTab
    page: str
    menu: str = ""
    is_in_row: bool = False

    def key(self, block: Button | Input | Menu) -> str:
        name = block.label + getattr(block, "key", "")
        return "/".join([self.page, self.menu, type(block).__name__, name])

    def send(self, block: Button | Input | Menu, *values: object) -> None:
        """A button adds a fresh seed."""
        with self.tab.lock:
            session = self.tab.session
            values += (session.new_seed(),) * isinstance(block, Button)
            session.on_block(self.page, self.menu, block, values if values[1:] else values[0])


def draw(block: Block, place: Place) -> None:
    match block:
        case Text():
            _text(block, "content" if place.is_in_row else "stretch")
        case Image():
            # An SVG travels with the page. Other pictures are fetched, and a rerun may remove them.
            st.image(block.svg, width=block.width, alt=block.description)
        case Table():
            st.html(table_html(block))
        case Chart():
            _chart(block)
        case Button():
            _button(block, place, st.button, list)
        case Input():
            _input(block, place)
        case Form():
            with st.form(f"{place.key(block.button)}/form", border=False):
                _draw_all(block.inputs, place)
                keys = list(map(place.key, block.inputs))
                _button(
                    block.button,
                    place,
                    st.form_submit_button,
                    lambda: [st.session_state[key] for key in keys],
                )
        case Download():
            # The script hears this button by its key, and fetches the file.
            place.tab.downloads[name := re.sub(r"\W", "-", block.file_name)] = block
            st.button(block.label, key=f"save-{name}_{place.menu}")
        case Group():
            _group(block, place)
        case Menu():
            _menu(block, place)
        case Work():
            _work(block, place)


def _draw_all(blocks: Blocks, place: Place) -> None:
    for block in blocks:
        draw(block, place)


def _text(block: Text, width: Any) -> None:
    match block.look:
        case "markdown":
            st.markdown(block.text, width=width)
        case "plain":
            st.text(block.text, width=width)
        case "heading":
            st.subheader(block.text, anchor=False, width=width)
        case "code":
            st.code(block.text, language=None, wrap_lines=True)
        case _:
            st.html(block.text if block.look == "html" else message_html(block), width=width)


def _chart(block: Chart) -> None:
    """A sketch covers the chart's place until Plotly's large script has drawn it."""
    from noisyviz import figures
    from noisyviz.figures.sketch import sketch

    chart = figures.spec(block.figure, block.arguments, st.context.theme.type == "dark")
    # As a component, since st.html drops SVG and Markdown's HTML waits behind that script.
    paste = "export default (part) => { part.parentElement.innerHTML = part.data; }"
    cover = st.components.v2.component("sketch", js=paste, isolate_styles=False)
    until_drawn = """<style>.stElementContainer:has(.sketch) {
        height: 0; z-index: 1; &:has(+ * .main-svg) { display: none; } }</style>"""
    with st.container(gap=None):
        cover(data=until_drawn + sketch(chart))
        st.plotly_chart(chart, height="content", theme=None, config=figures.config(block.zoomable))


def _button(block: Button, place: Place, widget: Any, values: Callable[[], list[object]]) -> None:
    def press() -> None:
        place.send(block, *values())

    look = {"type": "primary" if block.is_main else "secondary", "width": block.width or "content"}
    # Streamlit reads a label as Markdown, and it may be an author's own words.
    widget(
        as_text(block.label), key=place.key(block), disabled=block.disabled, on_click=press, **look
    )


def _hold(key: str, value: object) -> None:
    if st.session_state.get(key) != value:
        st.session_state[key] = value


def _input(block: Input, place: Place) -> None:
    """The value is also the widget's default. Streamlit sends a value that was set only once, and a
    browser that is still fetching the widget's code can miss it.
    """
    key, label, value = place.key(block), block.label, block.value

    def change() -> None:
        if (new := st.session_state[key]) is not None or getattr(block, "is_long", False):
            place.send(block, new.getvalue() if hasattr(new, "getvalue") else new)

    is_beside = place.is_in_row and isinstance(block, Slider)
    visibility = "visible" if block.is_labelled and not is_beside else "collapsed"
    usual: dict[str, Any] = {"key": key, "disabled": block.disabled, "label_visibility": visibility}
    usual |= {"on_change": change} if block.on else {}
    usual |= {"width": block.width or 150} if block.width or is_beside else {}
    if block.on and getattr(block, "look", "") != "file":
        _hold(key, value)
    match block:
        case Choice(options=None):
            st.toggle(label, value, **usual)
        case Choice(options=Mapping() as options, is_long=True):
            index = None if value is None else list(options).index(value)
            st.selectbox(label, list(options), index, options.__getitem__, **usual)
        case Choice(options=Mapping() as options):
            names = options.__getitem__
            st.segmented_control(
                label,
                list(options),
                default=value,
                required=True,
                format_func=names,
                wrap=True,
                **usual,
            )
        case Slider() if is_beside:
            with st.container(width="content", **LOOKS["row"]):
                st.markdown(label, width="content")
                st.slider(label, block.least, block.most, value, block.step, "%g", **usual)
        case Slider():
            st.slider(label, block.least, block.most, value, block.step, "%g", **usual)
        case Entry(look="file"):
            st.file_uploader(label, **usual)
        case Entry(look="lines"):
            st.text_area(label, value, height=150, **usual)
        case Entry():
            kind: Any = "password" if block.look == "secret" else "default"
            st.text_input(
                label, value, type=kind, autocomplete="off", placeholder=block.placeholder, **usual
            )


def _group(block: Group, place: Place) -> None:
    inside = replace(place, is_in_row=block.look in {"row", "ends"})
    if block.look == "columns":
        for column, each in zip(
            st.columns(len(block.blocks), gap="large"), block.blocks, strict=True
        ):
            with column:
                draw(each, inside)
        return
    with st.container(
        gap="xsmall", width="content" if place.is_in_row else "stretch", **LOOKS[block.look]
    ):
        _draw_all(block.blocks, inside)


def _menu(block: Menu, place: Place) -> None:
    key, name = place.key(block), block.label + block.key

    def toggle() -> None:
        with place.tab.lock:
            place.tab.session.visit.toggle(name, st.session_state[key])

    _hold(key, block.is_open)
    if block.on:
        with st.expander(
            block.label,
            block.is_open,
            key=key,
            on_change=lambda: place.send(block, st.session_state[key]),
        ):
            _draw_all(block.shown, place)
    else:
        with (
            st.popover(block.label, key=key, on_change=toggle),
            st.container(width=block.width, gap="xsmall"),
        ):
            _draw_all(block.shown, replace(place, menu=name, is_in_row=False))


def _work(block: Work, place: Place) -> None:
    space, results, began = st.empty(), list[Any](), perf_counter()
    for done, job in enumerate(block.jobs):
        if perf_counter() - began > QUICK_SECONDS:
            space.progress(done / len(block.jobs), "Playing the games…")
        results += job()
    with space.container(gap="xsmall"):
        _draw_all(block.then(results), place)
