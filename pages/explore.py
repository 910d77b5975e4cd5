"""Explore: draw or deal a noisy tree, drag p, and watch the decision flip."""

import streamlit as st

from noisyviz.formats.levels import format_view
from noisyviz.formats.link import TOO_LARGE
from noisyviz.ui.explore import working
from noisyviz.ui.explore.controls import bound_switch, controls
from noisyviz.ui.explore.picture import explore_scene
from noisyviz.ui.explore.session import explore_session
from noisyviz.ui.messages import show_problem
from noisyviz.ui.table import show_table

session = explore_session()
screen, view = session.state.screen, session.state.recipe.view

# The stage is what the user is waiting for, so it is sent before what stands above it.
above = st.container(gap="xsmall")
session.stage.show(explore_scene(session.state))

with above:
    st.markdown(
        "**One leaf hides a prize.** Ones should mark its path, but any label may be wrong. "
        "Drag the noise and watch the best side, or click a node to change it."
    )
    controls(session)
    for problem in session.link_problems:
        show_problem(problem)
    if session.link.get("view") == TOO_LARGE and not session.link_problems:
        with st.container(horizontal=True, vertical_alignment="center"):
            show_problem("This tree is too large for a link, so a reload will lose it.")
            st.download_button(
                "Save its level text", lambda: format_view(view), "view.txt", on_click="ignore"
            )

if screen.posteriors and screen.verdict:
    with st.expander("Show the working", key="working", on_change=bound_switch(session, "working")):
        if screen.working:
            words, table = st.columns([4, 5], gap="medium")
            words.markdown(working.frequency_sentence(view, screen.p))
            words.markdown(working.formulas(view, screen.p))
            with table:
                show_table("Each leaf's posterior", working.leaf_table(view, screen.p))

    with st.expander(
        "Zoomable chart of q against c",
        key="chart",
        on_change=bound_switch(session, "chart"),
    ):
        if screen.chart:
            # Plotly is slow to import, and most visits never open this.
            from noisyviz.figures.q_chart import q_chart

            figure = q_chart(view, screen.p, dark=st.context.theme.type == "dark")
            st.plotly_chart(figure, config={"displaylogo": False, "displayModeBar": True})
