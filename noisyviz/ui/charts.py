"""Plotly figures on a page, in the visitor's theme."""

from collections.abc import Callable
from typing import TypeVarTuple

import streamlit as st

Arguments = TypeVarTuple("Arguments")


def show_chart(
    draw: Callable[[*Arguments, bool], object], *arguments: *Arguments, zoomable: bool = False
) -> None:
    """`draw` takes the arguments, then whether the theme is dark."""
    figure = draw(*arguments, st.context.theme.type == "dark")
    config = {"displaylogo": False, "displayModeBar": zoomable, "showTips": False}
    st.plotly_chart(figure, height="content", config=config)
