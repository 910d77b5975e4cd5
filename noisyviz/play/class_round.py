"""One round for a whole class: a view, its hidden prize, and how far the voting has come."""

import secrets
from dataclasses import dataclass
from functools import cached_property

from noisyviz.model.flips.best_choices import best_branches_at, best_leaves_at
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.trees.dealing import deal, drawn_leaf
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.play.phases import Voting


@dataclass(frozen=True)
class ClassRound(Voting):
    """A choice is a place among `moves`. `coin` is a random number that breaks ties."""

    game: int
    view: View
    p: float
    prize: Path
    coin: int
    is_dealt: bool  # A chosen view is no fair sample, so its wins do not count.

    @cached_property
    def moves(self) -> list[Path]:
        return move_paths(self.view, self.game)

    @cached_property
    def chances(self) -> list[float]:
        posterior = leaf_posterior if self.game == 2 else branch_posterior
        return list(map(float, posterior(self.view, self.p)))

    @cached_property
    def best(self) -> tuple[int, ...]:
        return (best_leaves_at if self.game == 2 else best_branches_at)(self.view, self.p)

    @property
    def computer(self) -> int:
        return self.tossed(self.best)

    def tossed(self, tied: tuple[int, ...]) -> int:
        return tied[self.coin % len(tied)]

    def wins(self, choice: int) -> bool:
        return self.prize[: len(self.moves[choice])] == self.moves[choice]

    @property
    def winner(self) -> int:
        return next(filter(self.wins, range(len(self.moves))))

    def given_up(self, choice: int) -> float:
        return 0 if choice in self.best else self.chances[self.best[0]] - self.chances[choice]

    def points(self, choice: int | str) -> float:
        """100, less the percentage points of chance given up."""
        return 100 * (1 - self.given_up(int(choice)))

    def takes(self, choice: int | str) -> bool:
        return choice in range(len(self.moves))


def move_paths(view: View, game: int) -> list[Path]:
    if game == 2:
        return view.tree.leaf_paths()
    return [(child,) for child in range(view.child_count(()))]


def dealt_round(game: int, depth: int, p: float) -> ClassRound:
    """The seed is too large to guess, and is kept nowhere."""
    dealt = deal(depth, p, secrets.randbits(64))
    return ClassRound(game, dealt.view, p, dealt.prize, secrets.randbits(62), is_dealt=True)


def chosen_round(game: int, view: View, p: float) -> ClassRound:
    """The class may have seen this view's link, so its prize is drawn afresh from the posterior."""
    prize = drawn_leaf(view.tree, leaf_posterior(view, p), secrets.SystemRandom().random())
    return ClassRound(game, view, p, prize, secrets.randbits(62), is_dealt=False)
