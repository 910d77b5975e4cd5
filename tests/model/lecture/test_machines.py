from fractions import Fraction
from math import prod

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.model.lecture.machines import checked_machines, play_machine
from tests import oracle

tenths = st.integers(0, 10).map(lambda tenth: Fraction(tenth, 10))


@given(st.lists(st.tuples(tenths, tenths), min_size=1, max_size=5), st.text("WL", max_size=12))
def test_against_bayes_one_pull_at_a_time(machines, outcomes):
    rates, prior = zip(*machines, strict=True)
    weights = [w * prod(r if each == "W" else 1 - r for each in outcomes) for r, w in machines]
    assume(any(weights))
    expected = [float(weight / sum(weights)) for weight in weights]
    assert nv.machine_posterior(rates, outcomes, prior) == pytest.approx(expected)
    counts = outcomes.count("W"), outcomes.count("L")
    assert checked_machines(rates, prior).most_likely(*counts) == oracle.best(weights)


def test_the_published_example():
    found = nv.machine_posterior([0.5, 0.6, 0.9], "w", prior=[0.4, 0.4, 0.2])
    assert found == pytest.approx([0.3226, 0.3871, 0.2903], abs=5e-5)


def test_a_million_pulls_with_mirrored_machines():
    assert nv.machine_posterior([0.4, 0.6, 1], "WL" * 500_000 + "W") == pytest.approx([0.4, 0.6, 0])
    assert checked_machines([0.4, 0.6, 0.6, 0.1]).most_likely(500_000, 500_000) == (0, 1, 2)


def test_a_long_streak_tends_to_the_best_possible_machines():
    machines = checked_machines([0.5, 0.9, 0.9, 1], prior=[1, 1, 3, 0])
    assert machines.after_endless_wins() == pytest.approx([0, 0.25, 0.75, 0])
    assert machines.posterior(10_000, 0) == pytest.approx([0, 0.25, 0.75, 0])


def test_the_hidden_machine_fits_the_typed_outcomes_and_its_pulls_only_grow():
    machines = checked_machines([0, 0.7, 1])
    assert {play_machine(machines, "WL", 0, seed)[0] for seed in range(30)} == {1}
    few, many = (play_machine(machines, "WL", pulls, 1)[1] for pulls in (10, 10_000))
    assert many[:12].tolist() == few.tolist()
    assert many.mean() == pytest.approx(0.7, abs=0.02)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([0, 1], "WL"), "No machine with a prior above 0 can give"),
        (([0.5], "WXL"), "character 2 is “X”"),
        (([0.5, 2], "W"), "A win rate must be"),
        (([0.5, 0.6], "W", [1]), "2 win rates and 1 prior"),
        (([0.5, 0.6], "W", [0, 0]), "not all 0"),
        (([0.5, 0.6], "W", [1, float("nan")]), "must be a number"),
        (([], "W"), "from 1 to"),
        ((0.5, "W"), "as a list"),
        (([0.5, 0.6], "W", {0: 0.9, 1: 0.1}), "as a list"),
        (({0.5, 0.6}, "W"), "as a list"),
    ],
)
def test_bad_requests_are_named(arguments, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.machine_posterior(*arguments)
