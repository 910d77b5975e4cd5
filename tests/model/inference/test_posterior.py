from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.inference.bayes_rule import theorem_17
from noisyviz.model.inference.posterior import exact_shares
from noisyviz.model.trees.view import branch_weights
from tests import oracle


def every_text(depth):
    levels = [["".join(bits) for bits in product("01", repeat=2**d)] for d in range(depth + 1)]
    return ["/".join(choice) for choice in product(*levels)]


def assert_agrees_with_brute_force(labels, p):
    view = oracle.to_view(labels)
    leaves, branches = oracle.leaf_posterior(labels, p), oracle.branch_posterior(labels, p)
    assert nv.leaf_posterior(view, p) == pytest.approx(leaves, rel=1e-11, abs=0)
    assert nv.branch_posterior(view, p) == pytest.approx(branches, rel=1e-11, abs=0)
    assert exact_shares(branch_weights(view), p) == branches
    assert nv.best_leaves(view, p) == oracle.best(leaves)
    assert nv.best_branches(view, p) == oracle.best(branches)


@pytest.mark.parametrize("p", ["1/100", "1/5", "1/3", "1/2", "9/10"])
def test_every_view_to_depth_2(p):
    for text in every_text(1) + every_text(2):
        assert_agrees_with_brute_force(oracle.from_text(text), Fraction(p))


@given(oracle.level_texts(3, 5), oracle.noises)
def test_deeper_views(text, p):
    assert_agrees_with_brute_force(oracle.from_text(text), p)


@given(oracle.uneven_trees(), oracle.noises)
def test_uneven_trees(labels, p):
    assert_agrees_with_brute_force(labels, p)


def test_uneven_check_value():
    view = nv.View(nv.Tree([2, [0, 2]]), [1, 1, 1, 1, 0])
    assert nv.leaf_posterior(view, 0.25) == pytest.approx([3 / 13, 9 / 13, 1 / 13])


@given(oracle.any_trees)
def test_no_noise_and_all_noise_give_the_limit(labels):
    view, tiny = oracle.to_view(labels), Fraction(1, 10**12)
    for edge, near in [(0, tiny), (1, 1 - tiny)]:
        leaves = [float(chance) for chance in oracle.leaf_posterior(labels, near)]
        branches = [float(chance) for chance in oracle.branch_posterior(labels, near)]
        assert nv.leaf_posterior(view, edge) == pytest.approx(leaves, abs=1e-9)
        assert nv.branch_posterior(view, edge) == pytest.approx(branches, abs=1e-9)


@pytest.mark.parametrize("p", [0, 5e-324, 1e-300, 1e-9, 0.5, 1 - 1e-16, 1])
def test_extreme_noise_on_a_deep_tree_stays_a_distribution(p):
    view = nv.deal(14, 0.3, seed=3).view
    for chances in nv.leaf_posterior(view, p), nv.branch_posterior(view, p):
        assert chances.min() >= 0
        assert chances.sum() == pytest.approx(1)


@pytest.mark.parametrize("depth", [62, 63, 64, 127, 128, 1000])
def test_long_paths_do_not_overflow_their_scores(depth):
    two_chains = nv.View(nv.Tree([2] + [1] * (depth - 1)), [1] + [1, 0] * depth)
    assert nv.leaf_posterior(two_chains, 0.499)[0] == pytest.approx(
        1 / (1 + (0.499 / 0.501) ** (2 * depth))
    )


def test_22_percent_of_depth_2_views_always_tie():
    tied = [text for text in every_text(2) if not nv.q_polynomial(nv.parse_view(text))]
    assert round(100 * len(tied) / len(every_text(2))) == 22
    assert all(nv.best_branches(nv.parse_view(text), 0.3) == (0, 1) for text in tied)


def test_a_float_is_the_decimal_that_was_typed():
    # One path of score 1 against four of score 0 ties at r = 4, which is p = 1/5.
    view = nv.View(nv.Tree([2, [0, 4]]), [0, 1, 1, 0, 0, 0, 0])
    assert nv.best_branches(view, 0.2) == nv.best_branches(view, np.float64(0.2)) == (0, 1)
    assert nv.best_branches(view, Fraction(0.2)) == (1,)


def test_path_sums_of_a_batch_match_those_of_each_view():
    tree = nv.Tree([3, [0, 2, 1]])
    batch = np.random.default_rng(1).integers(0, 2, (tree.size, 9))
    one_by_one = [tree.path_sums(labels).tolist() for labels in batch.T]
    assert tree.path_sums(batch).T.tolist() == one_by_one


@pytest.mark.parametrize("p", [-0.1, 1.01, float("nan"), float("inf"), "much", None, [0.1], 1j])
@pytest.mark.parametrize(
    "function", [nv.leaf_posterior, nv.branch_posterior, nv.best_leaves, nv.best_branches]
)
def test_bad_noise_is_named(function, p):
    with pytest.raises(nv.InputError, match="from 0 to 1"):
        function(FIGURE_4.view, p)


def test_a_single_node_holds_the_prize_and_offers_no_choice():
    assert nv.leaf_posterior(nv.parse_view("0"), 0.1).tolist() == [1]
    with pytest.raises(nv.InputError, match="no branches"):
        nv.branch_posterior(nv.parse_view("0"), 0.1)


@given(oracle.graded_trees(), st.sampled_from([Fraction(1, 10), Fraction(1, 2), Fraction(7, 9)]))
def test_the_plain_rule_and_the_fast_one_agree(tree, p):
    exact = theorem_17(tree.view(), p)
    assert exact == tree.leaf_posterior(p)
    assert nv.leaf_posterior(tree.view(), p) == pytest.approx(list(map(float, exact)))
