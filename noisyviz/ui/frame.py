"""What surrounds every page: its link in the address bar, and the keyboard's focus."""

import secrets
from collections import deque
from importlib.resources import files
from urllib.parse import urlencode

import streamlit as st

_component = st.components.v2.component(
    "frame", js=(files(__package__) / "frame.js").read_text("utf-8")
)
_ARRIVAL, _JUST_ARRIVED = "link on arrival", "just arrived"
# The browser's link can lag behind the server's, so a page's last few are kept.
_LINKS, _LINKS_BEFORE = "links on this page", "links on the page before"


def run_page(page: st.Page) -> None:
    state = st.session_state
    if is_new := state.get("page") != page.url_path:
        links = {_LINKS_BEFORE: state.get(_LINKS, ()), _LINKS: deque(maxlen=8)}
        state.update({"page": page.url_path, **links})
    # A double click in the menu asks twice, both times before the address has been completed.
    is_repeated = state.pop(_JUST_ARRIVED, False) and not _own_link()
    if is_new or is_repeated:
        state.update({_ARRIVAL: "", _JUST_ARRIVED: True})
    state[_LINKS].append(read_address())
    page.run()
    data = {"query": state.pop(_ARRIVAL, ""), "run": secrets.token_hex(4)}
    _component(key="frame", data=data, height=0)


def is_arriving() -> bool:
    """Whether this is the page's first run since the visitor was somewhere else."""
    return _ARRIVAL in st.session_state


def read_address() -> dict[str, str]:
    return _own_link() if is_arriving() else st.query_params.to_dict()


def _own_link() -> dict[str, str]:
    """A double click's second request can carry the link of the page before."""
    link = st.query_params.to_dict()
    return {} if link in st.session_state[_LINKS_BEFORE] else link


def write_address(link: dict[str, str]) -> None:
    """On arrival Streamlit would write the link onto the page before, and Back would lead there."""
    st.session_state[_LINKS].append(link)
    if is_arriving():
        st.session_state[_ARRIVAL] = urlencode(link)
    else:
        st.session_state[_JUST_ARRIVED] = False
        st.query_params.from_dict(link)
