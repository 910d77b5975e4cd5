"""The row of controls above Explore's stage. Each one only sends an event to the session."""

import streamlit as st

from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.limits import PAGE
from noisyviz.formats.recipe import Dealt
from noisyviz.ui.explore import state as events
from noisyviz.ui.explore.files import close_unless_refused, open_menu, save_menu, show_refusal
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.session import new_seed
from noisyviz.ui.widgets import Binding, bound, inline_slider, menu


def controls(session: ExploreSession) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        menu(session, "Gallery", lambda: _gallery(session))
        menu(session, "Deal", lambda: _deal_form(session))
        st.button("Find one that flips", on_click=lambda: session.do(events.find_flip, new_seed()))
        menu(session, "Open", lambda: open_menu(session))
        menu(session, "Save", lambda: save_menu(session))
        menu(session, "Hide", lambda: _hide_menu(session))
        _truth_controls(session)


def is_a_menu_open() -> bool:
    return any(map(st.session_state.get, ("Gallery", "Deal", "Open", "Save", "Hide")))


def bound_switch(session: ExploreSession, name: str, default: str = "value") -> Binding:
    """For a widget that shows one of the screen's switches."""
    is_on = getattr(session.state.screen, name)
    return bound(name, is_on, lambda on: session.do(events.switch, name, on), default)


def _gallery(session: ExploreSession) -> None:
    def pick(index: int) -> None:
        session.do(events.pick, GALLERY[index])
        close_unless_refused(session, "Gallery")

    for index, exhibit in enumerate(GALLERY):
        with st.container(horizontal=True, vertical_alignment="center", width=600, wrap=False):
            st.button(exhibit.name, width=130, on_click=pick, args=(index,))
            st.text(exhibit.shows, width="stretch")


def _deal_form(session: ExploreSession) -> None:
    def deal() -> None:
        form = st.session_state
        seed = form["seed"].strip() or new_seed()
        session.do(events.deal, form["deal-depth"], form["deal-noise"], seed, form["uneven"])
        close_unless_refused(session, "Deal")

    source, view = session.state.recipe.source, session.state.recipe.view
    noise = source.noise if isinstance(source, Dealt) else events.USUAL_NOISE
    with st.form("deal", border=False, width=280):
        deepest = PAGE.binary_depth
        st.slider("Depth", 1, deepest, min(view.depth, deepest), key="deal-depth")
        st.slider("True noise of the new tree", 0.0, 0.5, noise, 0.01, key="deal-noise")
        st.text_input("Seed", placeholder="Random", key="seed")
        st.checkbox("Uneven shape", not view.tree.is_complete_binary, key="uneven")
        show_refusal(session)
        st.form_submit_button("Deal a tree", type="primary", on_click=deal)


def _hide_menu(session: ExploreSession) -> None:
    st.caption("Let the class predict first.")
    for name, label in ("posteriors", "Show the posteriors"), ("verdict", "Show the verdict"):
        st.toggle(label, **bound_switch(session, name))


def _truth_controls(session: ExploreSession) -> None:
    recipe = session.state.recipe
    if recipe.prize is None:
        return
    st.toggle("Reveal the truth", **bound_switch(session, "truth"))
    st.button(
        "New errors" if isinstance(recipe.source, Dealt) else "Corrupt it",
        help="Keep the prize and draw its labels' errors afresh.",
        on_click=lambda: session.do(events.corrupt, new_seed()),
    )
    if isinstance(recipe.source, Dealt):
        binding = bound(
            "true-noise", recipe.source.noise, lambda p: session.do(events.set_true_noise, p)
        )
        inline_slider("True noise", 0.0, 0.5, 0.01, binding)
