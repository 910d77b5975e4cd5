"""A duel: two players take turns moving one token down a tree, and each leaf is a win for one.

A label of 1 says that the player who starts can force a win from that node.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.inference.worth import Worth, worth
from noisyviz.model.strategies.chess import shannon_values
from noisyviz.model.trees.dealing import Deal, deal_wins
from noisyviz.model.trees.rules import open_duel, short_chance
from noisyviz.model.trees.tree import Path
from noisyviz.play.rounds import Choice, Move, Outcome, Round, round_digest
from noisyviz.play.rules import BAYES, Rules


@dataclass(frozen=True)
class Duel(Round):
    """A move holds only the steps that people chose. The computer's follow from them."""

    seat: int  # the player's: 0 if they start, and 1 if the opponent does
    truth: Integers = field(compare=False)  # every node's true label

    @property
    def move_length(self) -> int:
        return sum(map(self._is_chosen, range(self.rules.depth)))

    @cached_property
    def worth(self) -> Worth:
        """Minimax on the leaves' posteriors: the starter's chance from each node, by best play."""
        return worth(self.dealt.view, [(short_chance(self.noise), open_duel(self.rules.depth))])

    def token(self, move: Move) -> Path:
        """Where it stands when a person is to move, or the round is over."""
        at, steps = Path(), list(move.path)
        while len(at) < self.rules.depth and (steps or not self._is_chosen(len(at))):
            at += (steps.pop(0) if self._is_chosen(len(at)) else self.reply(at),)
        return at

    def reply(self, at: Path) -> int:
        """The computer's step. Each node has its own coin for a tie, so a link replays."""
        view, node = self.dealt.view, self.dealt.view.tree.index(at)
        if self.rules.opponent == BAYES:
            values = self.worth.weights[:, 0]
        else:
            values = shannon_values(view.labels, self.rules.horizon(len(at)))
        left, right = (values[child] for child in view.tree.children(node))
        if left == right:
            return int(np.random.default_rng([self.dealt.seed, 1, node]).integers(2))
        return int(right < left if len(at) % 2 else right > left)

    def outcomes(self, move: Move) -> tuple[Outcome, Outcome]:
        end = self.token(move)
        return self._outcome(end, self.seat), self._outcome(end, 1 - self.seat)

    def worth_to(self, seat: int) -> Worth:
        """One player's chance is the rest of the other's."""
        found = self.worth
        return replace(found, weights=found.whole - found.weights) if seat else found

    def _is_chosen(self, level: int) -> bool:
        return self.rules.is_for_two or level % 2 == self.seat

    def _outcome(self, end: Path, seat: int) -> Outcome:
        tree, mine, choices = self.dealt.view.tree, self.worth_to(seat), []
        for level in range(seat, len(end), 2):
            node, step = tree.index(end[:level]), end[level]
            (best,) = self.worth.best_moves(node)
            chances = mine.chances(tree.children(node))[:, 0].tolist()
            choices.append(
                Choice(chances[step], max(chances), step in best, len(best) > 1, stake=1)
            )
        leaf = tree.index(end)
        won = bool(self.truth[leaf] ^ seat)
        return Outcome(end, won, mine.chances([leaf]).item(), tuple(choices))


@lru_cache(maxsize=256)
def deal_duel(rules: Rules, match_seed: int, number: int) -> Duel:
    """The player starts the first round, and then every other one."""
    assert rules.noise is not None
    seed = int.from_bytes(round_digest(rules, match_seed, number)[:8])
    view, truth = deal_wins(rules.depth, rules.noise, seed, open_duel(rules.depth))
    return Duel(rules, rules.noise, Deal(view, (), seed), (number - 1) % 2, truth)
