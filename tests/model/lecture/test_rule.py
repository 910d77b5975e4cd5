from collections import defaultdict
from fractions import Fraction
from math import prod

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.model.noise import read_number

tenths = st.integers(0, 10).map(lambda tenth: Fraction(tenth, 10))
tables = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.lists(tenths, min_size=width, max_size=width), min_size=1, max_size=6)
)
TEST = {"ill": 1, "well": 999}, {"ill": 0.99, "well": 0.05}


@given(tables, st.sampled_from([float, Fraction, str]))
def test_against_fractions_with_every_tie_exact(table, kind):
    joint = list(map(prod, zip(*table, strict=True)))
    assume(any(joint))
    prior, *seen = (dict(enumerate(map(kind, row))) for row in table)
    found = nv.posterior(prior, *(dict(reversed(each.items())) for each in seen))
    assert list(found) == list(prior)
    assert list(found.values()) == pytest.approx([float(each / sum(joint)) for each in joint])
    assert all((found[a] == found[b]) == (joint[a] == joint[b]) for a in found for b in found)


def test_check_values():
    assert nv.posterior(*TEST)["ill"] == pytest.approx(11 / 566)
    assert nv.posterior(*TEST, TEST[1])["ill"] == pytest.approx(0.2818, abs=5e-5)
    taxis = nv.posterior({"blue": "15%", "green": "85%"}, {"blue": 0.8, "green": 0.2})
    assert taxis["blue"] == pytest.approx(12 / 29)
    assert nv.posterior({"a": 1, "b": 3}) == pytest.approx({"a": 0.25, "b": 0.75})
    assert nv.posterior({"a": 1, "b": 3}, {"a": True, "b": False}) == {"a": 1, "b": 0}


def test_thousands_of_observations_neither_underflow_nor_break_a_tie():
    heads = {"low": 0.3, "high": 0.7, "never": 0.01}
    tails = {name: round(1 - chance, 2) for name, chance in heads.items()}
    seen = [dict(each) for each in [heads] * 3000 + [tails] * 3000]
    assert nv.posterior(dict.fromkeys(heads, 1), *seen) == {"low": 0.5, "high": 0.5, "never": 0}
    tiny = {"a": Fraction(1, 10**330), "b": Fraction(3, 10**330)}
    assert nv.posterior({"a": 1, "b": 1}, tiny)["a"] == pytest.approx(0.25)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((TEST[0], {"Ill": 0.99, "well": 0.05}), "lacks “ill” and has “Ill”"),
        ((TEST[0], defaultdict(float, ill=0.99)), "lacks “well”"),
        ((TEST[0], {**TEST[1], "dead": 0}), "has “dead”"),
        ((TEST[0], [TEST[1], TEST[1]]), "separate arguments"),
        ((TEST[0], {"ill": -0.1, "well": 0.05}), "likelihood of “ill” must be a number"),
        ((TEST[0], {"ill": np.nan, "well": 0.05}), "must be a number"),
        ((TEST[0], {"ill": np.inf, "well": 0.05}), "must be a number"),
        (({"ill": 0, "well": 1}, {"ill": 1, "well": 0}), "No hypothesis"),
        (({},), "must be a dict"),
    ],
)
def test_bad_requests_are_named(arguments, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.posterior(*arguments)


@pytest.mark.parametrize(
    "typed", ["1 in 1,000", "1 in 1000", "1 IN 1.000", "2 out of 2 000", "1 in a thousand", "0.1%"]
)
def test_one_in_a_thousand_as_people_type_it(typed):
    assert read_number(typed, "It") == Fraction(1, 1000)


@pytest.mark.parametrize("typed", ["1 in 0", "1 in", "1 in a", "1 in 2.5", "1 in 1,00", "in 5"])
def test_what_only_looks_like_one_in_so_many_is_refused(typed):
    with pytest.raises(nv.InputError):
        read_number(typed, "It")
