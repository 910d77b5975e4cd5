"""Several prizes, and two players: each leaf is a win or a loss, independently of the others.

A node is won for the player who moves there if some child is. Going up, each node gathers what the
labels below it say. Going down, a child is won for its parent's mover only if the parent is, and
then with its share of the ways in which that can happen.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import log

import numpy as np

from noisyviz.model.arrays import Exact, Floats
from noisyviz.model.logarithms import log_of
from noisyviz.model.noise import Noise, as_sensor, exact_noise
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.rules import Wins
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import AnyView, View, checked_view

TOO_SMALL = 1e-290  # for a float to keep its digits
LIMIT_DIGITS = 6


def leaf_wins(view: AnyView, p: Noise, prior: Noise = 0.5, players: int = 1) -> Floats:
    """The chance that each leaf, left to right, is a win for the player who moves first.

    >>> from noisyviz import parse_view
    >>> leaf_wins(parse_view("1/10/1101"), p=0.25, prior=0.5, players=2) * 623
    array([591., 591.,  95., 447.])
    """
    view, rule = checked_view(view).explicit(), Wins.of(players, prior)
    rule.check(view)
    return view.tree.at_leaves(node_wins(view.tree, _evidence(view, exact_noise(p), rule), rule))


def node_wins(tree: Tree, evidence: Floats, rule: Wins) -> list[Floats]:
    """Level by level, the chance of being truly won. `evidence` is each label's log odds."""
    log_win, log_loss = log_of(rule.prior), log_of(1 - rule.prior)
    odds, shares = evidence[tree.levels[-1]] + (log_win - log_loss), []
    with np.errstate(divide="ignore", under="ignore"):
        for depth in reversed(range(tree.depth)):
            is_rival = depth % rule.players
            mine = -odds if is_rival else odds
            # `lost` and `none` are −log P(this child is lost) and −log P(all are).
            lost = np.logaddexp(0, mine)
            none = tree.gathered(depth, lost, np.add, -log_win if is_rival else -log_loss)
            some = np.log(-np.expm1(-none))
            if none.min() < TOO_SMALL:  # Chances as small as these just add up.
                some = np.where(none < TOO_SMALL, tree.gathered(depth, mine, np.logaddexp), some)
            shares.append(np.exp(mine - lost - some.repeat(tree.child_counts[depth], axis=0)))
            odds = evidence[tree.levels[depth]] + (-none - some if is_rival else none + some)
        chances = [np.exp(-np.logaddexp(0, -odds))]
        for depth, share in enumerate(reversed(shares)):
            above = chances[-1].repeat(tree.child_counts[depth], axis=0)
            share = np.minimum(share, 1)
            chances.append(1 - (1 - above) * share if depth % rule.players else above * share)
    return chances


def _evidence(view: View, p: Fraction, rule: Wins) -> Floats:
    wrong, right = p.numerator, p.denominator - p.numerator
    if wrong and right:
        worth = log(right) - log(wrong)
    else:
        # For the limit, one label at p must outweigh all priors and own readings together.
        rates = [rule.prior, *(rate for own in view.noises.values() for rate in as_sensor(own))]
        least = min(min(rate, 1 - rate) for rate in rates)
        worth = (right - wrong) * (800 - 2 * view.tree.size * log_of(least))
    evidence = np.array([-worth, worth, 0])[view.labels]  # UNOBSERVED is −1.
    for node, own in view.noises.items():
        if_won, if_lost = _readings(view.labels[node], *as_sensor(own))
        evidence[node] = log(if_won) - log(if_lost)
    return evidence


@lru_cache(maxsize=1024)
def _readings(label: int, miss: Fraction, false_alarm: Fraction) -> tuple[int, int]:
    """Whole numbers in proportion to a label's chances at a node that is won, and that is lost."""
    if_won, if_lost = (1 - miss, false_alarm) if label else (miss, 1 - false_alarm)
    return (1, 1) if label == UNOBSERVED else (if_won / if_lost).as_integer_ratio()


def win_weights(view: View, noises: Sequence[Fraction], rule: Wins) -> tuple[Exact, Exact]:
    """The same in whole numbers: each leaf's weight as a win at each noise, and the whole weight.

    The limit at p = 0 or 1 is taken from the floats, and rounded.
    """
    tree, is_limit = view.tree, np.array([p in (0, 1) for p in noises])
    inside = [p if 0 < p < 1 else Fraction(1, 2) for p in noises]
    by_label = np.array([[_readings(label, p, p) for p in inside] for label in (0, 1, -1)], object)
    readings = by_label[view.labels]
    for node, own in view.noises.items():
        readings[node] = _readings(view.labels[node], *as_sensor(own))
    won, lost = readings[..., 0], readings[..., 1]
    won[tree.leaves] *= rule.prior.numerator
    lost[tree.leaves] *= rule.prior.denominator - rule.prior.numerator

    shares = []
    for depth in reversed(range(tree.depth)):
        (level, below), counts = tree.levels[depth : depth + 2], tree.child_counts[depth]
        mine, theirs = (lost, won) if depth % rule.players else (won, lost)
        either = mine[below] + theirs[below]
        # With these two values at a leaf, it keeps its weights.
        every = tree.gathered(depth, either, np.multiply, at_leaves=2)
        none = tree.gathered(depth, theirs[below], np.multiply, at_leaves=1)
        shares.append((every - none, every.repeat(counts, axis=0) // either * mine[below]))
        mine[level] *= every - none
        theirs[level] *= none
    whole, weights = won[0] + lost[0], [won[:1]]
    for depth, (some, share) in enumerate(reversed(shares)):
        is_rival = depth % rule.players
        above = whole - weights[-1] if is_rival else weights[-1]
        part = (above // some).repeat(tree.child_counts[depth], axis=0) * share
        weights.append(whole - part if is_rival else part)

    leaves = tree.at_leaves(weights)
    for step in np.flatnonzero(is_limit).tolist():
        whole[step] = 10**LIMIT_DIGITS
        limit = leaf_wins(view, noises[step], rule.prior, rule.players)
        leaves[:, step] = (limit * whole[step]).round().astype(int).tolist()
    return leaves, whole
