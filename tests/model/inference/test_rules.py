from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.model.inference.worth import worth
from noisyviz.model.trees.dealing import deal_wins, true_labels
from noisyviz.model.trees.rules import Sticky, Wins, open_duel
from tests import oracle

FIGURE_4 = nv.parse_view("0/10/1010/10001110/1000000011111110")
TINY = Fraction(1, 10**40)
SHALLOW = [
    "/".join(["".join(bits[2**level - 1 : 2 ** (level + 1) - 1]) for level in range(depth + 1)])
    for depth in (1, 2)
    for bits in product("01", repeat=2 ** (depth + 1) - 1)
]
small_trees = (oracle.level_texts(3, 3).map(oracle.from_text) | oracle.uneven_trees()).filter(
    lambda labels: len(oracle.leaves(labels)) <= 8
)


def exact_leaves(view, p, rule):
    found = worth(view, [(p, rule)])
    return [Fraction(found.weights[leaf, 0], found.whole[0]) for leaf in view.tree.leaves]


def check_sticky(tree, p, s):
    view, expected = tree.view(), oracle.sticky_posterior(tree, p, s)
    paths = oracle.leaves(tree.labels)
    branches = [
        sum(chance for path, chance in zip(paths, expected, strict=True) if path[0] == child)
        for child in range(view.child_count(()))
    ]
    assert exact_leaves(view, p, Sticky(s)) == expected
    assert nv.leaf_posterior(view, p, stickiness=s) == pytest.approx(expected, rel=1e-9, abs=0)
    assert nv.branch_posterior(view, p, stickiness=s) == pytest.approx(branches)
    assert nv.best_leaves(view, p, stickiness=s) == oracle.best(expected)
    assert nv.best_branches(view, p, stickiness=s) == oracle.best(branches)


def check_wins(tree, p, prior, players):
    view, expected = tree.view(), oracle.leaf_wins(tree, p, prior, players)
    assert exact_leaves(view, p, Wins(players, prior)) == expected
    assert nv.leaf_wins(view, p, prior, players) == pytest.approx(expected, abs=1e-12)
    chances = dict(zip(oracle.leaves(tree.labels), expected, strict=True))
    moves = [
        oracle.minimax(tree.labels, chances, players, (n,)) for n in range(view.child_count(()))
    ]
    assert worth(view, [(p, Wins(players, prior))]).best_moves() == [oracle.best(moves)]


def test_check_values():
    sticky = nv.leaf_posterior(nv.parse_view("1/10/0001"), 0.2, stickiness=0.5)
    assert sticky * 13954 == pytest.approx([6561, 6561, 576, 256])
    left = [nv.branch_posterior(FIGURE_4, 0.25, stickiness=s)[0] for s in (0, 0.25, 0.5)]
    assert left == pytest.approx([0.708018, 0.699773, 0.165346], abs=1e-6)
    assert nv.leaf_wins(nv.parse_view("1/10/1101"), 0.25) * 503 == pytest.approx(
        [396, 396, 92, 276]
    )


def test_every_view_to_depth_2():
    for text in SHALLOW:
        tree = oracle.Graded(oracle.from_text(text))
        check_sticky(tree, Fraction(1, 5), Fraction(1, 2))
        for players in 1, 2:
            check_wins(tree, Fraction(1, 4), Fraction(2, 5), players)


@given(oracle.any_trees, oracle.noises, oracle.noises, st.data())
def test_sticky_errors_on_any_tree(labels, p, s, data):
    weighted = st.sampled_from(oracle.leaves(labels)[1:] or [None])
    priors = data.draw(st.dictionaries(weighted, st.sampled_from(oracle.PRIORS)))
    priors.pop(None, None)
    check_sticky(oracle.Graded(labels, priors=priors), p, s)


@settings(max_examples=20)
@given(small_trees, oracle.noises, oracle.noises, st.integers(1, 2), st.data())
def test_wins_on_any_tree(labels, p, prior, players, data):
    nodes = st.sampled_from(sorted(labels))
    labels = labels | dict.fromkeys(data.draw(st.lists(nodes, max_size=2)))
    noises = data.draw(st.dictionaries(nodes, oracle.noises, max_size=2))
    check_wins(oracle.Graded(labels, noises), p, prior, players)


