"""The case that motivates the paper: a program looks ahead in a game, with a noisy evaluation."""

from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.wins import node_wins
from noisyviz.model.logarithms import log_of
from noisyviz.model.noise import r_of
from noisyviz.model.strategies.batch import batch_sizes, tosses
from noisyviz.model.trees.rules import Wins, open_duel
from noisyviz.model.trees.tree import Tree


def dealt_duels(depth: int, p: float, games: int, seed: int) -> Iterator[tuple[Integers, Integers]]:
    """Batches of labels, and whether Left wins. Trees where the first move is moot are dropped."""
    tree, rule, random = Tree.binary(depth), open_duel(depth), np.random.default_rng(seed)
    for count in batch_sizes(tree, games):
        wins = tosses(random, float(rule.prior), len(tree.leaves), count).view(np.int8)
        truth = tree.backed_up(wins, *rule.turns)
        truth = truth[:, truth[1] != truth[2]]
        yield truth ^ tosses(random, p, *truth.shape), truth[1]


def shannon_values(labels: Integers, last_level: int) -> Integers:
    """Of every node in sight, by minimax on the labels of the last level in sight."""
    seen = Tree.binary(last_level)
    return seen.backed_up(labels[seen.levels[-1]], np.maximum, np.minimum)


def shannon_goes_left(labels: Integers, lookahead: int) -> Floats:
    """A half is a toss of a coin."""
    left, right = shannon_values(labels, lookahead)[1:3]
    return np.asarray((1 + left - right) / 2)


def bayes_goes_left(labels: Integers, lookahead: int, depth: int, p: Fraction) -> Floats:
    """The move that is likelier to be truly won, given every label in sight."""
    seen, rule = Tree.binary(lookahead), open_duel(depth)
    prior = rule.prior
    for level in reversed(
        range(lookahead, depth)
    ):  # The last level in sight stands for the leaves.
        prior = prior**2 if level % 2 else 1 - (1 - prior) ** 2
    evidence = log_of(r_of(p)) * (2.0 * labels[: seen.size] - 1)
    left, right = node_wins(seen, evidence, Wins(2, prior))[1]
    return np.asarray((1 + np.sign((left - right).round(12))) / 2)
