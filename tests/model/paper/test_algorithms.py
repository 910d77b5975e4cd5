from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.paper.maxtree import trace_maxtree
from noisyviz.model.paper.theorem_4 import trace_theorem_4, until_underflow
from noisyviz.model.paper.traces import finish
from tests import oracle


@given(oracle.level_texts(), oracle.noises)
def test_a1_a2_theorem_4_and_brute_force_agree(text, p):
    view, sides = nv.parse_view(text), oracle.branch_posterior(oracle.from_text(text), p)
    assert nv.theorem_4(view, p) == sides[0]
    best = tuple((side,) for side in oracle.best(sides))
    assert nv.algorithm_a1(view, p).choices == nv.algorithm_a2(view, p).choices == best


@given(oracle.level_texts(1, 3), oracle.noises)
def test_lemmas_1_and_2(text, p):
    labels = oracle.from_text(text)

    def chance(top, prize):
        return prod(
            1 - p if label == (prize[: len(path)] == path) else p
            for path, label in labels.items()
            if path[: len(top)] == top
        )

    for step in list(trace_theorem_4(nv.parse_view(text), p))[:-1]:
        inside = [leaf for leaf in oracle.leaves(labels) if leaf[: len(step.node)] == step.node]
        winning = sum(chance(step.node, leaf) for leaf in inside) / len(inside)
        assert step.values == (chance(step.node, ()), winning)


@given(oracle.level_texts(), oracle.noises.filter(lambda p: p < Fraction(1, 2)))
def test_b1_finds_the_best_leaves_whatever_p_is(text, p):
    labels = oracle.from_text(text)
    best = [oracle.leaves(labels)[i] for i in oracle.best(oracle.leaf_posterior(labels, p))]
    assert list(nv.algorithm_b1(nv.parse_view(text)).choices) == best


def test_theorem_21_b1_and_b2_part_ways_at_the_flip():
    b1 = nv.algorithm_b1(FIGURE_4.view).choices
    assert nv.algorithm_b2(FIGURE_4.view, 0.381).choices == b1 == ((0, 0, 0, 0),)
    assert nv.algorithm_b2(FIGURE_4.view, 0.382).choices == ((1, 0, 0, 0),)


@pytest.mark.parametrize("depth", [1, 4, 9])
def test_the_counts_of_theorems_9_10_and_20(depth):
    view, n = nv.deal(depth, 0.3, seed=1).view, 2 ** (depth + 1) - 1
    a1, a2, b1 = nv.algorithm_a1(view, 0.3), nv.algorithm_a2(view, 0.3), nv.algorithm_b1(view)
    inner = (n - 1) // 2 - 1
    assert (a1.additions, a1.multiplications) == (1 + inner, 2 + inner)
    assert a2.additions < 2 * n
    assert a2.multiplications == 2 + n.bit_length() - 2
    assert (b1.additions, b1.multiplications) == (n - 1, 0)


@given(st.sets(st.sampled_from(list(product((0, 1), repeat=3)))))
def test_following_ones_wins_a_maxtree_that_has_a_prize(prizes):
    for step in trace_maxtree(3, prizes):
        assert step.values[0] == any(leaf[: len(step.node)] == step.node for leaf in prizes)
    assert finish(trace_maxtree(3, prizes))[0] == bool(prizes)


def test_floating_point_gives_out_at_depth_10():
    *sound, (view, left, right) = until_underflow(0.25, seed=1)
    assert (view.depth, left, right) == (10, 0, 0)
    for view, left, right in sound:
        assert left / (left + right) == pytest.approx(nv.branch_posterior(view, 0.25)[0])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nv.algorithm_a1(FIGURE_4.view, 0), "need 0 < p < 1"),
        (lambda: nv.theorem_4(FIGURE_4.view, 0), "impossible"),
        (lambda: nv.algorithm_b1(nv.construct(flips=20)), "depth 1 to 16"),
        (lambda: nv.algorithm_a2(nv.View(nv.Tree([3]), [0] * 4), 0.1), "complete binary"),
    ],
)
def test_bad_requests_are_named(call, cause):
    with pytest.raises(nv.InputError, match=cause):
        call()
