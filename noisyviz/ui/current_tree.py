"""The tree that follows a visitor from page to page."""

from typing import NamedTuple

import streamlit as st

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.trees.view import View


class CurrentTree(NamedTuple):
    view: View = FIGURE_4.view
    p: float = FIGURE_4.p
    page: str = ""  # where it was last changed


def current_tree() -> CurrentTree:
    found: CurrentTree = st.session_state.get("current tree", CurrentTree())
    return found


def set_current_tree(view: View, p: float, page: str) -> None:
    st.session_state["current tree"] = CurrentTree(view, p, page)
