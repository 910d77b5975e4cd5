import math
import random
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import pairwise, product

import numpy as np
import pytest

import noisyviz as nv
from noisyviz.model.strategies.batch import every_view
from noisyviz.model.strategies.catalogue import STRATEGIES, named_strategy
from noisyviz.model.strategies.chess import bayes_goes_left, dealt_duels, shannon_goes_left
from noisyviz.model.strategies.exact_win_rates import threshold
from noisyviz.model.strategies.population_dynamics import bayes_by_depth
from noisyviz.model.strategies.win_rates import shortfall, simulated_win_rate
from noisyviz.model.trees.dealing import true_labels
from noisyviz.screens.strategies import studies
from tests import oracle

every_strategy = pytest.mark.parametrize("strategy", STRATEGIES, ids=lambda s: f"{s.game}-{s.name}")


@pytest.mark.parametrize(
    ("name", "game", "lookahead", "rates"),
    [
        ("bayes", 1, None, [0.98442050, 0.85912845]),
        ("best-path", 1, None, [0.98251490, 0.84680183]),
        ("shannon", 1, 1, [0.9, 0.75]),
        ("shannon", 1, 2, [0.86, 0.6875]),
        ("shannon", 1, 3, [0.7916, 0.60546875]),
        ("bayes", 2, None, [0.85913832, 0.54022378]),
        ("greedy", 2, None, [0.729, 0.421875]),
    ],
)
def test_check_values_at_depth_3(name, game, lookahead, rates):
    found = [nv.win_rate(name, game, 3, p, lookahead=lookahead) for p in (0.1, 0.25)]
    assert [each.value for each in found] == pytest.approx(rates, abs=5e-9)
    assert [each.standard_error for each in found] == [0, 0]


def test_check_values_of_b1_at_great_depth():
    rates = [nv.win_rate("bayes", 2, depth, 0.2).value for depth in (4, 20, 200)]
    assert rates == pytest.approx([0.611660, 0.439534, 0.364675], abs=5e-7)
    assert nv.win_rate("bayes", 2, 1000, 1e-9).value == pytest.approx(1)


@every_strategy
@pytest.mark.parametrize(("depth", "p"), [(1, 0.3), (2, 0), (2, 0.5), (2, 0.8), (2, 1), (3, 0.15)])
def test_exact_values_match_playing_every_prize_in_every_view(strategy, depth, p):
    batch, total = every_view(depth), 0
    moves = strategy(batch, Fraction(str(p)))
    for number, leaf in enumerate(batch.tree.leaf_paths()):
        wrong = (batch.labels != true_labels(batch.tree, leaf)[:, None]).sum(axis=0)
        wins = moves[leaf[0] if strategy.game == 1 else number]
        total += (wins * p**wrong * (1 - p) ** (batch.tree.size - wrong)).sum() / 2**depth
    exact = nv.win_rate(strategy.name, strategy.game, depth, p)
    assert (exact.value, exact.standard_error) == (pytest.approx(total), 0)
    assert exact.value <= nv.win_rate("bayes", strategy.game, depth, p).value + 1e-12


@every_strategy
def test_simulation_is_within_its_error_of_each_exact_value(strategy):
    for depth in 3, 6:
        exact = nv.win_rate(strategy.name, strategy.game, depth, 0.25, games=1)
        if depth == 3 or exact.is_exact:
            simulated = simulated_win_rate(strategy, depth, Fraction(1, 4), 40_001, seed=1)
            assert abs(simulated.value - exact.value) < 4 * simulated.standard_error < 0.011


def test_a_simulation_is_seeded_and_never_claims_to_be_exact():
    assert nv.win_rate("bayes", 1, 5, 0.2, games=999) == nv.win_rate("bayes", 1, 5, 0.2, games=999)
    assert nv.win_rate("best-path", 1, 5, 1e-9, games=100) == nv.Estimate(1, 0.01)


def test_looking_further_hurts_shannon_and_helps_bayes():
    for name, direction in ("shannon", -1), ("bayes", 1):
        rates = [nv.win_rate(name, 1, 5, 0.2, lookahead=ahead).value for ahead in range(1, 6)]
        assert all(direction * (far - near) > 0 for near, far in pairwise(rates))


