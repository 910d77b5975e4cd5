"""One round: the deal, what a player can see of it, and how good their move was."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import product

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.inference.posterior import leaf_posterior
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import Batch
from noisyviz.model.strategies.batch_inference import Belief, leaf_posteriors, relative_to_best
from noisyviz.model.strategies.catalogue import named_strategy
from noisyviz.model.trees.dealing import Deal, deal, true_labels
from noisyviz.model.trees.tree import Path, Tree
from noisyviz.model.trees.view import View
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules, paper_game


@dataclass(frozen=True)
class Move:
    path: Path = ()
    confidence: int | None = None  # the player's own percentage chance of winning
    lies: tuple[Path, ...] = ()  # the labels that a player who hides the prize has changed


@dataclass(frozen=True)
class Choice:
    """One decision, judged on what the player could know when making it."""

    chance: float
    best_chance: float
    was_best: bool
    was_tie: bool  # every move was as good
    stake: float  # the chance that the prize was still in reach

    @property
    def given_up(self) -> float:
        return 0 if self.was_best else self.stake * (self.best_chance - self.chance)


@dataclass(frozen=True)
class Outcome:
    path: Path
    won: bool
    chance: float  # of winning, given the whole view
    choices: tuple[Choice, ...]

    @property
    def given_up(self) -> float:
        """Several moves could give up more than a round is worth."""
        return min(1, sum(choice.given_up for choice in self.choices))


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
        view = self.dealt.view
        if view.priors:
            return leaf_posterior(view, self.noise)
        return leaf_posteriors(Batch.of(view), self.belief)[:, 0]

    def after(self, move: Move) -> "Round":
        """The round as it is revealed. Only a player who hides the prize changes it."""
        return self

    def outcomes(self, move: Move) -> tuple[Outcome, Outcome]:
        """The player's and the computer's."""
        return self.judge(move.path), self.computer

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
        if self.dealt.view.priors:  # A batch has none. The ladder's trees are far from a tie.
            sides = _totals(self.posteriors, move)
            chance, best = float(sides[move]), float(sides.max())
            return Choice(chance, best, chance == best, was_tie=False, stake=1)
        known = self._known(at)
        chances = _totals(leaf_posteriors(known, self.belief)[:, 0], move)
        bayes = named_strategy("bayes", paper_game(self.rules.game))(known, self.belief)[:, 0]
        was_best = bool(_totals(bayes, move)[move])
        stake = self._still_below(at) if at else 1
        return Choice(
            float(chances[move]), float(chances.max()), was_best, bool(bayes.all()), stake
        )

    def _still_below(self, at: Path) -> float:
        """The prize lies below exactly one of the nodes at the edge of all that has been seen."""
        seen = self._seen(at)
        edge = [path for path in seen if (*path, 0) not in seen]
        wrong = np.array([self._wrong(seen, if_below=path) for path in edge])
        priors = np.array([0.5 ** len(path) for path in edge])
        weights = priors * relative_to_best(wrong, len(seen), self.belief)
        return float(weights[[path[: len(at)] == at for path in edge]].sum() / weights.sum())

    def _known(self, at: Path) -> Batch:
        """A step matters only if the prize is still below, so suppose that it is.

        Then every label left behind has a known true value, which is evidence about a secret p.
        """
        sight = self.in_sight(at)
        behind = {path: label for path, label in self._seen(at).items() if path[: len(at)] != at}
        return Batch(sight.tree, sight.labels[:, None], (self._wrong(behind, at), len(behind)))

    def _seen(self, at: Path) -> dict[Path, int]:
        """The labels that a walk in fog has shown by the time it reaches a node."""
        paths = {
            (*at[:steps], *ahead)
            for steps in range(len(at) + 1)
            for level in range(min(self.rules.sight, self.rules.depth - steps) + 1)
            for ahead in product((0, 1), repeat=level)
        }
        return {path: self.dealt.view.label(path) for path in paths}

    @staticmethod
    def _wrong(labels: dict[Path, int], if_below: Path) -> int:
        return sum(label != (if_below[: len(path)] == path) for path, label in labels.items())


def errors(dealt: Deal) -> Integers:
    """1 for each label that is wrong."""
    return np.asarray(dealt.view.labels ^ true_labels(dealt.view.tree, dealt.prize))


def _totals(leaves: Floats, like: Path) -> Floats:
    """The total of each subtree at the depth of a path, indexed by paths."""
    return np.asarray(leaves.reshape(*[2] * len(like), -1).sum(axis=-1))


def round_digest(rules: Rules, match_seed: int, number: int) -> bytes:
    """Hashing hides the rounds from Explore's seeds, and each round from the last one's link."""
    return sha256(
        f"{match_seed} {number} {rules.game} {rules.depth} {rules.noise}".encode()
    ).digest()


@lru_cache(maxsize=4096)
def deal_round(rules: Rules, match_seed: int, number: int) -> Round:
    digest = round_digest(rules, match_seed, number)
    secret_noise = round(int.from_bytes(digest[8:12]) / 2**33, 3)
    noise = secret_noise if rules.noise is None else rules.noise
    return Round(rules, noise, deal(rules.depth, noise, int.from_bytes(digest[:8])))
