from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from flint import fmpq, fmpq_poly

import noisyviz as nv
from noisyviz.play.rounds import deal_round
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules, opponents
from tests import oracle


def chances_given(labels, seen, leaves, noise):
    """Bayes' rule from the labels that were seen."""
    p = fmpq_poly([0, 1])
    weights = {}
    for leaf in leaves:
        likelihood = fmpq_poly([1])
        for path in seen:
            likelihood *= 1 - p if labels[path] == (leaf[: len(path)] == path) else p
        exact = likelihood(fmpq(1, 4)) if noise else likelihood.integral()(fmpq(1, 2))
        weights[leaf] = Fraction(int(exact.p), int(exact.q))
    return {leaf: weight / sum(weights.values()) for leaf, weight in weights.items()}


def below(chances, top):
    return sum(chance for leaf, chance in chances.items() if leaf[: len(top)] == top)


@pytest.mark.parametrize("noise", [0.25, None])
@pytest.mark.parametrize("game", [SIDE, LEAF, FOG])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_skill_is_the_chance_given_up_on_what_could_be_known(game, noise, number):
    played = deal_round(Rules(game, 4, noise, sight=2, opponent="bayes"), 5, number)
    labels = oracle.from_text(nv.format_view(played.dealt.view))
    leaves = oracle.leaves(labels)
    whole = chances_given(labels, labels, leaves, noise)
    path = (1, 0, 0, 1)[: played.move_length]

    if game == FOG:
        given_up, seen = 0, set()
        for steps in range(4):
            at = path[:steps]
            seen |= {each for each in labels if each[:steps] == at and len(each) <= steps + 2}
            known = chances_given(labels, seen, leaves, noise)
            given_up += max(below(known, (*at, i)) for i in (0, 1)) - below(
                known, path[: steps + 1]
            )
    else:
        moves = product((0, 1), repeat=len(path))
        given_up = max(below(whole, move) for move in moves) - below(whole, path)

    outcome = played.judge(path)
    assert outcome.given_up == pytest.approx(float(given_up))
    assert outcome.chance == pytest.approx(float(below(whole, path)))
    assert outcome.won == (played.dealt.prize[: len(path)] == path)
    assert played.computer.given_up == 0


@pytest.mark.parametrize("game", [SIDE, LEAF, FOG])
def test_every_opponent_meets_the_same_view_and_makes_a_whole_move(game):
    rounds = [deal_round(Rules(game, opponent=name), 1, 1) for name in opponents(game)]
    assert len({each.dealt for each in rounds}) == 1
    assert {len(each.computer.path) for each in rounds} == {1 if game == SIDE else 4}


def test_the_computer_does_not_see_through_the_fog():
    rules = Rules(FOG, depth=4, noise=0.3, sight=1, opponent="bayes")
    for number in range(1, 30):
        played = deal_round(rules, 2, number)
        path, label = played.computer.path, played.dealt.view.label
        assert all(label(path[: i + 1]) >= label((*path[:i], 1 - path[i])) for i in range(4))


def test_a_matchs_seed_typed_into_explore_does_not_give_its_prizes():
    rules = Rules(LEAF, opponent="greedy")
    same = sum(
        deal_round(rules, seed, 1).dealt.prize == nv.deal(4, 0.2, seed).prize for seed in range(320)
    )
    assert same < 40  # Chance alone gives 20.


def test_a_secret_noise_is_uniform_as_the_scoring_assumes():
    noises = sorted(deal_round(replace(Rules(), noise=None), 1, n).noise for n in range(400))
    assert noises[50::100] == pytest.approx([1 / 16, 3 / 16, 5 / 16, 7 / 16], abs=0.04)


def test_the_rounds_are_pinned_because_challenge_links_depend_on_them():
    played = deal_round(Rules(), 3, 1)
    assert nv.format_view(played.dealt.view) == "0/00/0010/10000001/0000001000010100"
    assert (played.dealt.prize, played.computer.path) == ((1, 0, 1, 1), (1,))
