"""Uneven trees with priors, own error rates and unobserved nodes, against brute force."""

import pickle
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.model.errors import NodeError
from noisyviz.model.flips.best_choices import branch_contest
from noisyviz.model.inference.posterior import exact_shares
from noisyviz.model.trees.view import branch_weights
from tests import oracle

TREE = nv.Tree([2, [0, 2]])
tying_noises = st.sampled_from([Fraction(1, 4), Fraction(1, 3), Fraction(1, 10), Fraction(1, 2)])


def test_the_check_value():
    view = nv.View(TREE, [1, 1, 1, 1, 0], noises={1: 0.1, 3: "2/5"}, priors={3: 2})
    assert nv.leaf_posterior(view, 0.25) == pytest.approx([9 / 19, 9 / 19, 1 / 19], rel=1e-14)
    assert nv.best_leaves(view, 0.25) == (0, 1)
    assert pickle.loads(pickle.dumps(view)) == view


@settings(max_examples=200)
@given(oracle.graded_trees(), oracle.noises | tying_noises)
def test_posteriors_and_decisions(tree, p):
    view, leaves, branches = tree.view(), tree.leaf_posterior(p), tree.branch_posterior(p)
    assert exact_shares([view.weights(leaf) for leaf in view.tree.leaf_paths()], p) == leaves
    assert exact_shares(branch_weights(view), p) == branches
    assert nv.leaf_posterior(view, p) == pytest.approx(np.array(leaves, float), rel=1e-10, abs=0)
    assert nv.branch_posterior(view, p) == pytest.approx(
        np.array(branches, float), rel=1e-10, abs=0
    )
    assert nv.best_leaves(view, p) == oracle.best(leaves)
    assert nv.best_branches(view, p) == oracle.best(branches)


@given(oracle.graded_trees(), st.sampled_from([0, 1]))
def test_the_ends_are_limits(tree, p):
    near = tree.leaf_posterior(abs(p - Fraction(1, 10**80)))
    assert nv.leaf_posterior(tree.view(), p) == pytest.approx(np.array(near, float), abs=1e-12)


@settings(max_examples=150)
@given(oracle.graded_trees())
def test_each_game_changes_its_decision_at_its_flips_and_nowhere_else(tree):
    for flips, posterior in (
        (nv.flips(tree.view()), tree.branch_posterior),
        (nv.leaf_flips(tree.view()), tree.leaf_posterior),
    ):
        decisions = []
        for low, high in pairwise(map(Fraction, [0, *flips, 0.5])):
            shares = Fraction(1, 9973), Fraction(401, 997), Fraction(9972, 9973)
            (best,) = (
                {oracle.best(posterior(low + (high - low) * share)) for share in shares}
                if low < high
                else [object()]
            )
            decisions.append(best)
        assert all(before != after for before, after in pairwise(decisions))


def test_three_branches_can_tie_at_one_flip():
    view = nv.View(nv.Tree([3]), [1, 1, nv.UNOBSERVED, 0], priors={2: 3, 3: 9})
    (tie,) = branch_contest(view).decisions.ties
    assert (tie.p, tie.best, tie.is_flip) == (0.25, (0, 1, 2), True)


@given(oracle.graded_trees(possible=False))
def test_a_view_is_refused_just_when_no_leaf_is_possible(tree):
    if tree.is_possible():
        assert nv.leaf_posterior(tree.view(), 0.2).sum() == pytest.approx(1)
        return
    with pytest.raises(NodeError, match="no leaf") as refusal:
        tree.view()
    order = sorted(tree.labels, key=lambda path: (len(path), path))
    blamed = {order[node] for node in refusal.value.nodes}
    only = ({path: each[path] for path in blamed & {*each}} for each in (tree.noises, tree.priors))
    assert not oracle.Graded(tree.labels, *only).is_possible()


@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ({"noises": {1: 1.5}}, "from 0 to 1"),
        ({"noises": {9: 0.1}}, "place in level order"),
        ({"noises": [0.1]}, "place in level order"),
        ({"priors": {1: -1}}, "0 or more"),
        ({"priors": {1: float("nan")}}, "0 or more"),
        ({"priors": {2: 3}}, "Only a leaf"),
        ({"names": {1: "a", 2: " a "}}, "Two nodes"),
        ({"names": {1: "_3"}}, "kept for nodes"),
        ({"names": {1: "x" * 201}}, "at most 200"),
    ],
)
def test_bad_details_are_named(details, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.View(TREE, [1, 1, 1, 1, 0], **details)


def test_weights_far_past_floating_point():
    """Two paths of 1,000 readings whose products differ by one part in 10^30."""
    tree, noises = nv.Tree([2] + [1] * 999), dict.fromkeys(range(1, 2001), 0.001)
    view = nv.View(tree, [1] * 2001, noises, priors={2000: 1 + Fraction(1, 10**30)})
    assert nv.leaf_posterior(view, 0.3) == pytest.approx([0.5, 0.5])
    assert nv.best_leaves(view, 0.3) == nv.best_branches(view, 0.3) == (1,)


def test_a_deal_follows_the_prior_and_each_nodes_own_noise():
    shape = nv.View(nv.Tree([3]), [1, 0, 0, nv.UNOBSERVED], {0: 0, 1: 0.4}, {1: 0, 2: 3})
    deals = [nv.deal(shape, 0, seed) for seed in range(600)]
    assert np.bincount([each.prize[0] for each in deals]) / 600 == pytest.approx(
        [0, 0.75, 0.25], abs=0.05
    )
    means = np.mean([each.view.labels for each in deals], axis=0)
    assert means == pytest.approx([1, 0.4, 0.75, nv.UNOBSERVED], abs=0.05)


@pytest.mark.parametrize("depth", [1, 4, 16])
def test_an_uneven_tree_has_its_depth_and_stays_small(depth):
    trees = [nv.uneven_tree(depth, seed) for seed in range(20)]
    assert {tree.depth for tree in trees} == {depth}
    assert max(tree.size for tree in trees) < 400
    assert not all(tree.is_complete_binary for tree in trees)


@given(oracle.graded_trees())
def test_what_a_view_says_about_p(tree):
    found = nv.noise_posterior(tree.view())
    ps = found.p[::50].tolist()
    likelihood = np.array(
        [
            float(sum(tree.joint(leaf, Fraction(p)) for leaf in oracle.leaves(tree.labels)))
            for p in ps
        ]
    )
    assert found.density[::50] / found.density[::50].max() == pytest.approx(
        likelihood / likelihood.max(), abs=1e-9
    )
    low, high = found.interval
    inside = np.linspace(low, high, 2001)
    assert np.trapezoid(np.interp(inside, found.p, found.density), inside) == pytest.approx(
        0.95, abs=1e-3
    )


def test_flips_of_too_many_digits_are_refused_before_they_are_worked_out():
    noises = dict(enumerate(np.random.default_rng(1).random(2**12 - 1) / 2))
    view = nv.View(nv.Tree.binary(11), [1] * len(noises), noises)
    for flips in nv.flips, nv.leaf_flips:
        with pytest.raises(nv.InputError, match="1,000 digits"):
            flips(view)
    assert "too many digits" in view._repr_html_()


def test_an_interval_reaches_a_mode_at_the_end_of_the_range():
    found = nv.noise_posterior(nv.parse_view("0/01"))
    assert found.likeliest == found.interval[1] == 0.5
