"""What a match is played under."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from noisyviz.model.strategies.catalogue import Strategy, named_strategy, strategies_for

ROUNDS = 10
FULL_SKILL = 100  # a round, less the percentage points given up
SIDE, LEAF, FOG, DUEL = GAMES = ("side", "leaf", "fog", "duel")
HIDE = "hide"  # only on the ladder
LEAST_DEPTH, MOST_DEPTH = 2, 8
MOST_SIGHT = 4
USUAL_LOOKAHEAD = 2

# Depth and noise. A walk in fog goes a level deeper, since it is seen a little at a time.
DIFFICULTIES = {"Easy": (3, 0.1), "Medium": (4, 0.2), "Hard": (4, 0.33)}


class Duellist(NamedTuple):
    title: str
    sentence: str


SHANNON, BAYES, FRIEND = "shannon", "bayes", "friend"
DUELLISTS = {
    SHANNON: Duellist("Shannon", "Plays minimax on the labels of the farthest row it looks at."),
    BAYES: Duellist("Bayes", "Plays minimax on each leaf's chance, given all the labels."),
    FRIEND: Duellist("A friend", "Two people take turns on this screen."),
}


@dataclass(frozen=True)
class Rules:
    """A noise of None is secret: each round draws its own, uniformly from 0 to 1/2."""

    game: str = SIDE
    depth: int = DIFFICULTIES["Medium"][0]
    noise: float | None = DIFFICULTIES["Medium"][1]
    sight: int = 2  # in fog, how many levels show below the player
    opponent: str = "count-ones"
    lookahead: int | None = None  # the opponent reads no deeper than this
    assumed_noise: float | None = None  # the opponent believes this, whatever the noise

    @property
    def is_for_two(self) -> bool:
        return self.opponent == FRIEND

    @property
    def has_lookahead(self) -> bool:
        """Whether a free match lets the player choose one."""
        return (self.game, self.opponent) == (DUEL, SHANNON)

    def horizon(self, level: int) -> int:
        """The last level that the opponent reads, when it moves at this one."""
        return min(level + (self.lookahead or self.depth), self.depth)

    @property
    def strategy(self) -> Strategy:
        """The opponent's, in any game but a duel."""
        return named_strategy(
            self.opponent, paper_game(self.game), self.lookahead, self.assumed_noise
        )


def paper_game(game: str) -> int:
    """Each step in fog is a Game I on the levels in sight."""
    return 2 if game == LEAF else 1


def opponents(game: str) -> Mapping[str, Strategy | Duellist]:
    return DUELLISTS if game == DUEL else strategies_for(paper_game(game))


def usual_opponent(game: str) -> str:
    """One that a thoughtful player can beat."""
    return {LEAF: "greedy", DUEL: SHANNON}.get(game, "count-ones")


def fitted(rules: Rules) -> Rules:
    """For a free match: whatever its game does not define gives way to the usual."""
    if rules.opponent not in opponents(rules.game):
        rules = replace(rules, opponent=usual_opponent(rules.game))
    if rules.game == DUEL and rules.noise is None:
        rules = replace(rules, noise=Rules.noise)
    lookahead = min(rules.lookahead or USUAL_LOOKAHEAD, rules.depth)
    return replace(rules, lookahead=lookahead if rules.has_lookahead else None)


def difficulty_settings(name: str, game: str) -> tuple[int, float]:
    depth, noise = DIFFICULTIES[name]
    return depth + (game == FOG), noise
