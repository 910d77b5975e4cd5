"""A match: ten rounds from one seed, and the moves made so far. Moves are only ever added."""

from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.model.trees.tree import Path
from noisyviz.play.rounds import Outcome, Round, deal_round
from noisyviz.play.rules import ROUNDS, Rules


@dataclass(frozen=True)
class Move:
    path: Path = ()
    confidence: int | None = None  # the player's own percentage chance of winning


@dataclass(frozen=True)
class Score:
    wins: int
    expected_wins: float
    given_up: float


@dataclass(frozen=True)
class Match:
    """The last of `moves` belongs to the round on screen, and may be unfinished."""

    rules: Rules
    seed: int
    moves: tuple[Move, ...] = (Move(),)

    @property
    def number(self) -> int:
        return len(self.moves)

    @property
    def round(self) -> Round:
        return deal_round(self.rules, self.seed, self.number)

    @property
    def is_revealed(self) -> bool:
        return len(self.moves[-1].path) == self.round.move_length

    @property
    def is_over(self) -> bool:
        return self.is_revealed and self.number == ROUNDS

    @property
    def turn(self) -> int:
        """Rises with every step and every new round."""
        return sum(len(move.path) + 1 for move in self.moves)

    def moved(self, steps: Path, confidence: int | None) -> "Match":
        move = Move(self.moves[-1].path + steps, confidence)
        return replace(self, moves=(*self.moves[:-1], move))

    def next_round(self) -> "Match":
        return replace(self, moves=(*self.moves, Move()))

    def outcomes(self) -> tuple[list[Outcome], list[Outcome]]:
        """The player's and the computer's, for the finished rounds only."""
        finished = self.moves if self.is_revealed else self.moves[:-1]
        both = [
            _outcomes(self.rules, self.seed, number, move.path)
            for number, move in enumerate(finished, start=1)
        ]
        return [player for player, _ in both], [computer for _, computer in both]


def score(outcomes: list[Outcome]) -> Score:
    return Score(
        sum(each.won for each in outcomes),
        sum(each.chance for each in outcomes),
        sum(each.given_up for each in outcomes),
    )


@lru_cache(maxsize=4096)
def _outcomes(rules: Rules, seed: int, number: int, path: Path) -> tuple[Outcome, Outcome]:
    played = deal_round(rules, seed, number)
    return played.judge(path), played.computer
