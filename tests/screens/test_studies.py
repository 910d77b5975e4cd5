import pytest

from noisyviz.screens.strategies import studies


def points(jobs):
    return [point for job in jobs for point in job()]


def test_only_the_right_p_is_calibrated():
    misses = {}
    for point in points(studies.honesty(4, 0.25, 40_000)):
        errors = abs(point.y.value - point.x) / point.y.standard_error
        misses[point.series] = max(errors, misses.get(point.series, 0))
    right, too_low, too_high = misses.values()
    assert right < 4 < 10 < min(too_low, too_high)


def test_the_costs_are_small_and_never_negative():
    for jobs in studies.cost_of_wrong_noise(4, 20_000), studies.cost_of_b2(4, 20_000):
        costs = [point.y.value for point in points(jobs) if point.series != "Assumes 0.4"]
        assert min(costs) >= -1e-12
        assert max(costs) == pytest.approx(0.001, abs=0.0004)


def test_to_depth_3_every_point_is_exact():
    jobs = studies.wins_against_noise(1, 2, 1) + studies.cost_of_b2(3, 1)
    assert all(point.y.is_exact for point in points(jobs))
