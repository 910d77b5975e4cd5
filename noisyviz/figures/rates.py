"""Charts of win rates. A filled mark is exact; a hollow one is simulated, ± two standard errors."""

import plotly.graph_objects as go

from noisyviz.formats.points import Axes, Point
from noisyviz.model.errors import InputError, as_list
from noisyviz.model.estimate import Estimate
from noisyviz.model.strategies.calibration import Group
from noisyviz.stage.palette import PALETTE, SERIES

SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down", "pentagon")
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "dot")
MOST_POINTS = 10**6


def rates_chart(points: list[Point], axes: Axes, dark: bool = False) -> go.Figure:
    points, traces = as_list(points, "points", MOST_POINTS), []
    if not isinstance(axes, Axes) or not all(map(_is_a_point, points)):
        raise InputError("Give a list of Point(series, x, win_rate(...)), and then Axes(x, y).")
    if axes.diagonal:
        line = {"color": PALETTE["muted"].on(dark), "width": 1}
        traces.append(
            go.Scatter(
                x=[0, 100], y=[0, 100], mode="lines", line=line, showlegend=False, hoverinfo="skip"
            )
        )
    for index, name in enumerate(dict.fromkeys(point.series for point in points)):
        series = [point for point in points if point.series == name]
        traces.append(_trace(name, series, index % len(SERIES), axes, dark))
    layout = {
        "xaxis": {"title": axes.x, "ticksuffix": "%" if axes.diagonal else ""},
        "yaxis": {"title": axes.y, "ticksuffix": axes.y_suffix},
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "x": 0, "font_size": 14},
        "showlegend": True,
        "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
        "height": 380,
        # Dragging would trap a finger that means to scroll the page.
        "dragmode": False,
    }
    figure = go.Figure(traces, layout)
    fonts = {"color": PALETTE["muted"].on(dark), "size": 14}
    figure.update_xaxes(tickfont=fonts, title_font=fonts)
    figure.update_yaxes(tickfont=fonts, title_font=fonts)
    if axes.log_y:
        figure.update_yaxes(type="log", exponentformat="power", minorloglabels="complete")
    if axes.goal:
        figure.add_hline(axes.goal, line={"color": fonts["color"], "dash": "dash", "width": 1})
    if axes.log_x:
        figure.update_xaxes(type="log", tickvals=[1, 2, 5, 10, 20, 50, 100, 200])
    return figure


def confidence_chart(groups: list[Group], dark: bool = False) -> go.Figure:
    points = [Point("You", group.claimed, group.happened) for group in groups]
    figure = rates_chart(points, Axes("You said", "You won", diagonal=True), dark)
    labels = [f"  {round(each.happened.value * each.count)} of {each.count}" for each in groups]
    figure.data[1].update(
        mode="markers+text", text=labels, textposition="top left", error_y=None, marker_size=12
    )
    return figure.update_layout(showlegend=False, height=240, yaxis_range=[-8, 120])


def _is_a_point(point: object) -> bool:
    return isinstance(point, Point) and isinstance(point.y, Estimate)


def _trace(name: str, series: list[Point], index: int, axes: Axes, dark: bool) -> go.Scatter:
    x_scale, y_scale = 100 if axes.diagonal else 1, 1 if axes.log_y else 100
    colour = SERIES[index].on(dark)
    rates = [point.y for point in series]
    errors = [2 * y_scale * rate.standard_error or None for rate in rates]
    return go.Scatter(
        name=name,
        x=[x_scale * point.x for point in series],
        y=[y_scale * rate.value for rate in rates],
        mode="lines+markers",
        line={"color": colour, "dash": DASHES[index], "width": 2},
        marker={
            "size": 8 if len(series) < 25 else 6,
            "symbol": [SYMBOLS[index] + ("" if rate.is_exact else "-open") for rate in rates],
        },
        error_y={"array": errors, "thickness": 1, "width": 2},
        text=[f"± {error:.2g}, simulated" if error else "exact" for error in errors],
        hovertemplate="%{x:.3~g}: %{y:.4~g} %{text}",
    )
