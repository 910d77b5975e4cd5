from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.model.flips.decision_map import decision_map
from noisyviz.model.paper.q_polynomial import phi_polynomials
from noisyviz.model.paper.swings import swing
from tests import oracle


def recounted_q(text):
    """Theorem 8, straight from the labels."""
    labels, q = oracle.from_text(text), {}
    for leaf in oracle.leaves(labels):
        ones = sum(labels[leaf[:steps]] for steps in range(1, len(leaf) + 1))
        q[ones] = q.get(ones, 0) + (-1) ** leaf[0]
    return {power: count for power, count in q.items() if count}


def through_one(coefficients):
    return [-sum(coefficients), *coefficients]


@given(st.lists(st.integers(-20, 20), max_size=6).map(through_one))
def test_theorem_14_recounted_from_the_labels(polynomial):
    view = nv.construct(polynomial=polynomial)
    wanted = {power: count for power, count in enumerate(polynomial) if count}
    assert recounted_q(nv.format_view(view)) == wanted
    left_half = nv.leaf_posterior(view, 0.3).reshape(2, -1)[0]
    assert left_half.sum() == pytest.approx(nv.branch_posterior(view, 0.3)[0])


@given(st.lists(st.integers(-(10**19), 10**19), min_size=1, max_size=21).filter(lambda c: c[-1]))
def test_theorem_14_at_any_depth(coefficients):
    polynomial = through_one(coefficients)
    assert nv.q_polynomial(nv.construct(polynomial=polynomial)) == tuple(polynomial)


@pytest.mark.parametrize(
    ("count", "depth"), [(0, 1), (1, 3), (2, 6), (3, 8), (4, 11), (5, 14), (10, 31), (20, 73)]
)
def test_corollary_15(count, depth):
    view = nv.construct(flips=count)
    assert view.depth == depth
    assert nv.flips(view) == pytest.approx([1 / (1 + c**0.5) for c in range(count + 1, 1, -1)])


@pytest.mark.parametrize(("count", "least"), [(1, 1e-2), (5, 7e-6), (10, 1e-9), (20, 3e-17)])
def test_the_smallest_swings(count, least):
    view = nv.construct(flips=count)
    smallest = min(swing(*phi_polynomials(view), band) for band in decision_map(view).bands)
    assert float(f"{float(smallest):.0e}") == least


places = st.fractions(Fraction(1, 1000), Fraction(499, 1000), max_denominator=1000)


@given(st.lists(places, min_size=1, max_size=6, unique=True))
def test_requested_flips_are_met_exactly(wanted):
    view = nv.construct(at=wanted)
    assert nv.flips(view) == tuple(map(float, sorted(wanted)))
    hair = Fraction(1, 10**40)
    for p in wanted:
        before, at, after = (nv.best_branches(view, p + shift) for shift in (-hair, 0, hair))
        assert (at, {before, after}) == ((0, 1), {(0,), (1,)})


def test_places_may_be_decimals_fractions_or_percentages():
    assert nv.flips(nv.construct(at=[0.1, "1/3", "0.2", "45%"])) == (0.1, 0.2, 1 / 3, 0.45)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({}, "exactly one"),
        ({"flips": 1, "at": [0.1]}, "exactly one"),
        ({"flips": 21}, "from 0 to 20"),
        ({"at": [0.5]}, "strictly between"),
        ({"at": [0.25, "1/4"]}, "twice"),
        ({"at": ["1/0"]}, "must be a number"),
        ({"at": 0.3}, "as a list"),
        ({"at": [0.1] * 7}, "from 1 to 6"),
        ({"at": [1e-300]}, "limit is 400"),
        ({"polynomial": [1, 1]}, "constant term of -1 would do"),
        ({"polynomial": [0.5, -0.5]}, "whole numbers"),
        ({"polynomial": [10**21, -(10**21)]}, "at most 21 digits"),
        ({"polynomial": range(10**12)}, "from 1 to 22"),
    ],
)
def test_impossible_requests_are_named(request_, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.construct(**request_)


def test_listing_a_very_deep_tree_is_refused():
    with pytest.raises(nv.InputError, match="depth 73, and listing its nodes is limited"):
        nv.leaf_posterior(nv.construct(flips=20), 0.1)
