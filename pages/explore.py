"""Explore: draw or deal a noisy tree, drag p, and watch the decision flip."""

import streamlit as st

from noisyviz.formats.link import TOO_LARGE, write_link
from noisyviz.formats.recipe import Dealt
from noisyviz.ui.charts import show_chart
from noisyviz.ui.explore import working
from noisyviz.ui.explore.controls import bound_switch, controls, is_a_menu_open
from noisyviz.ui.explore.files import tree_download
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.messages import show_note, show_problem
from noisyviz.ui.table import show_table


def surroundings(session: ExploreSession) -> object:
    """What the rest of the page depends on. Folded away, it shows little of the state."""
    screen, recipe = session.state.screen, session.state.recipe
    is_unfolded = screen.working or screen.estimate or screen.chart or is_a_menu_open()
    if is_unfolded or session.link_problems or write_link(screen).get("view") == TOO_LARGE:
        return session.state
    return screen.truth, recipe.source, recipe.prize, recipe.view.is_plain, session.state.file_notes


def messages(session: ExploreSession) -> None:
    session.show_link_problems()
    if session.state.file_notes:
        show_note(session.state.file_notes)
    if session.link.get("view") == TOO_LARGE and not session.link_problems:
        with st.container(horizontal=True, vertical_alignment="center"):
            show_problem("This tree is too large for a link, so a reload will lose it.")
            tree_download("Save it as a file", session.state, ".json")


def folded_sections(session: ExploreSession) -> None:
    screen, view = session.state.screen, session.state.recipe.view
    with st.expander("Show the working", **bound_switch(session, "working", "expanded")):
        if screen.working:
            words, table = st.columns([4, 5], gap="medium")
            if view.is_plain:
                words.markdown(working.frequency_sentence(view, screen.p))
            words.markdown(
                working.formulas(view, screen.p)
                if view.is_plain
                else working.any_formulas(screen.p)
            )
            rows = working.leaf_table if view.is_plain else working.any_leaf_table
            with table:
                show_table("Each leaf's posterior", rows(view, screen.p))

    # Plotly is slow to import, and most visits never open these.
    title = "What the labels say about the noise"
    with st.expander(title, **bound_switch(session, "estimate", "expanded")):
        if screen.estimate:
            from noisyviz.figures import noise_chart

            source = screen.recipe.source
            true_noise = source.noise if isinstance(source, Dealt) else None
            st.markdown(working.noise_sentence(view, true_noise))
            show_chart(noise_chart, view, screen.p)

    if view.is_plain:
        title = "Zoomable chart of q against c"
        with st.expander(title, **bound_switch(session, "chart", "expanded")):
            if screen.chart:
                from noisyviz.figures import q_chart

                show_chart(q_chart, view, screen.p, zoomable=True)


# A click on the stage reruns this alone, unless it changes something around it.
@st.fragment
def stage(session: ExploreSession) -> None:
    def on_events() -> None:
        session.take_events()
        if surroundings(session) != shown:
            st.rerun("page")

    session.keep_up()
    shown = surroundings(session)
    session.show_stage(on_events)


@st.fragment(key="page")
def explore() -> None:
    session = ExploreSession.current()
    # The stage is what the user is waiting for, so it is sent before what stands above it.
    above = st.container(gap="xsmall")
    stage(session)
    with above:
        st.markdown(
            "**One leaf hides a prize.** Ones should mark its path, but any label may be wrong. "
            "Drag the noise, or click a node."
        )
        controls(session)
        messages(session)
    if session.state.screen.posteriors and session.state.screen.verdict:
        folded_sections(session)


explore()
