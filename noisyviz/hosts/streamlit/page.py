"""Runs a screen as a Streamlit page."""

from importlib.resources import files
from typing import Any
from zlib import crc32

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from noisyviz.hosts.common.assets import host_script
from noisyviz.hosts.server.addresses import BASE
from noisyviz.hosts.streamlit.tab import ServedTab
from noisyviz.hosts.streamlit.widgets import Place, draw
from noisyviz.screens.blocks import Stage
from noisyviz.screens.screen import Screen

_SCRIPT = host_script(files(__package__) / name for name in ("reruns.js", "line.js")).encode()
_ADDRESS = f"new URL('stage.js?{crc32(_SCRIPT):x}', location.href)"
# Streamlit sends a component's script with every rerun, so this one only fetches the real one.
# It has no `await` at its top level, on which Safari fails.
_component = st.components.v2.component(
    "stage", js=f"export default async (part) =>\n(await import({_ADDRESS})).default(part);"
)


def show(screen: Screen[Any]) -> None:
    """Not a fragment: a restarted server would ignore every click in one."""
    if "tab" not in st.session_state:
        # Only this once: our script keeps the address, so Streamlit's copy of it goes stale.
        st.session_state["tab"] = ServedTab(screen, st.query_params.to_dict())
    tab: ServedTab = st.session_state["tab"]
    with tab.lock:
        if tab.session.visit.screen.name != screen.name:
            tab.session.go_to(screen)
        tab.session.refresh()
        top, *body = tab.drawn = tab.session.blocks()
        news = tab.latest(tab.drawn)
    place = Place(tab, screen.name)
    with st.container(gap="xsmall"):
        draw(top, place)
        if Stage() not in body:
            _connect(tab, f"{screen.name}-line", news, height=0)
        for block in body:
            if isinstance(block, Stage):
                _connect(tab, f"{screen.name}-stage", news, height="content")
            else:
                draw(block, place)


def _connect(tab: ServedTab, key: str, news: bytes, height: Any) -> None:
    """Even a page with no stage needs the component, for its address and its memory."""

    def hear() -> None:
        report = st.session_state[key].get("events")
        if report and report["token"] == tab.token:
            with tab.lock:
                tab.hear(report["pending"])

    # As text, because Streamlit imports pandas to inspect any list.
    data = {"news": news.decode(), "hasStage": bool(height)}
    _component(key=key, data=data, height=height, on_events_change=hear)


async def _script(request: Request) -> Response:
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_SCRIPT, media_type="text/javascript", headers=forever)


SCRIPT_ROUTE = Route(f"{BASE}/stage.js", _script)
