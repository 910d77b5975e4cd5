import numpy as np
import pytest

import noisyviz as nv
from noisyviz.model.estimate import mean_of, pooled
from noisyviz.screens.strategies import studies
from noisyviz.screens.strategies.ahead import opening_work, take_up, work_ahead
from noisyviz.screens.strategies.robots import choices
from tests.screens.tab import Tab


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


def test_short_runs_pool_to_one_long_run():
    runs = [np.zeros(5), np.array([0, 1, 0.5]), np.ones(4)]
    assert pooled([mean_of([run]) for run in runs]) == mean_of([np.concatenate(runs)])


def test_every_game_asked_for_is_played_and_none_twice():
    few, many = (points(studies.wins_against_noise(1, 4, games))[30] for games in (5000, 12_000))
    assert many.y.sums[0] == 12_000
    assert points(studies.wins_against_noise(1, 4, 10_000))[30].y.value != few.y.value


def test_answers_taken_up_are_shown_with_no_work(monkeypatch):
    def charts():
        questions = Tab("strategies").find("Question").options
        return [Tab("strategies", {"question": each}).charts() for each in questions]

    points(studies.honesty(2, 0.1, 5000))
    answers, worked_out = work_ahead(), charts()
    studies.ANSWERS.clear()
    take_up(answers)
    assert len(studies.ANSWERS) == len(list(opening_work()))
    for part in "_wins", "_looking", "_cost", "_deep_exactly", "_population", "_honesty":
        monkeypatch.setattr(studies, part, lambda *_: pytest.fail("It was worked out again."))
    assert charts() == worked_out


def test_the_robots_choose_as_their_rules_say():
    for seed in range(60):
        dealt = nv.deal(4, 0.2, seed)
        near, far, bayes = choices(dealt, 0.2)
        assert bayes in nv.best_branches(dealt.view, 0.2)
        for side, level in (near, 1), (far, 4):
            halves = dealt.view.labels[dealt.view.tree.levels[level]].reshape(2, -1).max(axis=1)
            assert halves[side] == halves.max()
