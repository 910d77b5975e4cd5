"""A level's duels. A tree is kept for its labels alone, so choosing changes no chance."""

from collections.abc import Iterator
from math import log

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.wins import node_wins
from noisyviz.model.strategies.chess import shannon_values
from noisyviz.model.trees.dealing import Deal
from noisyviz.model.trees.rules import open_duel
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View
from noisyviz.play.duel import Duel
from noisyviz.play.levels import OBVIOUS, TREES_AT_ONCE, Level
from noisyviz.play.rounds import Move

CLEAR_SLIP = 0.05


def level_duels(level: Level, random: np.random.Generator) -> tuple[Duel, ...]:
    """The players take turns to start, and two thirds of each one's starts are traps."""
    by_seat = []
    for seat in 0, 1:
        kinds = {is_trap: _duels(level, seat, is_trap, random) for is_trap in (True, False)}
        traps = random.permutation(level.rounds // 2) % 3 > 0
        by_seat.append([next(kinds[is_trap]) for is_trap in traps.tolist()])
    return tuple(duel for pair in zip(*by_seat, strict=True) for duel in pair)


def _duels(level: Level, seat: int, is_trap: bool, random: np.random.Generator) -> Iterator[Duel]:
    """Without end, and none twice."""
    rules, found = level.rules, set[View]()
    assert rules.noise
    tree, rule = Tree.binary(rules.depth), open_duel(rules.depth)
    while True:
        is_won = random.random((len(tree.leaves), TREES_AT_ONCE)) < float(rule.prior)
        truth = tree.backed_up(is_won.astype(np.int8), *rule.turns)
        labels = truth ^ (random.random(truth.shape) < rules.noise)
        evidence = (2 * labels - 1) * log(1 / rules.noise - 1)
        worth = tree.backed_up(node_wins(tree, evidence, rule)[-1], *rule.turns)
        forks = range(tree.size)[tree.levels[seat]]  # where the player may first move
        suits = {fork: _suits(level, fork, is_trap, labels, worth) for fork in forks}
        for at in np.flatnonzero(np.any([*suits.values()], axis=0)):
            dealt = Deal(view := View(tree, labels[:, at]), (), int(random.integers(2**63)))
            duel = Duel(rules, rules.noise, dealt, seat, truth[:, at].copy())
            fork = tree.index(duel.token(Move()))
            # An opponent who starts shows its blind spot at once.
            has_erred = not (seat and is_trap) or worth[fork, at] < worth[0, at] - CLEAR_SLIP
            if suits[fork][at] and has_erred and view not in found:
                found.add(view)
                yield duel


def _suits(
    level: Level, fork: int, is_trap: bool, labels: Integers, worth: Floats
) -> NDArray[np.bool_]:
    """Which views make this fork a real choice, where the habit needs no coin."""
    tree = Tree.binary(level.rules.depth)
    (left, right), seat = tree.children(fork), len(tree.path(fork))
    gain = worth[left] - worth[right]

    def agreement(horizon: int) -> Floats:
        """1 where Shannon takes the better way, −1 where the worse, and 0 for a coin."""
        values = shannon_values(labels, horizon)
        return np.asarray(np.sign(gain) * (values[left] - values[right]))

    suits = (abs(gain) >= level.least_cost) & (abs(seat - worth[fork]) <= OBVIOUS)
    suits &= agreement(level.rules.horizon(seat)) == (-1 if is_trap else 1)
    if level.rules.lookahead != 1 and not is_trap:  # Trusting the nearest labels must fail too.
        suits &= agreement(seat + 1) == -1
    return np.asarray(suits)
