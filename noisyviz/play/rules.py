"""What a match is played under."""

from dataclasses import dataclass

from noisyviz.model.strategies.catalogue import Strategy, named_strategy, strategies_for

ROUNDS = 10
FULL_SKILL = 100  # a round, less the percentage points given up
SIDE, LEAF, FOG = GAMES = ("side", "leaf", "fog")
HIDE = "hide"  # only on the ladder
LEAST_DEPTH, MOST_DEPTH = 2, 8
MOST_SIGHT = 4

# Depth and noise. A walk in fog goes a level deeper, since it is seen a little at a time.
DIFFICULTIES = {"Easy": (3, 0.1), "Medium": (4, 0.2), "Hard": (4, 0.33)}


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
    def strategy(self) -> Strategy:
        return named_strategy(
            self.opponent, paper_game(self.game), self.lookahead, self.assumed_noise
        )


def paper_game(game: str) -> int:
    """Each step in fog is a Game I on the levels in sight."""
    return 2 if game == LEAF else 1


def opponents(game: str) -> dict[str, Strategy]:
    return strategies_for(paper_game(game))


def usual_opponent(game: str) -> str:
    """One that a thoughtful player can beat."""
    return "greedy" if game == LEAF else "count-ones"


def difficulty_settings(name: str, game: str) -> tuple[int, float]:
    depth, noise = DIFFICULTIES[name]
    return depth + (game == FOG), noise
