"""What each move is worth under a rule, exactly, at each of several steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import cast

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Exact, Floats
from noisyviz.model.errors import InputError
from noisyviz.model.inference.sticky import sticky_weights
from noisyviz.model.inference.wins import win_weights
from noisyviz.model.trees.rules import Rule, Sticky, Wins
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View

DEEPEST_BINARY, MOST_LEVELS = 8, 12
MOST_NODES = 2 ** (DEEPEST_BINARY + 1) - 1


@dataclass(frozen=True, eq=False)
class Worth:
    """The chance of the prize below a node or, with wins, of winning from it by the best play.

    Both players see the same labels, so a move tells the other nothing. The best play is then
    minimax on the leaves' chances.
    """

    tree: Tree
    rule: Rule
    weights: Exact  # a row for each node, and a column for each step
    whole: Exact

    def chances(self, nodes: Sequence[int]) -> Floats:
        return np.asarray(self.weights[list(nodes)] / self.whole, float)

    def is_certain(self, nodes: Sequence[int]) -> NDArray[np.bool_]:
        """Exactly 0 or 1, where a float may only round to it."""
        weights = self.weights[list(nodes)]
        return np.asarray((weights == 0) | (weights == self.whole))

    def best_moves(self, node: int = 0) -> list[tuple[int, ...]]:
        """At each step, the children that are best for the player who moves at this node."""
        weights, turns = self.weights[self.tree.children(node)], self.rule.turns
        is_rival = len(self.tree.path(node)) % len(turns)
        is_best = weights == (weights.min if is_rival else weights.max)(axis=0)
        places = range(len(weights))
        return [tuple(each for each in places if step[each]) for step in is_best.T.tolist()]

    def best_leaves(self) -> NDArray[np.bool_]:
        """A row for each leaf: whether it is the likeliest or, in a duel, where best play ends."""
        tree, weights = self.tree, self.weights
        if isinstance(self.rule, Sticky):
            return np.asarray(weights[tree.leaves] == weights[tree.leaves].max(axis=0))
        return tree.at_leaves(tree.sums_down(weights == weights[0], np.logical_and))


def worth(view: View, steps: Sequence[tuple[Fraction, Rule]]) -> Worth:
    """A step is a noise and a rule. Only a stickiness may differ among their rules.

    >>> from noisyviz import parse_view
    >>> duel = worth(parse_view("1/10/1101"), [(Fraction(1, 4), Wins.of(2, 0.5))])
    >>> duel.best_moves(), duel.chances([1, 2]).round(3).tolist()
    ([(0,)], [[0.949], [0.152]])
    """
    tree, rule = view.tree, steps[0][1]
    rule.check(view)
    if tree.size > MOST_NODES or tree.depth > MOST_LEVELS:
        raise InputError(
            f"Under this rule, moves are worked out on trees of up to {MOST_NODES} nodes and "
            f"{MOST_LEVELS} levels. For more, use the library's leaf_posterior or leaf_wins."
        )
    if isinstance(rule, Wins):
        leaves, whole = win_weights(view, [p for p, _ in steps], rule)
    else:
        leaves = sticky_weights(view, [(p, cast(Sticky, each).stickiness) for p, each in steps])
        whole = leaves.sum(axis=0)
    return Worth(tree, rule, tree.backed_up(leaves, *rule.turns), whole)
