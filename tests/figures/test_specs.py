import json
import pickle
import subprocess
import sys
from fractions import Fraction
from inspect import signature

import numpy as np
import plotly.graph_objects as go
import pytest

import noisyviz as nv
from noisyviz import figures
from noisyviz.figures import Axes, Point
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.strategies.calibration import calibration
from noisyviz.stage.palette import PALETTE

POINTS = [
    Point("Bayes", np.int64(1), nv.Estimate(Fraction(1, 2))),
    Point("Bayes", Fraction(5, 2), nv.Estimate(np.float32(0.75), np.float32(0.01))),
]
CHARTS = [
    ("branch_chart", [FIGURE_4.view]),
    ("leaf_chart", [FIGURE_4.view, 0.25]),
    ("noise_chart", [FIGURE_4.view]),
    ("noise_chart", [FIGURE_4.view, Fraction(1, 3)]),
    ("q_chart", [FIGURE_4.view, 0.25]),
    ("rates_chart", [POINTS, Axes("x", "y", diagonal=True)]),
    ("rates_chart", [POINTS, Axes("x", "y", log_x=True, log_y=True, goal=Fraction(1, 100))]),
    ("confidence_chart", [calibration([(np.array([0.6, 0.9]), np.array([0.0, 1.0]))], bins=100)]),
]


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize(("name", "arguments"), CHARTS)
def test_a_spec_is_themed_json_that_needs_none_of_plotlys_help(name, arguments, dark):
    spec = figures.spec(name, arguments, dark)
    assert json.loads(json.dumps(spec, allow_nan=False)) == spec
    assert spec["layout"]["height"] >= 240
    assert spec["layout"]["template"]["layout"]["paper_bgcolor"] == PALETTE["paper"].on(dark)
    # Plotly refuses an unknown name, and spells out a shorthand that plotly.js would ignore.
    assert go.Figure(spec).to_dict() == spec
    if name in figures.__all__:
        assert getattr(figures, name)(*arguments, dark=dark) == go.Figure(spec)


def test_a_public_chart_is_an_ordinary_function():
    described = signature(figures.leaf_chart)
    assert [*described.parameters, described.return_annotation] == [
        "view",
        "p",
        "dark",
        "go.Figure",
    ]
    assert pickle.loads(pickle.dumps(figures.leaf_chart)) is figures.leaf_chart


def test_a_point_needs_a_number_for_its_x():
    with pytest.raises(nv.InputError, match="list of Point"):
        figures.rates_chart([Point("Bayes", None, nv.Estimate(0.5))], Axes("x", "y"))


def test_specs_are_made_without_plotly():
    code = """
import pickle, sys
from noisyviz import figures
for name, arguments in pickle.load(sys.stdin.buffer):
    figures.spec(name, arguments, False)
print("plotly" in sys.modules, end="")
"""
    found = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(CHARTS))
    assert found == b"False"
