"""Charts of win rates. A filled mark is exact; a hollow one is simulated, ± two standard errors."""

from numbers import Real

from noisyviz.figures.theme import DASHES, Spec, axis, themed
from noisyviz.formats.points import Axes, Point
from noisyviz.model.errors import InputError, as_list
from noisyviz.model.estimate import Estimate
from noisyviz.model.strategies.calibration import Group
from noisyviz.stage.palette import PALETTE, SERIES

SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down", "pentagon")
MOST_POINTS = 10**6


def rates_chart(points: list[Point], axes: Axes, dark: bool = False) -> Spec:
    points, traces = as_list(points, "points", MOST_POINTS), []
    if not isinstance(axes, Axes) or not all(map(_is_a_point, points)):
        raise InputError("Give a list of Point(series, x, win_rate(...)), and then Axes(x, y).")
    if axes.diagonal:
        line = {"color": PALETTE["muted"].on(dark), "width": 1}
        ends = {"type": "scatter", "x": [0, 100], "y": [0, 100], "mode": "lines"}
        traces.append(ends | {"line": line, "showlegend": False, "hoverinfo": "skip"})
    for index, name in enumerate(dict.fromkeys(point.series for point in points)):
        series = [point for point in points if point.series == name]
        traces.append(_trace(str(name), series, index % len(SERIES), axes, dark))
    layout: Spec = {
        "xaxis": axis(axes.x, ticksuffix="%" if axes.diagonal else ""),
        "yaxis": axis(axes.y, ticksuffix=axes.y_suffix),
        "showlegend": True,
    }
    if axes.log_x:
        layout["xaxis"] |= {"type": "log", "tickvals": [1, 2, 5, 10, 20, 50, 100, 200]}
    if axes.log_y:
        layout["yaxis"] |= {"type": "log", "exponentformat": "power", "minorloglabels": "complete"}
    if goal := axes.goal:
        across = {"type": "line", "xref": "paper", "x0": 0, "x1": 1}
        layout["shapes"] = [across | {"y0": float(goal), "y1": float(goal)}]
    return themed(traces, layout, dark)


def confidence_chart(groups: list[Group], dark: bool = False) -> Spec:
    points = [Point("You", group.claimed, group.happened) for group in groups]
    chart = rates_chart(points, Axes("You said", "You won", diagonal=True), dark)
    labels = [f"  {round(each.happened.value * each.count)} of {each.count}" for each in groups]
    marks = chart["data"][1]
    marks |= {"mode": "markers+text", "text": labels, "textposition": "top left"}
    marks["marker"]["size"] = 12
    del marks["error_y"]
    chart["layout"] |= {"showlegend": False, "height": 240}
    chart["layout"]["yaxis"]["range"] = [-8, 120]
    return chart


def _is_a_point(point: object) -> bool:
    return isinstance(point, Point) and isinstance(point.x, Real) and isinstance(point.y, Estimate)


def _trace(name: str, series: list[Point], index: int, axes: Axes, dark: bool) -> Spec:
    x_scale, y_scale = 100 if axes.diagonal else 1, 1 if axes.log_y else 100
    colour = SERIES[index].on(dark)
    rates = [point.y for point in series]
    errors = [2 * y_scale * float(rate.standard_error) or None for rate in rates]
    return {
        "type": "scatter",
        "name": name,
        "x": [x_scale * float(point.x) for point in series],
        "y": [y_scale * float(rate.value) for rate in rates],
        "mode": "lines+markers",
        "line": {"color": colour, "dash": DASHES[index], "width": 2},
        "marker": {
            "size": 8 if len(series) < 25 else 6,
            "symbol": [SYMBOLS[index] + ("" if rate.is_exact else "-open") for rate in rates],
        },
        "error_y": {"array": errors, "thickness": 1, "width": 2},
        "text": [f"± {error:.2g}, simulated" if error else "exact" for error in errors],
        "hovertemplate": "%{x:.3~g}: %{y:.4~g} %{text}",
    }