def test_a_wrong_p_costs_little_and_the_pairing_shows_it():
    stubborn = named_strategy("bayes", 1, assumed_p=0.25)
    listed = shortfall(stubborn, 3, Fraction(45, 100), 1, seed=0)
    rates = [nv.win_rate("bayes", 1, 3, 0.45, assumed_p=p).value for p in (0.45, 0.25)]
    assert listed == nv.Estimate(pytest.approx(rates[0] - rates[1]))
    paired = shortfall(stubborn, 4, Fraction(42, 100), 50_000, seed=0)
    assert 10 * paired.standard_error < paired.value < 0.0015


def test_population_dynamics_agrees_with_whole_trees_and_levels_off():
    rates = bayes_by_depth(80, 0.3, 36_000, seed=1)
    for depth in 1, 3, 8:
        whole = nv.win_rate("bayes", 1, depth, 0.3, games=50_000)
        error = rates[depth - 1].standard_error + whole.standard_error
        assert rates[depth - 1].value == pytest.approx(whole.value, abs=3 * error)
    assert rates[-1].value == pytest.approx(0.843, abs=0.006)


@pytest.mark.parametrize("p", [0, 1e-7, 0.01, 0.25, 0.5, 0.9, 1])
def test_counting_ones_in_a_deep_tree_against_scipy(p):
    binom, nodes = pytest.importorskip("scipy.stats").binom, 2**14 - 1
    ones = np.arange(nodes + 1)
    winning = np.convolve(binom.pmf(ones[:15], 14, 1 - p), binom.pmf(ones[:-14], nodes - 14, p))
    expected = winning @ (binom.cdf(ones, nodes, p) - binom.pmf(ones, nodes, p) / 2)
    assert nv.win_rate("count-ones", 1, 14, p).value == pytest.approx(expected, abs=1e-12)


def test_the_threshold_parts_solvable_from_unsolvable():
    assert threshold() == pytest.approx(0.22272, abs=5e-6)
    assert nv.win_rate("bayes", 1, 200, 0.18, games=12_000).value > 0.999
    assert nv.win_rate("bayes", 2, 200, 0.3).value < 1e-6


def test_a_plain_function_is_a_strategy():
    def follow_the_left_child(view, p):
        return 1 - view.label((0,))

    assert nv.win_rate(follow_the_left_child, 1, 2, 0.2) == nv.Estimate(pytest.approx(0.8))
    assert nv.win_rate(
        lambda view, p: list(nv.best_leaves(view, p)), 2, 2, 0.2
    ).value == pytest.approx(nv.win_rate("bayes", 2, 2, 0.2).value)
    assert nv.win_rate(nv.best_branches, 1, 4, 0.2, games=500) == nv.win_rate(
        "bayes", 1, 4, 0.2, games=500
    )


@pytest.mark.parametrize(("game", "chances"), [(1, nv.branch_posterior), (2, nv.leaf_posterior)])
@pytest.mark.parametrize("spelled", [np.asarray, np.ndarray.tolist, np.flatnonzero])
def test_a_mask_marks_the_moves(game, chances, spelled):
    def choose(view, p):
        return spelled(chances(view, p) == chances(view, p).max())

    bayes = nv.win_rate("bayes", game, 2, 0.2).value
    assert nv.win_rate(choose, game, 2, 0.2).value == pytest.approx(bayes)
    assert game == 2 or round(bayes, 4) == 0.8806


@pytest.mark.parametrize("answer", [[1, 1], {0: 0.3, 1: 0.7}, [0.0, 1.0], [True], "L", [[0], []]])
def test_an_answer_that_is_not_plainly_moves_is_refused(answer):
    with pytest.raises(nv.InputError, match="must return"):
        nv.win_rate(lambda view, p: answer, 1, 2, 0.2)


@pytest.mark.parametrize("depth", [2, 3])
def test_an_exact_cost_is_zero_or_plainly_more(depth):
    jobs = studies.cost_of_wrong_noise(depth, 1) + studies.cost_of_b2(depth, 1)
    costs = [point.y.value for job in jobs for point in job()]
    assert all(cost == 0 or cost > 1e-12 for cost in costs)
    assert any(costs) == (depth == 3)


