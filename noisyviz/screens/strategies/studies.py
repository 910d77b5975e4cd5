"""The numbers behind each question about strategies.

A study is a list of jobs, so that a page can show progress. Each job is cached and gives some
points. Simulated points share one seed, so that at one p all strategies meet the same views.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from noisyviz.formats.points import Point
from noisyviz.model.estimate import Estimate
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import dealt_batches
from noisyviz.model.strategies.batch_inference import leaf_posteriors
from noisyviz.model.strategies.calibration import calibration
from noisyviz.model.strategies.catalogue import by_side, named_strategy, strategies_for
from noisyviz.model.strategies.population_dynamics import bayes_by_depth
from noisyviz.model.strategies.win_rates import shortfall, win_rate

SEED = 1991
NOISES = [step / 20 for step in range(11)]
DEEP_NOISES = (0.15, 0.2, 0.25, 0.3)
DEPTHS = (*range(1, 10), *range(10, 50, 5), *range(50, 201, 10))


Job: TypeAlias = Callable[[], list[Point]]
_cached = lru_cache(maxsize=2048)


def wins_against_noise(game: int, depth: int, games: int) -> list[Job]:
    return [partial(_wins, game, depth, p, games) for p in NOISES]


@_cached
def _wins(game: int, depth: int, p: float, games: int) -> list[Point]:
    return [
        Point(strategy.title, p, win_rate(name, game, depth, p, games=games, seed=SEED))
        for name, strategy in strategies_for(game).items()
    ]


def wins_against_lookahead(p: float, games: int) -> list[Job]:
    return [partial(_looking, levels, p, games) for levels in range(1, 7)]


@_cached
def _looking(levels: int, p: float, games: int) -> list[Point]:
    titles = {"bayes": "Bayes, all those levels", "shannon": "Shannon, the last only"}
    return [
        Point(title, levels, win_rate(name, 1, levels, p, games=games, seed=SEED))
        for name, title in titles.items()
    ]


def cost_of_wrong_noise(depth: int, games: int) -> list[Job]:
    return [
        partial(_cost, f"Assumes {assumed}", "bayes", 1, assumed, depth, p, games)
        for assumed in (0.1, 0.25, 0.4)
        for p in NOISES[1:-1]
    ]


def cost_of_b2(depth: int, games: int) -> list[Job]:
    return [
        partial(_cost, "B1 minus B2", "repeated-game-1", 2, None, depth, p, games)
        for p in NOISES[1:-1]
    ]


@_cached
def _cost(
    series: str, name: str, game: int, assumed: float | None, depth: int, p: float, games: int
) -> list[Point]:
    strategy = named_strategy(name, game, assumed_p=assumed)
    cost = Estimate(0) if assumed == p else shortfall(strategy, depth, exact_noise(p), games, SEED)
    return [Point(series, p, cost)]


def wins_against_depth(game: int) -> list[Job]:
    return [partial(_deep, game, p) for p in DEEP_NOISES]


@_cached
def _deep(game: int, p: float) -> list[Point]:
    sampled = bayes_by_depth(DEPTHS[-1], p, 24_000, SEED) if game == 1 else []

    def rate(depth: int) -> Estimate:
        return sampled[depth - 1] if sampled and depth > 3 else win_rate("bayes", game, depth, p)

    return [Point(f"p = {p}", depth, rate(depth)) for depth in DEPTHS]


def honesty(depth: int, p: float, games: int) -> list[Job]:
    beliefs = {"Right p": p, "Too low": p / 3, "Too high": (p + 1) / 3}
    return [
        partial(_honesty, name, round(assumed, 2), depth, p, games)
        for name, assumed in beliefs.items()
    ]


@_cached
def _honesty(name: str, assumed: float, depth: int, p: float, games: int) -> list[Point]:
    belief = exact_noise(assumed)
    claims_and_facts = (
        (by_side(leaf_posteriors(batch, belief))[0], 1.0 * (prizes < 2 ** (depth - 1)))
        for batch, prizes in dealt_batches(depth, p, games, SEED)
    )
    groups = calibration(claims_and_facts, bins=11)
    # A group this small would be all error bar.
    groups = [group for group in groups if group.count >= 50]
    return [Point(f"{name}: {assumed}", each.claimed, each.happened) for each in groups]
