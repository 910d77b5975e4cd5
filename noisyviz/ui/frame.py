"""What surrounds every page: its link in the address bar, and the keyboard's focus."""

import secrets
from importlib.resources import files
from urllib.parse import urlencode

import streamlit as st

_component = st.components.v2.component(
    "frame", js=(files(__package__) / "frame.js").read_text("utf-8")
)
_ARRIVAL, _JUST_ARRIVED = "link on arrival", "just arrived"


def run_page(page: st.Page) -> None:
    # A double click in the menu asks twice, both times before the address has been completed.
    is_repeated = st.session_state.pop(_JUST_ARRIVED, False) and not st.query_params
    if is_repeated or st.session_state.get("page") != page.url_path:
        st.session_state.update({"page": page.url_path, _ARRIVAL: "", _JUST_ARRIVED: True})
    page.run()
    data = {"query": st.session_state.pop(_ARRIVAL, ""), "run": secrets.token_hex(4)}
    _component(key="frame", data=data, height=0)


def is_arriving() -> bool:
    """Whether this is the page's first run since the visitor was somewhere else."""
    return _ARRIVAL in st.session_state


def write_address(link: dict[str, str]) -> None:
    """On arrival Streamlit would write the link onto the page before, and Back would lead there."""
    if is_arriving():
        st.session_state[_ARRIVAL] = urlencode(link)
    else:
        st.session_state[_JUST_ARRIVED] = False
        st.query_params.from_dict(link)
