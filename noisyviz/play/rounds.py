"""One round: the deal, what a player can see of it, and how good their move was."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import product

import numpy as np

from noisyviz.model.batch import Batch
from noisyviz.model.beliefs import Belief, leaf_posteriors
from noisyviz.model.dealing import Deal, deal
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies import named_strategy
from noisyviz.model.tree import Floats, Path, Tree
from noisyviz.model.view import View
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules, paper_game


@dataclass(frozen=True)
class Choice:
    """One decision, judged on what the player could know when making it."""

    chance: float
    best_chance: float
    was_best: bool

    @property
    def given_up(self) -> float:
        return 0 if self.was_best else self.best_chance - self.chance


@dataclass(frozen=True)
class Outcome:
    path: Path
    won: bool
    chance: float  # of winning, given the whole view
    choices: tuple[Choice, ...]

    @property
    def given_up(self) -> float:
        return sum(choice.given_up for choice in self.choices)


@dataclass(frozen=True)
class Round:
    """A move is a path: one step for a side, and all the way down for a leaf or a walk."""

    rules: Rules
    noise: float
    dealt: Deal

    @property
    def belief(self) -> Belief:
        return None if self.rules.noise is None else exact_noise(self.noise)

    @property
    def move_length(self) -> int:
        return 1 if self.rules.game == SIDE else self.rules.depth

    @cached_property
    def posteriors(self) -> Floats:
        return leaf_posteriors(Batch.of(self.dealt.view), self.belief)[:, 0]

    def in_sight(self, at: Path) -> View:
        """The subtree at the player's node, as far down as they can see."""
        view = self.dealt.view
        if self.rules.game != FOG:
            return view
        _, levels = view.tree.subtree(at)
        labels = [view.labels[level] for level in levels[: self.rules.sight + 1]]
        return View(Tree.binary(len(labels) - 1), np.concatenate(labels))

    def judge(self, path: Path) -> Outcome:
        if self.rules.game == FOG:
            choices = [self._judge(path[:steps], (step,)) for steps, step in enumerate(path)]
        else:
            choices = [self._judge((), path)]
        won = self.dealt.prize[: len(path)] == path
        return Outcome(path, won, float(_totals(self.posteriors, path)[path]), tuple(choices))

    @cached_property
    def computer(self) -> Outcome:
        coins, path = np.random.default_rng([self.dealt.seed, 1]), Path()
        steps_a_move = self.rules.depth if self.rules.game == LEAF else 1
        while len(path) < self.move_length:
            moves = self.rules.strategy(self._known(path), self.belief)[:, 0]
            move = coins.choice(len(moves), p=moves)
            path += tuple(map(int, np.unravel_index(move, (2,) * steps_a_move)))
        return self.judge(path)

    def _judge(self, at: Path, move: Path) -> Choice:
        known = self._known(at)
        chances = _totals(leaf_posteriors(known, self.belief)[:, 0], move)
        bayes = named_strategy("bayes", paper_game(self.rules.game))(known, self.belief)
        return Choice(
            float(chances[move]), float(chances.max()), bool(_totals(bayes[:, 0], move)[move])
        )

    def _known(self, at: Path) -> Batch:
        """A step matters only if the prize is still below, so suppose that it is.

        Then every label left behind has a known true value, which is evidence about a secret p.
        """
        sight = self.in_sight(at)
        seen = {
            (*at[:steps], *path) for steps in range(len(at)) for path in self._paths(at[:steps])
        }
        behind = [path for path in seen if path[: len(at)] != at]
        wrong = sum(self.dealt.view.label(path) != (at[: len(path)] == path) for path in behind)
        return Batch(sight.tree, sight.labels[:, None], (wrong, len(behind)))

    def _paths(self, at: Path) -> list[Path]:
        levels = range(min(self.rules.sight, self.rules.depth - len(at)) + 1)
        return [path for level in levels for path in product((0, 1), repeat=level)]


def _totals(leaves: Floats, like: Path) -> Floats:
    """The total of each subtree at the depth of a path, indexed by paths."""
    return np.asarray(leaves.reshape(*[2] * len(like), -1).sum(axis=-1))


@lru_cache(maxsize=4096)
def deal_round(rules: Rules, match_seed: int, number: int) -> Round:
    """Hashing hides the rounds from Explore's seeds, and each round from the last one's link."""
    digest = sha256(
        f"{match_seed} {number} {rules.game} {rules.depth} {rules.noise}".encode()
    ).digest()
    secret_noise = round(int.from_bytes(digest[8:12]) / 2**33, 3)
    noise = secret_noise if rules.noise is None else rules.noise
    return Round(rules, noise, deal(rules.depth, noise, int.from_bytes(digest[:8])))
