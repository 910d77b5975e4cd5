"""A study on a page: its settings, progress, chart, method and numbers."""

from collections.abc import Sequence
from time import perf_counter
from typing import Any, NamedTuple

import streamlit as st

from noisyviz.figures.rates import Axes, rates_chart
from noisyviz.formats.points import Point, points_csv
from noisyviz.screens.strategies.studies import Job
from noisyviz.ui.charts import show_chart

QUICK_SECONDS = 0.1


class Settings(NamedTuple):
    depth: int = 4
    noise: float = 0.25
    games: int = 20_000


OFFERED: dict[str, tuple[str, Sequence[float]]] = {
    "depth": ("Depth", range(2, 7)),
    "noise": ("True noise", (0.1, 0.2, 0.25, 0.3, 0.4)),
    "games": ("Games simulated", (5_000, 20_000, 100_000)),
}


def ask(question: str, *settings: str) -> Settings:
    """A question, beside the settings that its answer depends on."""
    chosen: dict[str, Any] = {}
    with st.container(
        horizontal=True, vertical_alignment="bottom", horizontal_alignment="distribute"
    ):
        st.subheader(question, anchor=False, width="content")
        with st.container(horizontal=True, width="content", gap="xsmall"):
            for name in settings:
                label, options = OFFERED[name]
                chosen[name] = st.segmented_control(
                    label,
                    options,
                    default=getattr(Settings(), name),
                    required=True,
                    key=name,
                    size="small",
                    bind="query-params",
                    persist_state="session",
                )
    return Settings(**chosen)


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
