"""The row of controls above Explore's stage. Each one only sends an event to the session."""

import secrets
from collections.abc import Callable

import streamlit as st

from noisyviz.formats.fields import MAX_PAGE_DEPTH
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.levels import EXAMPLE, format_view
from noisyviz.model.recipe import Dealt
from noisyviz.ui.explore import state as events
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.messages import show_problem
from noisyviz.ui.widgets import inline_slider, menu, set_widget


def controls(session: ExploreSession) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        menu(session, "Gallery", lambda: _gallery(session))
        menu(session, "Deal", lambda: _deal_form(session))
        st.button("Find one that flips", on_click=lambda: session.do(events.find_flip, _new_seed()))
        menu(session, "Paste", lambda: _paste_form(session))
        menu(session, "Hide", lambda: _hide_menu(session))
        _truth_controls(session)


def bound_switch(session: ExploreSession, name: str) -> Callable[[], None]:
    """Show one of the screen's switches in the widget with that key; returns its callback."""
    set_widget(name, getattr(session.state.screen, name))
    return lambda: session.do(events.switch, name, st.session_state[name])


def _new_seed() -> int:
    return secrets.randbelow(100_000)


def _close_unless_refused(session: ExploreSession, name: str) -> None:
    st.session_state[name] = session.state.refused


def _gallery(session: ExploreSession) -> None:
    def pick(index: int) -> None:
        session.do(events.pick, GALLERY[index])
        _close_unless_refused(session, "Gallery")

    for index, exhibit in enumerate(GALLERY):
        with st.container(horizontal=True, vertical_alignment="center", width=600, wrap=False):
            st.button(exhibit.name, width=130, on_click=pick, args=(index,))
            st.text(exhibit.shows, width="stretch")


def _deal_form(session: ExploreSession) -> None:
    def deal() -> None:
        form = st.session_state
        session.do(
            events.deal, form["deal-depth"], form["deal-noise"], form["seed"].strip() or _new_seed()
        )
        _close_unless_refused(session, "Deal")

    source = session.state.recipe.source
    noise = source.noise if isinstance(source, Dealt) else events.USUAL_NOISE
    with st.form("deal", border=False, width=280):
        st.slider("Depth", 1, MAX_PAGE_DEPTH, source.depth, key="deal-depth")
        st.slider("True noise of the new tree", 0.0, 0.5, noise, 0.01, key="deal-noise")
        st.text_input("Seed", placeholder="Random", key="seed")
        _submit(session, "Deal a tree", deal)


def _paste_form(session: ExploreSession) -> None:
    def paste() -> None:
        session.do(events.paste, st.session_state["text"])
        _close_unless_refused(session, "Paste")

    view = session.state.recipe.view
    with st.form("paste", border=False, width=320):
        st.text_area(
            f"Level text: the labels from the root down, like {EXAMPLE}",
            format_view(view).replace("/", "\n") if view.depth <= 10 else "",
            height=170,
            key="text",
        )
        _submit(session, "Show this tree", paste)


def _submit(session: ExploreSession, label: str, on_click: Callable[[], None]) -> None:
    # A placeholder, so that the button keeps its place in the form when a problem appears.
    with st.container():
        if session.state.refused:
            show_problem(session.state.notice)
    st.form_submit_button(label, type="primary", on_click=on_click)


def _hide_menu(session: ExploreSession) -> None:
    st.caption("Let the class predict first.")
    for name, label in ("posteriors", "Show the posteriors"), ("verdict", "Show the verdict"):
        st.toggle(label, key=name, on_change=bound_switch(session, name))


def _truth_controls(session: ExploreSession) -> None:
    recipe = session.state.recipe
    if recipe.prize is None:
        why_not = "A drawn tree has no true labels. Place the prize, or deal a tree."
        st.toggle("Reveal the truth", disabled=True, help=why_not)
        return
    st.toggle("Reveal the truth", key="truth", on_change=bound_switch(session, "truth"))
    st.button(
        "New errors" if isinstance(recipe.source, Dealt) else "Corrupt it",
        help="Keep the prize and draw its labels' errors afresh.",
        on_click=lambda: session.do(events.corrupt, _new_seed()),
    )
    if isinstance(recipe.source, Dealt):
        key = set_widget("true-noise", recipe.source.noise)
        inline_slider(
            "True noise",
            key,
            0.0,
            0.5,
            0.01,
            lambda: session.do(events.set_true_noise, st.session_state[key]),
        )
