"""Explore's Open and Save menus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from noisyviz.exports.analysis import posterior_csv
from noisyviz.formats.files import write_file
from noisyviz.formats.levels import EXAMPLE, format_view
from noisyviz.formats.rows import Document
from noisyviz.stage.standalone import standalone_html
from noisyviz.ui.explore import state as events
from noisyviz.ui.explore.picture import explore_scene
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.explore.state import State
from noisyviz.ui.messages import show_problem


def close_unless_refused(session: ExploreSession, menu: str) -> None:
    st.session_state[menu] = session.state.refused


def show_refusal(session: ExploreSession) -> None:
    # A placeholder, so that what follows keeps its place when a problem appears.
    with st.container():
        if session.state.refused:
            show_problem(session.state.notice)


def open_menu(session: ExploreSession) -> None:
    def upload() -> None:
        if file := st.session_state["file"]:
            session.do(events.open_file, file.getvalue())
            close_unless_refused(session, "Open")

    def paste() -> None:
        session.do(events.paste, st.session_state["text"])
        close_unless_refused(session, "Open")

    view, draft = session.state.recipe.view, session.state.draft
    is_short = view.is_bare and view.depth <= 10
    current = format_view(view).replace("/", "\n") if is_short else ""
    with st.container(width=360, gap="xsmall"):
        label = "A file: CSV or Excel (node, parent, observed, noise, prior), JSON or level text"
        st.file_uploader(label, key="file", on_change=upload)
        show_refusal(session)
        st.text_area(
            f"Or paste one. Level text is the labels from the root down, like {EXAMPLE}",
            current if draft is None else draft,
            height=150,
            key="text",
            on_change=lambda: session.do(events.keep_draft, st.session_state["text"]),
        )
        st.button("Show this tree", type="primary", on_click=paste)


def save_menu(session: ExploreSession) -> None:
    def snapshot(kind: str) -> None:
        session.do(events.take_snapshot, kind)
        close_unless_refused(session, "Save")

    state, view = session.state, session.state.recipe.view
    with st.container(width=330, gap="xsmall"):
        st.caption("The tree, to open again. JSON also keeps p and the prize.")
        with st.container(horizontal=True, gap="xsmall"):
            tree_download("JSON", state, ".json")
            tree_download("CSV", state, ".csv")
            if view.is_bare:
                tree_download("Level text", state, ".txt")
        st.caption("The picture as shown. HTML keeps the live slider and works offline.")
        with st.container(horizontal=True, gap="xsmall"):
            st.button("SVG", on_click=snapshot, args=("svg",))
            st.button("PNG", on_click=snapshot, args=("png",))
            _download("HTML", state, partial(_standalone, state), "noisyviz.html")
        st.caption("Each leaf's posterior at this noise.")
        _download("Table", state, partial(posterior_csv, view, state.screen.p), "posteriors.csv")


def tree_download(label: str, state: State, ending: str) -> None:
    document = Document(state.recipe.view, state.screen.p, state.recipe.prize)
    _download(label, state, partial(write_file, document, ending), f"tree{ending}")


def _download(label: str, state: State, make: Callable[[], bytes], name: str) -> None:
    """Only a large tree's file waits to be asked for, since such a click fails during a rerun."""
    is_large = state.recipe.view.tree.size > 2000
    st.download_button(label, make if is_large else make(), name, on_click="ignore")


def _standalone(state: State) -> bytes:
    shown = replace(state, selected=None)
    return standalone_html(explore_scene(shown, False), explore_scene(shown, True)).encode()
