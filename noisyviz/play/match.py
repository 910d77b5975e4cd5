"""A match: a few rounds from one seed, and the moves made so far. Moves are only ever added."""

from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.model.trees.tree import Path
from noisyviz.play.duel import deal_duel
from noisyviz.play.level_rounds import level_rounds
from noisyviz.play.levels import Level
from noisyviz.play.rounds import Move, Outcome, Round, deal_round
from noisyviz.play.rules import DUEL, FULL_SKILL, ROUNDS, Rules


@dataclass(frozen=True)
class Score:
    wins: int
    expected_wins: float
    skill: int


@dataclass(frozen=True)
class Match:
    """The last of `moves` belongs to the round on screen, and may be unfinished."""

    rules: Rules
    seed: int
    moves: tuple[Move, ...] = (Move(),)
    level: Level | None = None  # of the ladder, or else a free match

    @classmethod
    def at(cls, level: Level, seed: int) -> "Match":
        return cls(level.rules, seed, level=level)

    @property
    def length(self) -> int:
        return self.level.rounds if self.level else ROUNDS

    @property
    def number(self) -> int:
        return len(self.moves)

    @property
    def round(self) -> Round:
        return _round(self.rules, self.level, self.seed, self.number)

    @property
    def is_revealed(self) -> bool:
        return len(self.moves[-1].path) == self.round.move_length

    @property
    def is_over(self) -> bool:
        return self.is_revealed and self.number == self.length

    @property
    def is_failed(self) -> bool:
        """Only a level can be, and only on skill."""
        if not (self.level and self.is_over):
            return False
        return not self.level.stars(score(self.outcomes()[0]).skill)

    @property
    def turn(self) -> int:
        """Rises with every step and every new round."""
        return sum(len(move.path) + 1 for move in self.moves)

    @property
    def judged(self) -> tuple[list[Outcome], ...]:
        """The outcomes of each person who plays."""
        return self.outcomes()[: 1 + self.rules.is_for_two]

    @property
    def costliest(self) -> "Match | None":
        """The match as it stood after the round that gave up most, if any gave up anything."""
        costs = [sum(each.given_up for each in both) for both in zip(*self.judged, strict=True)]
        if not any(costs):
            return None
        return replace(self, moves=self.moves[: costs.index(max(costs)) + 1])

    def moved(self, steps: Path, confidence: int | None, lies: tuple[Path, ...] = ()) -> "Match":
        move = Move(self.moves[-1].path + steps, confidence, lies)
        return replace(self, moves=(*self.moves[:-1], move))

    def next_round(self) -> "Match":
        return replace(self, moves=(*self.moves, Move()))

    def outcomes(self) -> tuple[list[Outcome], list[Outcome]]:
        """The player's and the computer's, for the finished rounds only."""
        finished = self.moves if self.is_revealed else self.moves[:-1]
        both = [
            _outcomes(self.rules, self.level, self.seed, number, move)
            for number, move in enumerate(finished, start=1)
        ]
        return [player for player, _ in both], [computer for _, computer in both]


def score(outcomes: list[Outcome]) -> Score:
    """Skill is rounded, but is full only if nothing was given up."""
    given_up = FULL_SKILL * sum(each.given_up for each in outcomes)
    return Score(
        sum(each.won for each in outcomes),
        sum(each.chance for each in outcomes),
        FULL_SKILL * len(outcomes) - max(round(given_up), int(given_up > 0)),
    )


def _round(rules: Rules, level: Level | None, seed: int, number: int) -> Round:
    if level:
        return level_rounds(level, seed)[number - 1]
    return (deal_duel if rules.game == DUEL else deal_round)(rules, seed, number)


@lru_cache(maxsize=4096)
def _outcomes(
    rules: Rules, level: Level | None, seed: int, number: int, move: Move
) -> tuple[Outcome, Outcome]:
    return _round(rules, level, seed, number).outcomes(move)
