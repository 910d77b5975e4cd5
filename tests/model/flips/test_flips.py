from fractions import Fraction
from itertools import pairwise

import pytest
from flint import fmpz_poly
from hypothesis import given

import noisyviz as nv
from noisyviz.formats.gallery import GALLERY
from noisyviz.model.flips import decision_map as flips_module
from noisyviz.model.flips.decision_map import decision_map
from noisyviz.model.flips.roots import real_roots
from tests import oracle

VIEWS = {exhibit.name: exhibit.view for exhibit in GALLERY}

# q_T, the flips, and P(Left) at 0.1, 0.25 and 0.42.
CHECK_VALUES = {
    "Figure 4": ((-1, 3, 0, -3, 1), [0.381966011], [0.953227, 0.708018, 0.480413]),
    "Smallest flip": ((2, -3, 1), [0.414213562], [0.953502, 0.718750, 0.497221]),
    "Boldest flip": ((4, 2, -7, 1), [0.280102104], [0.911136, 0.562162, 0.387239]),
    "Two flips": (
        (8, 0, -5, -9, 7, -1),
        [0.308540663, 0.403508976],
        [0.088779, 0.419726, 0.488743],
    ),
    "A touch": ((-4, 8, -5, 1), [], [0.565591, 0.531451, 0.500034]),
    "Always tied": ((), [], [0.5, 0.5, 0.5]),
}


@pytest.mark.parametrize("name", CHECK_VALUES)
def test_check_values(name):
    view, (q, flips, lefts) = VIEWS[name], CHECK_VALUES[name]
    assert nv.q_polynomial(view) == q
    assert nv.flips(view) == pytest.approx(flips, abs=5e-10)
    found = [nv.branch_posterior(view, p)[0] for p in (0.1, 0.25, 0.42)]
    assert found == pytest.approx(lefts, abs=5e-7)


def test_the_big_swing_goes_from_near_certainty_to_a_quarter():
    lefts = [nv.branch_posterior(VIEWS["Big swing"], step / 100)[0] for step in range(51)]
    assert max(lefts) > 0.97
    assert min(lefts) == pytest.approx(0.25, abs=0.01)


def test_a_touch_is_a_tie_but_no_flip():
    decisions = decision_map(VIEWS["A touch"])
    (tie,) = decisions.ties
    assert (tie.p, tie.best, tie.is_flip) == (pytest.approx(2**0.5 - 1), (0, 1), False)
    assert [band.best for band in decisions.bands] == [(0,), (0,)]


def assert_bands_match_brute_force(labels):
    decisions = decision_map(oracle.to_view(labels))
    beside_ties = [tie.p + shift for tie in decisions.ties for shift in (-1e-13, 1e-13)]
    for p in [0.001, 0.07, 0.19, 0.27, 0.31, 0.37, 0.43, 0.47, 0.499, 0.5, *beside_ties]:
        expected = oracle.best(oracle.branch_posterior(labels, Fraction(repr(p))))
        assert decisions.best_at(p) == expected
    changes = [one.end for one, other in pairwise(decisions.bands) if one.best != other.best]
    assert list(nv.flips(oracle.to_view(labels))) == changes


@given(oracle.any_trees)
def test_bands_match_brute_force(labels):
    assert_bands_match_brute_force(labels)


@pytest.mark.parametrize("seed", range(0, 800, 100))
def test_bands_of_flipping_deals_match_brute_force(seed):
    view = nv.deal_flipping(4, 0.35, seed).view
    assert nv.flips(view)
    assert_bands_match_brute_force(oracle.from_text(nv.format_view(view)))


def test_a_crossing_between_losers_is_no_flip():
    # The weights are r², r and 4/r²: the last two cross while the first still leads.
    view = nv.View(nv.Tree([3, [1, 0, 4]]), [0, 1, 1, 0, 1, 0, 0, 0, 0])
    assert nv.flips(view) == pytest.approx([1 / (1 + 2**0.5)])
    assert decision_map(view).ties[0].best == (0, 2)


def test_a_rational_flip_is_the_float_that_one_would_type():
    assert nv.flips(nv.View(nv.Tree([2, [0, 4]]), [0, 1, 1, 0, 0, 0, 0])) == (0.2,)


def test_roots_closer_than_floating_point_are_kept_apart():
    scale = 10**60
    roots = real_roots(
        [fmpz_poly([-2, 0, 1]), fmpz_poly([-2 * scale - 1, 0, scale])], Fraction(-2), Fraction(2)
    )
    assert len(roots) == 4
    assert all(below.high < above.low for below, above in pairwise(roots))


def test_flips_past_the_limit_are_refused():
    with pytest.raises(nv.InputError, match="Exact flips are limited"):
        nv.flips(nv.View(nv.Tree([2] + [1] * 199), [1] + [1, 0] * 200))


def test_q_needs_a_complete_binary_tree():
    with pytest.raises(nv.InputError, match="complete binary"):
        nv.q_polynomial(nv.View(nv.Tree([2, [0, 2]]), [1, 1, 1, 1, 0]))


def test_roots_that_nearly_meet_are_given_up_on():
    x = fmpz_poly([0, 1])
    with pytest.raises(nv.InputError, match="too close together"):
        real_roots([x**100 - 2 * (2**20 * x - 1) ** 2], Fraction(0), Fraction(1, 2))


def test_branches_that_weigh_the_same_compete_as_one(monkeypatch):
    """Each is compared at every crossing, so a wide tree would otherwise take minutes."""
    nodes, compared = range(1, 3001), []
    monkeypatch.setattr(
        flips_module,
        "real_roots",
        lambda sums, *ends: real_roots([compared.append(s) or s for s in sums], *ends),
    )
    view = nv.View(
        nv.Tree([3000]), [1] * 3001, {n: 0.1 for n in nodes if n % 2}, {n: n % 6 + 1 for n in nodes}
    )
    # The best leaves weigh 6 × 9 at their own rate, and 5r at p.
    assert nv.flips(view) == (5 / 59,)
    assert decision_map(view).bands[0].best == tuple(n - 1 for n in nodes if n % 6 == 4)
    assert len(compared) < 50