def test_a_function_that_tosses_coins_is_simulated():
    coin = random.Random(1)
    rate = nv.win_rate(lambda view, p: coin.randrange(2), 1, 1, 0.1, games=2000)
    assert abs(rate.value - 0.5) < 4 * rate.standard_error


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("greedy", 1, 3, 0.1), {}, "no strategy “greedy”. Use bayes, "),
        (("bayes", 3, 3, 0.1), {}, "game must be"),
        (("bayes", 1, 0, 0.1), {}, "depth must be"),
        (("shannon", 1, 3, 0.1), {"lookahead": 4}, "look-ahead must be a whole number from 1 to 3"),
        (("greedy", 2, 3, 0.1), {"assumed_p": 0.2}, "takes no assumed_p"),
        (("bayes", 1, 4, 0.1), {"games": 0}, "number of games"),
        (("best-path", 1, 17, 0.1), {}, "limited to depth 16"),
        ((lambda view, p: "Left", 1, 2, 0.1), {}, "from 0 to 1, .* not “Left”"),
        ((lambda view, p: (0, 1), 2, 2, 0.1), {}, "could be a path"),
        ((None, 1, 2, 0.1), {}, "Give a strategy's name"),
    ],
)
def test_bad_requests_are_named(arguments, options, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.win_rate(*arguments, **options)


UNEVEN = nv.Tree([3, [0, 2, 1], [2, 0, 0]])


def by_brute_force(choose, tree, p, s):
    """`choose` gives the moves that it likes, as paths, from a view's labels by path."""
    paths, total = [tree.path(node) for node in range(tree.size)], 0
    for errors in product((0, 1), repeat=tree.size):
        wrong = dict(zip(paths, errors, strict=True))
        afresh = {path: p if wrong[path] else 1 - p for path in paths}
        chance = afresh[()] * math.prod(
            s * (wrong[path] == wrong[path[:-1]]) + (1 - s) * afresh[path] for path in paths[1:]
        )
        for prize in tree.leaf_paths():
            moves = choose({path: wrong[path] ^ (prize[: len(path)] == path) for path in paths})
            total += chance * sum(prize[: len(move)] == move for move in moves) / len(moves)
    return total / len(tree.leaves)


@pytest.mark.parametrize("tree", [nv.Tree.binary(2), nv.Tree([3, [0, 2, 1]])])
@pytest.mark.parametrize("assumed", [0, Fraction(1, 2)])
def test_bayes_on_any_tree_with_sticky_errors(tree, assumed):
    p, s = Fraction(1, 4), Fraction(1, 2)

    def best(labels, length):
        totals = Counter()
        chances = oracle.sticky_posterior(oracle.Graded(labels), p, assumed)
        for leaf, chance in zip(oracle.leaves(labels), chances, strict=True):
            totals[leaf[:length]] += chance
        return [move for move in totals if totals[move] == max(totals.values())]

    for game, length in (1, 1), (2, None):
        expected = by_brute_force(partial(best, length=length), tree, p, s)
        found = nv.win_rate("bayes", game, tree, p, stickiness=s, assumed_stickiness=assumed)
        assert (found.value, found.is_exact) == (pytest.approx(expected), True)


@pytest.mark.parametrize("strategy", STRATEGIES, ids=lambda each: f"{each.game}-{each.name}")
def test_on_any_tree_none_beats_bayes_and_dealing_agrees_with_listing(strategy):
    for tree, s in (UNEVEN, 0), (UNEVEN, 0.6), (2, 0.6):
        rate = partial(nv.win_rate, game=strategy.game, depth=tree, p=0.2, stickiness=s)
        listed = rate(strategy.name).value
        assert listed <= rate("bayes").value + 1e-12
        dealt = simulated_win_rate(strategy, tree, Fraction(1, 5), 8000, 1, Fraction(str(s)))
        assert abs(dealt.value - listed) < 4 * dealt.standard_error


def test_a_look_ahead_on_an_uneven_tree_knows_how_many_leaves_lie_beyond():
    def sees_one_level(view, p):
        labels = np.where(np.arange(UNEVEN.size) < 4, view.labels, nv.UNOBSERVED)
        return list(nv.best_branches(nv.View(UNEVEN, labels), p))

    expected = nv.win_rate(sees_one_level, 1, UNEVEN, 0.4).value
    assert nv.win_rate("bayes", 1, UNEVEN, 0.4, lookahead=1).value == pytest.approx(expected)


def test_a_chess_program_loses_by_looking_further_and_bayes_gains():
    labels, left = map(np.hstack, zip(*dealt_duels(8, 0.1, 5000, seed=1), strict=True))
    minimax = [1 - abs(shannon_goes_left(labels, d) - left).mean() for d in (1, 8)]
    bayes = [1 - abs(bayes_goes_left(labels, d, 8, Fraction(1, 10)) - left).mean() for d in (1, 8)]
    assert minimax == pytest.approx([0.9, 0.7], abs=0.025)
    assert bayes[0] == minimax[0]
    assert bayes[1] > 0.995
