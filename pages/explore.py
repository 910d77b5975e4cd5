"""Explore: draw or deal a noisy tree, drag p, and watch the decision flip."""

import streamlit as st

from noisyviz.formats.levels import format_view
from noisyviz.formats.link import TOO_LARGE
from noisyviz.ui.charts import show_chart
from noisyviz.ui.explore import working
from noisyviz.ui.explore.controls import bound_switch, controls
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.messages import show_problem
from noisyviz.ui.table import show_table


def link_messages(session: ExploreSession) -> None:
    session.show_link_problems()
    if session.link.get("view") == TOO_LARGE and not session.link_problems:
        text = format_view(session.state.recipe.view)
        with st.container(horizontal=True, vertical_alignment="center"):
            show_problem("This tree is too large for a link, so a reload will lose it.")
            st.download_button("Save its level text", text, "view.txt", on_click="ignore")


def folded_sections(session: ExploreSession) -> None:
    screen, view = session.state.screen, session.state.recipe.view
    with st.expander("Show the working", key="working", on_change=bound_switch(session, "working")):
        if screen.working:
            words, table = st.columns([4, 5], gap="medium")
            words.markdown(working.frequency_sentence(view, screen.p))
            words.markdown(working.formulas(view, screen.p))
            with table:
                show_table("Each leaf's posterior", working.leaf_table(view, screen.p))

    title = "Zoomable chart of q against c"
    with st.expander(title, key="chart", on_change=bound_switch(session, "chart")):
        if screen.chart:
            # Plotly is slow to import, and most visits never open this.
            from noisyviz.figures.q_chart import q_chart

            show_chart(q_chart, view, screen.p, zoomable=True)


# As a fragment, so that a click does not redraw the navigation.
@st.fragment
def explore() -> None:
    session = ExploreSession.current()
    # The stage is what the user is waiting for, so it is sent before what stands above it.
    above = st.container(gap="xsmall")
    session.show_stage()
    with above:
        st.markdown(
            "**One leaf hides a prize.** Ones should mark its path, but any label may be wrong. "
            "Drag the noise, or click a node. New to this? Take the [ten-minute lesson](lesson)."
        )
        controls(session)
        link_messages(session)
    if session.state.screen.posteriors and session.state.screen.verdict:
        folded_sections(session)


explore()
