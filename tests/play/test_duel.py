from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import noisyviz as nv
from noisyviz.model.trees.rules import open_duel
from noisyviz.play.duel import Duel, deal_duel
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Move
from noisyviz.play.rules import DUEL, Rules
from tests import oracle


def rules(depth, opponent="bayes", lookahead=None, noise=0.25):
    return Rules(DUEL, depth, noise, opponent=opponent, lookahead=lookahead)


def duel_on(view, seat, *opponent):
    dealt = nv.Deal(view, (), seed=0)
    return Duel(rules(view.depth, *opponent), 0.25, dealt, seat, view.labels)


def played_like(duel, *opponent):
    """The move of a player who thinks as that opponent does."""
    twin = rules(duel.rules.depth, *opponent)
    twin, move = Duel(twin, duel.noise, duel.dealt, 1 - duel.seat, duel.truth), Move()
    while len(move.path) < duel.move_length:
        move = Move((*move.path, twin.reply(duel.token(move))))
    return move


def every_move(duel):
    """Against an opponent whose replies are fixed, any strategy comes to one of these."""
    return [Move(steps) for steps in product((0, 1), repeat=duel.move_length)]


def some_views():
    texts = ("{}/{}{}/{}{}{}{}".format(*bits) for bits in product("01", repeat=7))
    yield from map(oracle.from_text, texts)
    for seed in range(8):
        view = deal_duel(rules(3), seed, 1).dealt.view
        yield {view.tree.path(node): int(label) for node, label in enumerate(view.labels)}


def test_no_strategy_does_better_against_bayes_than_bayes_does():
    for labels in some_views():
        view, ends = oracle.to_view(labels), oracle.leaves(labels)
        prior = open_duel(view.depth).prior
        wins = oracle.leaf_wins(oracle.Graded(labels), Fraction(1, 4), prior, players=2)
        wins = dict(zip(ends, wins, strict=True))
        for seat in 0, 1:
            duel = duel_on(view, seat)
            value = abs(seat - oracle.minimax(labels, wins, players=2))
            assert abs(seat - wins[duel.token(played_like(duel))]) == value
            for move in every_move(duel):
                player, bayes = duel.outcomes(move)
                chance = abs(seat - wins[player.path])
                assert chance <= value
                assert player.chance == pytest.approx(chance)
                assert player.given_up == pytest.approx(float(value - chance))
                assert (bayes.given_up, player.given_up == 0) == (0, chance == value)


@pytest.mark.parametrize("lookahead", [1, 2, 3, 4])
def test_shannon_plays_minimax_on_one_row_and_never_beats_bayes(lookahead):
    for seed, number in product(range(20), (1, 2)):
        duel = deal_duel(rules(4, "shannon", lookahead), seed, number)
        view = duel.dealt.view
        labels = {view.tree.path(node): label for node, label in enumerate(view.labels)}
        for at in (path for path in labels if len(path) < 4):
            row = {p: label for p, label in labels.items() if len(p) == min(4, len(at) + lookahead)}
            chosen = oracle.minimax(labels, row, 2, (*at, duel.reply(at)))
            assert chosen == oracle.minimax(labels, row, 2, at)
        weights = duel.worth_to(duel.seat).weights[:, 0]
        assert weights[view.tree.index(duel.token(played_like(duel)))] >= weights[0]


def test_a_tie_is_a_fair_coin():
    duels = [deal_duel(rules(2, noise=0.5), seed, 2) for seed in range(200)]
    assert 70 < sum(duel.reply(()) for duel in duels) < 130


def test_wins_come_as_often_as_the_chances_say():
    duels = [deal_duel(rules(3, "shannon", 1), seed, 1 + seed % 2) for seed in range(600)]
    outcomes = [duel.outcomes(played_like(duel))[0] for duel in duels]
    chances = np.array([each.chance for each in outcomes])
    assert abs(score(outcomes).wins - chances.sum()) < 4 * (chances @ (1 - chances)) ** 0.5


def test_a_round_costs_at_most_its_whole_skill():
    """Two people can hand a won game back and forth."""
    match, costs = Match(rules(6, "friend", noise=0.0), 1), []
    for move in every_move(match.round):
        for outcome in match.round.outcomes(move):
            costs.append(sum(choice.given_up for choice in outcome.choices))
            assert score([outcome]).skill in (0, 100)
    assert max(costs) > 1
