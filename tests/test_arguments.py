"""Every public function gives the right answer or an InputError, whatever it is handed."""

from decimal import Decimal
from fractions import Fraction
from inspect import isclass
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import noisyviz as nv
from noisyviz import figures

TEXT = "0/01/0100/00010000"
VIEW, TREE = nv.parse_view(TEXT), nv.Tree([2])
POINTS = [figures.Point(str(series), 1, nv.Estimate(0.5)) for series in range(8)]
ON_A_VIEW = {"view": VIEW}
AT_A_NOISE = {"view": VIEW, "p": 0.158}
CALLS = {
    **dict.fromkeys([nv.algorithm_a1, nv.algorithm_a2, nv.algorithm_b2, nv.theorem_4], AT_A_NOISE),
    **dict.fromkeys([nv.best_branches, nv.best_leaves], AT_A_NOISE | {"stickiness": 0}),
    **dict.fromkeys([nv.branch_posterior, nv.leaf_posterior], AT_A_NOISE | {"stickiness": 0}),
    nv.leaf_wins: AT_A_NOISE | {"prior": 0.5, "players": 2},
    **dict.fromkeys([figures.leaf_chart, figures.noise_chart, figures.q_chart], AT_A_NOISE),
    **dict.fromkeys([nv.algorithm_b1, nv.flips, nv.leaf_flips, nv.q_polynomial], ON_A_VIEW),
    **dict.fromkeys([nv.format_view, nv.to_networkx, nv.noise_posterior], ON_A_VIEW),
    figures.branch_chart: ON_A_VIEW,
    figures.rates_chart: {"points": POINTS, "axes": figures.Axes("x", "y")},
    nv.Tree: {"child_counts": [2, [0, 2]]},
    nv.View: {"tree": TREE, "labels": [1, 1, 0], "noises": {1: 0.1}, "priors": {1: 2}, "names": {}},
    nv.construct: {"flips": None, "at": [0.1], "polynomial": None},
    nv.deal: {"depth": 2, "p": 0.158, "seed": 3, "prize": (0, 1), "stickiness": 0},
    nv.deal_flipping: {"depth": 4, "p": 0.158, "seed": 3},
    nv.from_networkx: {"graph": nv.to_networkx(VIEW)},
    nv.load_view: {"path": "tree.txt"},
    nv.save_view: {"view": VIEW, "path": "tree.txt"},
    nv.save_picture: {"view": VIEW, "path": "tree.svg", "p": 0.158, "prize": (0, 1, 1)},
    nv.parse_view: {"text": TEXT, "max_depth": 3},
    nv.machine_posterior: {"rates": [0.5, 0.6], "outcomes": "W", "prior": [9, 1]},
    nv.posterior: {"prior": {"ill": 1, "well": 999}},
    nv.majority_error: {"n": 3, "p": 0.158},
    nv.repetitions_needed: {"p": 0.158, "error": 0.01},
    nv.repetitions_by_chebyshev: {"p": 0.158, "error": 0.01},
    nv.uneven_tree: {"depth": 2, "seed": 3},
    nv.win_rate: {"strategy": "bayes", "game": 1, "depth": 2, "p": 0.158}
    | {"lookahead": None, "assumed_p": None, "games": None, "seed": 0}
    | {"stickiness": 0, "assumed_stickiness": None},
}
# None of these is a sensible value for any argument.
NONSENSE = [
    *(-2, float("nan"), float("inf"), 1j, True, b"01", "", "left", "\0", object(), print, len),
    *([None], ["L", "R"], [[1, [2]], 3], (0.5, "x"), {"a": 1}, {(0,): 1, (0, 1): 1}, {0.5, 0.6}),
    *(np.array([[0.1, 0.2]]), np.array(-2), np.poly1d([1, -3, 2]), nx.Graph(), Path("gone/x.csv")),
    nv.deal(2, 0.1, 1),
]


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tree.txt").write_text(TEXT)


def test_every_public_function_is_tried():
    public = {getattr(module, name) for module in (nv, figures) for name in module.__all__}
    assert {each for each in public if callable(each) and not isclass(each)} <= {*CALLS}


@pytest.mark.parametrize("function", CALLS)
def test_nonsense_is_refused(function):
    function(**CALLS[function])
    for name in CALLS[function]:
        for value in [*NONSENSE, *[TEXT] * (name in {"view", "tree", "graph"})]:
            if name == "outcomes" and isinstance(value, str) and not value:
                continue  # No pulls yet.
            if function is nv.posterior and isinstance(value, dict) and value:
                continue  # Anything can name a hypothesis.
            with pytest.raises(nv.InputError):  # noqa: PT012
                function(**CALLS[function] | {name: value})
                pytest.fail(f"{name}={value!r} was accepted")


@pytest.mark.parametrize("function", [each for each in CALLS if "p" in CALLS[each]])
def test_p_may_be_any_kind_of_number(function):
    expected = function(**CALLS[function])
    for p in (
        *(Fraction(np.int64(158), 1000), Decimal("0.158"), np.float32(0.158), np.array(0.158)),
        *("0.158", " 15.8 %", "79/500"),
    ):
        found = function(**CALLS[function] | {"p": p})
        assert np.array_equal(found, expected) if np.ndim(expected) else found == expected


def test_numpys_integers_in_a_fraction_do_not_overflow():
    deep, p = nv.deal(10, 0.2, 1).view, Fraction(np.int64(158), 1000)
    assert nv.branch_posterior(deep, p).tolist() == nv.branch_posterior(deep, 0.158).tolist()
    assert type(nv.View(TREE, [1, 1, 0], {1: p}).noises[1].numerator) is int


def test_a_percentage_among_priors_is_a_share():
    view = nv.View(nv.Tree([3]), [nv.UNOBSERVED] * 4, priors={1: "80%"})
    assert nv.leaf_posterior(view, 0.25) == pytest.approx([0.8, 0.1, 0.1])
