"""The tables turned: the player hides the prize, and tells a few lies to fool the computer."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import Batch
from noisyviz.model.trees.dealing import Deal, deal, true_labels
from noisyviz.model.trees.tree import Path, Tree
from noisyviz.model.trees.view import View
from noisyviz.play.rounds import Choice, Move, Outcome, Round, errors
from noisyviz.play.rules import SIDE, Rules

LIES = 2
MOST_FOOLING = 0.04  # the share of all moves that may work, so that a guess seldom does


@dataclass(frozen=True)
class Hiding(Round):
    """The deal says only which labels the noise makes wrong, wherever the prize is put."""

    solution: Move

    def after(self, move: Move) -> Round:
        """The round that the computer plays. With no prize yet, it shows the noise alone."""
        tree = self.dealt.view.tree
        labels = errors(self.dealt) ^ (true_labels(tree, move.path) if move.path else 0)
        labels[[tree.index(lie) for lie in move.lies]] ^= 1
        dealt = Deal(View(tree, labels), move.path, self.dealt.seed)
        return Round(replace(self.rules, game=SIDE), self.noise, dealt)

    def outcomes(self, move: Move) -> tuple[Outcome, Outcome]:
        """A move's chance is that of the computer taking the wrong side: 0, 1/2 or 1."""
        told = self.after(move)
        sides = self.rules.strategy(Batch.of(told.dealt.view), self.belief)[:, 0]
        chance = float(sides[1 - move.path[0]])
        choice = Choice(chance, best_chance=1, was_best=chance == 1, was_tie=False, stake=1)
        return Outcome(move.path, not told.computer.won, chance, (choice,)), told.computer


def hiding_round(rules: Rules, random: np.random.Generator) -> Hiding:
    """Every move is tried on each deal, until one can be solved but only with all the lies."""
    assert rules.noise is not None
    tree, (moves, labels) = Tree.binary(rules.depth), _every_move(rules.depth)
    wrong_sides = [1 - move.path[0] for move in moves]
    while True:
        dealt = deal(rules.depth, rules.noise, int(random.integers(2**63)))
        views = Batch(tree, labels ^ errors(dealt)[:, None])
        sides = rules.strategy(views, exact_noise(rules.noise))
        fooling = np.flatnonzero(sides[wrong_sides, np.arange(len(moves))] == 1)
        if 0 < len(fooling) <= MOST_FOOLING * len(moves) and len(moves[fooling[0]].lies) == LIES:
            return Hiding(rules, rules.noise, dealt, moves[fooling[0]])


@cache
def _every_move(depth: int) -> tuple[list[Move], Integers]:
    """With the fewest lies first, and the labels that each would show with no noise."""
    tree = Tree.binary(depth)
    nodes: list[Path] = [tree.path(node) for node in range(1, tree.size)]
    moves = [
        Move(leaf, lies=lies)
        for count in range(LIES + 1)
        for lies in combinations(nodes, count)
        for leaf in tree.leaf_paths()
    ]
    truths = {leaf: true_labels(tree, leaf) for leaf in tree.leaf_paths()}
    lied = [[node in move.lies for node in [(), *nodes]] for move in moves]
    return moves, (np.array([truths[move.path] for move in moves]) ^ np.array(lied)).T
