"""To run the ladder's figures in full: LADDER_SEEDS=1000 pytest -s tests/play/test_levels.py"""

import os
from dataclasses import replace

import numpy as np
import pytest

from noisyviz.model.strategies.batch import Batch
from noisyviz.play.duel import Duel
from noisyviz.play.hiding import LIES, Hiding
from noisyviz.play.level_rounds import level_rounds
from noisyviz.play.levels import LEVELS
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Move, Round
from noisyviz.play.rules import HIDE
from tests.play.test_duel import played_like

SEEDS = range(int(os.environ.get("LADDER_SEEDS", "12")))


def bayes(played):
    if isinstance(played, Hiding):
        return played.solution
    if isinstance(played, Duel):
        return played_like(played, "bayes")
    if played.dealt.view.priors:
        return Move((int(played.posteriors.reshape(2, -1).sum(axis=1).argmax()),))
    rules = replace(played.rules, opponent="bayes", lookahead=None, assumed_noise=None)
    return Move(Round(rules, played.noise, played.dealt).computer.path)


def blind(level, played):
    if isinstance(played, Hiding):  # It thinks of its own path only, and rubs out the top of it.
        leaf = played.dealt.prize
        return Move(leaf, lies=tuple(leaf[: 1 + lie] for lie in range(LIES)))
    if isinstance(played, Duel):
        return played_like(played, "shannon", level.rules.lookahead)
    if level.trapped:
        return Move((int(level.trapped(Batch.of(played.dealt.view), played.belief).argmax()),))
    return Move(played.computer.path)


def stars(level, seed, moves):
    return level.stars(score(Match(level.rules, seed, tuple(moves), level).outcomes()[0]).skill)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_bayes_passes_the_blind_spot_does_not_and_choices_are_not_obvious(level):
    passes, chances, wins, expected = 0, [], 0, []
    for seed in SEEDS:
        rounds = level_rounds(level, seed)
        assert len(rounds) == level.rounds
        assert stars(level, seed, map(bayes, rounds)) == 3
        passes += stars(level, seed, (blind(level, each) for each in rounds)) > 0
        for each in rounds if level.rules.game != HIDE else ():
            outcome = each.outcomes(bayes(each))[0]
            chances.append(outcome.choices[0].best_chance)
            wins, expected = wins + outcome.won, [*expected, outcome.chance]
    obvious = sum(chance > 0.9 for chance in chances)
    print(f"\n{level.title}: {passes=} {obvious=}/{len(chances)} {wins=} {sum(expected)=:.0f}")
    assert passes <= 0.1 * len(SEEDS)
    assert level.is_obvious or obvious <= len(chances) / 4
    # The prize falls where the chances say.
    assert abs(wins - sum(expected)) <= 4 * sum(p * (1 - p) for p in expected) ** 0.5


def test_the_same_labels_come_at_two_noises_and_the_best_side_changes():
    (level,) = (each for each in LEVELS if each.second_noise)
    rounds = level_rounds(level, 1)
    pairs = list(zip(rounds[::2], rounds[1::2], strict=True))
    assert all(a.dealt.view == b.dealt.view and a.noise < b.noise for a, b in pairs)
    assert sum(bayes(a) != bayes(b) for a, b in pairs) == 2


def test_a_level_deals_the_same_for_ever():
    """Links depend on it."""
    firsts = [level_rounds(level, 1991)[0].dealt.view.labels for level in LEVELS]
    assert [int(np.flatnonzero(labels).sum()) for labels in firsts] == [
        9,
        6,
        40,
        30,
        41,
        129,
        145,
        267,
        44,
        149,
        28,
        274,
    ]
