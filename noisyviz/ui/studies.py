"""One study on a page: its progress, its chart, how it was computed, and its numbers."""

from time import perf_counter

import streamlit as st

from noisyviz.figures.rates import Axes, rates_chart
from noisyviz.formats.points import points_csv
from noisyviz.model.studies import Job, Point
from noisyviz.ui.charts import show_chart

QUICK_SECONDS = 0.1


def show_study(name: str, jobs: list[Job], axes: Axes, columns: tuple[str, str]) -> list[Point]:
    """`columns` names x and y in the CSV."""
    place, points, began = st.empty(), [], perf_counter()
    for done, job in enumerate(jobs):
        if perf_counter() - began > QUICK_SECONDS:
            place.progress(done / len(jobs), "Playing the games…")
        points += job()
    with place:
        show_chart(rates_chart, points, axes)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.text(_method(points), width="stretch")
        text = points_csv(points, *columns)
        st.download_button(
            "CSV",
            text,
            f"{name}.csv",
            key=name,
            on_click="ignore",
        )
    return points


def _method(points: list[Point]) -> str:
    exact = "Filled: exact."
    simulated = "Hollow: simulated, ± two standard errors."
    kinds = {point.y.is_exact for point in points}
    return " ".join(text for kind, text in ((True, exact), (False, simulated)) if kind in kinds)
