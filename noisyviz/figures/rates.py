"""Charts of win rates. A filled mark is exact; a hollow one is simulated, ± two standard errors."""

from numbers import Real

from noisyviz.figures.scales import scale
from noisyviz.figures.theme import DASHES, Spec, themed
from noisyviz.formats.points import Axes, Point
from noisyviz.model.errors import InputError, as_list
from noisyviz.model.estimate import Estimate
from noisyviz.model.strategies.calibration import Group
from noisyviz.stage.palette import PALETTE, SERIES

SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down", "pentagon")
MOST_POINTS = 10**6


def rates_chart(points: list[Point], axes: Axes, dark: bool = False) -> Spec:
    points, traces = as_list(points, "points", MOST_POINTS), list[Spec]()
    if not isinstance(axes, Axes) or not all(map(_is_a_point, points)):
        raise InputError("Give a list of Point(series, x, win_rate(...)), and then Axes(x, y).")
    if axes.diagonal:
        traces.append(_guide([0, 100], [0, 100], dark) | {"showlegend": False})
    for index, name in enumerate(dict.fromkeys(point.series for point in points)):
        series = [point for point in points if point.series == name]
        traces.append(_trace(str(name), series, index, axes, dark))
    xs = [x for trace in traces for x in trace["x"]]
    if axes.goal and xs:
        goal = _guide([min(xs), max(xs)], [float(axes.goal)] * 2, dark, dash="dash")
        traces.append(goal | {"name": "Wanted"})
    ys = [y for trace in traces for y in _heights(trace)]
    layout = {
        "xaxis": scale(axes.x, xs, "%" if axes.diagonal else "", axes.log_x),
        "yaxis": scale(axes.y, ys, axes.y_suffix, axes.log_y),
        "showlegend": True,
    }
    return themed(traces, layout, dark)


def confidence_chart(groups: list[Group], dark: bool = False) -> Spec:
    points = [Point("You", group.claimed, group.happened) for group in groups]
    chart = rates_chart(points, Axes("You said", "You won", diagonal=True), dark)
    labels = [f"  {round(each.happened.value * each.count)} of {each.count}" for each in groups]
    marks = chart["data"][1]
    marks |= {"mode": "markers+text", "text": labels, "textposition": "top left"}
    marks["marker"]["size"] = 12
    del marks["error_y"]
    with_room_for_labels = scale("You won", [0, 110], "%")
    chart["layout"] |= {"showlegend": False, "height": 240, "yaxis": with_room_for_labels}
    return chart


def _is_a_point(point: object) -> bool:
    return isinstance(point, Point) and isinstance(point.x, Real) and isinstance(point.y, Estimate)


def _guide(xs: list[float], ys: list[float], dark: bool, dash: str = "solid") -> Spec:
    line = {"color": PALETTE["muted"].on(dark), "width": 1, "dash": dash}
    return {"type": "scatter", "x": xs, "y": ys, "mode": "lines", "line": line, "hoverinfo": "skip"}


def _heights(trace: Spec) -> list[float]:
    """Of its points, and of the ends of their error bars."""
    bars = zip(trace["y"], trace.get("error_y", {}).get("array", []), strict=False)
    return [*trace["y"], *(y + side * error for y, error in bars if error for side in (-1, 1))]


def _trace(name: str, series: list[Point], index: int, axes: Axes, dark: bool) -> Spec:
    x_scale, y_scale = 100 if axes.diagonal else 1, 1 if axes.log_y else 100
    # When the colours run out, they come round again with other dashes and marks.
    colour, style = (
        SERIES[index % len(SERIES)].on(dark),
        (index + index // len(SERIES)) % len(DASHES),
    )
    rates = [point.y for point in series]
    errors = [2 * y_scale * float(rate.standard_error) or None for rate in rates]
    return {
        "type": "scatter",
        "name": name,
        "x": [x_scale * float(point.x) for point in series],
        "y": [y_scale * float(rate.value) for rate in rates],
        "mode": "lines+markers",
        "line": {"color": colour, "dash": DASHES[style], "width": 2},
        "marker": {
            "size": 8 if len(series) < 25 else 6,
            "symbol": [SYMBOLS[style] + ("" if rate.is_exact else "-open") for rate in rates],
        },
        "error_y": {"array": errors, "thickness": 1, "width": 2},
        "text": [f"± {error:.2g}, simulated" if error else "exact" for error in errors],
        "hovertemplate": "%{x:.3~g}: %{y:.4~g} %{text}",
    }
