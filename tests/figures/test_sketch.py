from xml.etree import ElementTree

import pytest

import noisyviz as nv
from noisyviz import figures
from noisyviz.figures import Axes, Point
from noisyviz.figures.rates import SYMBOLS
from noisyviz.figures.sketch import sketch
from noisyviz.formats.gallery import FIGURE_4

POINTS = [
    Point("Bayes", 1, nv.Estimate(1)),
    Point("Bayes", 10, nv.Estimate(0.2, 0.001)),
    Point("Bayes", 100, nv.Estimate(0.4)),
]


def drawn(points, axes, dark=False):
    html = sketch(figures.spec("rates_chart", [points, axes], dark))
    return ElementTree.fromstring(f"<body>{html}</body>").find("div")


@pytest.mark.parametrize(
    ("axes", "labels"),
    [
        (Axes("x", "y", log_x=True), [("1", "100%"), ("10", "20%"), ("100", "40%")]),
        (Axes("x", "y", "", log_y=True, goal=0.01), [(None, "1"), (None, "0.2"), ("100", None)]),
    ],
)
def test_each_mark_stands_at_the_ticks_of_its_numbers(axes, labels):
    plot = drawn(POINTS, axes).find("svg")
    across = {text.text: text.get("x") for text in plot.findall("text[@y='100%']")}
    down = {text.text: text.get("y") for text in plot.findall("text[@text-anchor='end']")}
    marks = plot.findall("g/svg[@x]")
    for mark, (x, y) in zip(marks, labels, strict=True):
        assert not x or mark.get("x") == across[x]
        assert not y or mark.get("y") == down[y]
    assert [mark.get("fill") == "none" for mark in marks] == [False, True, False]
    corners = [f"{mark.get('x')},{mark.get('y')}".replace("%", "") for mark in marks]
    assert plot.find("g/svg/polyline").get("points").split() == corners


def test_one_sketch_serves_both_themes_and_every_kind_of_mark():
    points = [Point(symbol, 0.5, nv.Estimate(0.5)) for symbol in SYMBOLS]
    light, dark = (drawn(points, Axes("x", "y", diagonal=True), dark) for dark in (False, True))
    assert ElementTree.tostring(light) == ElementTree.tostring(dark)
    assert tuple(light.find("div").itertext()) == SYMBOLS


def test_names_are_shown_as_text():
    name = '"><img src="x"/>&'
    still = drawn([Point(name, 1, nv.Estimate(0.5))], Axes(name, name, y_suffix=name))
    assert still.find(".//img") is None
    assert list(still.itertext()).count(name) == 3


def test_any_chart_keeps_its_height():
    for chart in ("rates_chart", [POINTS, Axes("x", "y")]), ("noise_chart", [FIGURE_4.view]):
        spec = figures.spec(*chart, False)
        assert f'style="height: {spec["layout"]["height"]}px"' in sketch(spec)
