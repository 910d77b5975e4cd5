from fractions import Fraction
from itertools import product
from math import comb, erfc, lgamma, log, prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.model.flips.decision_map import decisions_among
from noisyviz.model.lecture.channel import bit_factors, send, simulated_error, wrong_and_right
from noisyviz.model.lecture.crossings import crossings
from noisyviz.model.lecture.rule import shares
from noisyviz.model.noise import HALF
from tests import oracle


@given(st.integers(1, 8), oracle.noises)
def test_majority_error_against_every_pattern_of_flips(n, p):
    total = 0
    for flips in product((0, 1), repeat=n):
        wrong = Fraction(1, 2) if 2 * sum(flips) == n else 2 * sum(flips) > n
        total += wrong * prod(p if flip else 1 - p for flip in flips)
    assert nv.majority_error(n, p) == pytest.approx(float(total))


@pytest.mark.parametrize("n", [29, 30, 31, 32, 301])
@pytest.mark.parametrize("p", ["0", "1e-9", "0.1", "0.49", "0.5", "0.6", "1"])
def test_majority_error_against_the_exact_sum(n, p):
    p = Fraction(p)
    chances = {k: comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)}
    total = sum(chance / (1 + (2 * k == n)) for k, chance in chances.items() if 2 * k >= n)
    assert nv.majority_error(n, p) == pytest.approx(float(total), rel=1e-12, abs=0)


@pytest.mark.parametrize("k", [10**4, 10**7, 10**9])
@pytest.mark.parametrize("deviations", [-1, 0, 1e-3, 1, 30])
def test_very_many_copies_against_scipy(k, deviations):
    betainc = pytest.importorskip("scipy.special").betainc
    p = 0.5 - deviations / (8 * k) ** 0.5
    assert nv.majority_error(2 * k, p) == pytest.approx(betainc(k, k, p), rel=1e-7, abs=0)


def test_the_most_copies_against_the_normal_limit():
    assert nv.majority_error(10**12, 0.499999) == pytest.approx(erfc(2**0.5) / 2, rel=1e-9)


@given(st.text("01", min_size=1, max_size=9), oracle.noises, oracle.noises)
def test_the_posterior_against_bayes(bits, p, prior):
    zero, one = (prod(1 - p if bit == sent else p for bit in bits) for sent in "01")
    expected = prior * one / (prior * one + (1 - prior) * zero)
    assert shares(bit_factors(bits, prior, [p]))[1, 0] == pytest.approx(float(expected))


@pytest.mark.parametrize("received", ["0", "10", "110", "0001", "1" * 7 + "0", "0" * 25])
def test_the_flip_of_a_bit_is_the_one_that_root_finding_gives(received):
    for prior in [Fraction(percent, 100) for percent in range(1, 100)]:
        weights = [{received.count("0"): 1 - prior}, {received.count("1"): prior}]
        found = crossings(bit_factors(received, prior, [HALF]), 1, *wrong_and_right(received), HALF)
        assert [float(p) for p in found if p < HALF] == pytest.approx(
            decisions_among(weights).flips, rel=1e-14
        )


def test_check_values():
    assert nv.majority_error(3, 0.1) == pytest.approx(0.028)
    assert nv.majority_error(2, 0.2) == pytest.approx(0.2)
    assert (nv.repetitions_needed(0.3, 0.01), nv.repetitions_by_chebyshev(0.3, 0.01)) == (31, 525)
    assert shares(bit_factors("110", Fraction(1, 10), [Fraction(1, 5)]))[1] == pytest.approx(4 / 13)


def test_a_goal_that_is_met_exactly_is_met():
    goals = [(0.1, 0.028), (0.1, 0.1), (0.2, 0.104), (0.1, 0.027999999999), (0, 1e-300)]
    assert [nv.repetitions_needed(*goal) for goal in goals] == [3, 1, 3, 5, 1]


@pytest.mark.parametrize("p", [0.01, 0.3, 0.499])
def test_the_smallest_error_against_a_sum_in_logarithms(p):
    def log_error(n):
        k = (n + 1) // 2
        first = (
            lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(p) + (n - k) * log(1 - p)
        )
        later = np.arange(k, min(n, k + 20_000))
        return first + log(1 + np.cumprod((n - later) / (later + 1) * p / (1 - p)).sum())

    n = nv.repetitions_needed(p, 1e-300)
    assert log_error(n) < log(1e-300) + 3e-6
    assert log_error(n - 2) > log(1e-300) - 3e-6


@pytest.mark.parametrize("n", [1, 4, 7])
def test_simulations_agree_with_the_exact_error(n):
    exact, simulated = nv.majority_error(n, 0.3), simulated_error(n, 0.3, 40_000, seed=1)
    assert abs(simulated.value - exact) < 4 * simulated.standard_error
    _, decoded = send(np.zeros(40_000, np.uint8), n, 0.3, seed=1)
    assert decoded.mean() == pytest.approx(exact, abs=0.01)


@pytest.mark.parametrize(
    ("p", "error", "cause"),
    [(0.5, 0.1, "coin tosses"), (0.1, 0, "at least 1e-300"), (0.4999999, 1e-9, "takes over")],
)
def test_hopeless_goals_are_named(p, error, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.repetitions_needed(p, error)