@pytest.mark.parametrize("p", [0, 1, 1e-300])
def test_extreme_noise_gives_the_limit(p):
    near = 1 - TINY if p == 1 else TINY
    for text in SHALLOW[::5]:
        tree = oracle.Graded(oracle.from_text(text))
        for s, near_s in (0.5, Fraction(1, 2)), (1, 1 - (TINY**3 if p == 1e-300 else TINY)):
            if s < 1 or p != 1e-300:
                expected = pytest.approx(oracle.sticky_posterior(tree, near, near_s))
                assert nv.leaf_posterior(tree.view(), p, stickiness=s) == expected
                assert exact_leaves(tree.view(), Fraction(p), Sticky.of(s)) == expected
        for players in 1, 2:
            expected = oracle.leaf_wins(tree, near, Fraction(1, 3), players)
            found = nv.leaf_wins(tree.view(), p, "1/3", players)
            assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("p", [0, 1e-300, 0.3])
def test_nothing_overflows_in_a_deep_tree(p):
    view = nv.deal(17, 0.3, seed=2).view
    assert nv.leaf_posterior(view, p, stickiness=0.9).sum() == pytest.approx(1)
    for players in 1, 2:
        chances = nv.leaf_wins(view, p, players=players)
        assert 0 <= chances.min() < chances.max() <= 1


@pytest.mark.parametrize("p", [Fraction(1, 10**30), Fraction(1, 10)])
def test_floats_match_whole_numbers_where_odds_leave_their_range(p):
    view = nv.deal(7, 0.4, seed=5).view
    for rule in Wins.of(1, 0.9), open_duel(7):
        found = nv.leaf_wins(view, p, rule.prior, rule.players)
        assert found == pytest.approx(exact_leaves(view, p, rule), abs=1e-10)


def test_chances_are_calibrated_on_dealt_trees():
    def gap(claims, facts):
        claims, facts = np.concatenate(claims), np.concatenate(facts)
        return max(abs((claims - facts)[half].mean()) for half in (claims < 0.5, claims >= 0.5))

    deals = [nv.deal(3, 0.3, seed, stickiness=0.6) for seed in range(1500)]
    facts = [true_labels(each.view.tree, each.prize)[7:] for each in deals]
    right, independent = (
        gap([nv.leaf_posterior(each.view, 0.3, stickiness=s) for each in deals], facts)
        for s in (0.6, 0)
    )
    assert right < 0.025 < independent
    for rule in Wins.of(1, 0.2), open_duel(4):
        views, truths = zip(*(deal_wins(4, 0.25, seed, rule) for seed in range(600)), strict=True)
        claims = [nv.leaf_wins(view, 0.25, rule.prior, rule.players) for view in views]
        assert gap(claims, [truth[15:] for truth in truths]) < 0.025


def test_sticky_labels_are_still_wrong_with_chance_p():
    dealt = nv.deal(14, 0.2, seed=3, stickiness=0.5)
    wrong = dealt.view.labels ^ true_labels(dealt.view.tree, dealt.prize)
    assert wrong.mean() == pytest.approx(0.2, abs=0.02)
    assert wrong[wrong[dealt.view.tree.parents] == 1].mean() == pytest.approx(0.6, abs=0.02)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nv.leaf_posterior(FIGURE_4, 0.2, stickiness=2), "stickiness must be"),
        (lambda: nv.deal(nv.View(nv.Tree([2]), [1, -1, 0]), 0.2, 1, stickiness=0.5), "unobserved"),
        (
            lambda: nv.best_leaves(nv.View(nv.Tree([2]), [1, 1, 0], {1: 0.1}), 0.2, stickiness=0.5),
            "own error rate",
        ),
        (
            lambda: nv.leaf_wins(nv.View(nv.Tree([2]), [1, 1, 0], priors={1: 3}), 0.2),
            "Prior weights",
        ),
        (lambda: nv.leaf_wins(nv.View(nv.Tree([2]), [1, 1, 0], {1: 0}), 0.2), "certain"),
        (lambda: nv.leaf_wins(FIGURE_4, 0.2, prior=1), "settles every leaf"),
        (lambda: nv.leaf_wins(FIGURE_4, 0.2, players=3), "players"),
    ],
)
def test_what_is_not_defined_is_refused(call, cause):
    with pytest.raises(nv.InputError, match=cause):
        call()
