from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import noisyviz as nv
from noisyviz.formats.recipe import Dealt, Recipe
from noisyviz.model.trees.dealing import true_labels


def wrong_labels(dealt):
    return dealt.view.labels != true_labels(dealt.view.tree, dealt.prize)


def test_the_random_stream_is_pinned_because_links_depend_on_it():
    dealt = nv.deal(4, 0.3, seed=7)
    assert (nv.format_view(dealt.view), dealt.prize) == (
        "1/00/0000/00011100/0000110110100001",
        (1, 0, 1, 0),
    )


def test_errors_accumulate_as_the_noise_rises_and_the_prize_stays():
    deals = [nv.deal(6, step / 10, seed=5) for step in range(11)]
    assert not wrong_labels(deals[0]).any()
    assert wrong_labels(deals[-1]).all()
    for quieter, noisier in pairwise(deals):
        assert quieter.prize == noisier.prize
        assert (wrong_labels(quieter) <= wrong_labels(noisier)).all()


def test_labels_are_wrong_at_the_rate_asked():
    assert wrong_labels(nv.deal(16, 0.3, seed=1)).mean() == pytest.approx(0.3, abs=0.005)


def test_every_leaf_of_an_uneven_tree_is_equally_likely():
    prizes = Counter(nv.deal(nv.Tree([2, [0, 2]]), 0.1, seed).prize for seed in range(1500))
    assert prizes == pytest.approx({(0,): 500, (1, 0): 500, (1, 1): 500}, abs=60)


def test_moving_the_prize_keeps_the_errors():
    moved = nv.deal(4, 0.3, seed=7, prize=(0, 0, 0, 0))
    assert moved.prize == (0, 0, 0, 0)
    assert (wrong_labels(moved) == wrong_labels(nv.deal(4, 0.3, seed=7))).all()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nv.deal(23, 0.1, 1), "depth must be a whole number from 0 to 22"),
        (lambda: nv.deal(2.5, 0.1, 1), "depth must be a whole number"),
        (lambda: nv.deal(3, 0.1, -1), "seed must be"),
        (lambda: nv.deal(3, 0.1, 1, prize=(0,)), "must be at a leaf"),
        (lambda: nv.deal(1, 0.1, 1, prize=(2,)), "no node"),
        (lambda: nv.deal_flipping(2, 0.3, 1), "No tree of depth 2 flips"),
        (lambda: nv.deal_flipping(3, 0, 1), "None of 2,000 trees"),
    ],
)
def test_bad_requests_are_named(call, cause):
    with pytest.raises(nv.InputError, match=cause):
        call()


def test_a_found_flip_is_reproduced_by_its_seed():
    found = nv.deal_flipping(5, 0.3, seed=40)
    assert nv.deal(5, 0.3, found.seed) == found


def test_a_label_set_by_hand_stays_when_the_true_noise_changes():
    edited = Recipe(Dealt(3, 0.0, seed=2)).toggled(())
    for step in range(11):
        assert replace(edited, source=Dealt(3, step / 10, seed=2)).view.label(()) == 0
    assert edited.toggled(()).edits == frozenset()


def test_a_drawn_view_has_no_prize():
    assert Recipe(nv.parse_view("1/10")).prize is None
