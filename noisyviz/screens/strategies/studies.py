"""The numbers behind each question about strategies.

A study is a list of short jobs, so that a page can show progress and hear events between them.
Simulated points share their seeds, so that at one p all strategies meet the same views.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any, TypeAlias

from noisyviz.formats.points import Point
from noisyviz.model.estimate import Estimate, pooled
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import dealt_batches
from noisyviz.model.strategies.batch_inference import leaf_posteriors
from noisyviz.model.strategies.calibration import calibration
from noisyviz.model.strategies.catalogue import by_side, named_strategy, strategies_for
from noisyviz.model.strategies.population_dynamics import (
    POPULATIONS,
    across_populations,
    one_population,
)
from noisyviz.model.strategies.win_rates import DEEPEST_LISTED, shortfall, win_rate

SEED = 1991
NOISES = [step / 20 for step in range(11)]
DEEP_NOISES = (0.15, 0.2, 0.25, 0.3)
DEPTHS = (*range(1, 10), *range(10, 50, 5), *range(50, 201, 10))
GAMES_IN_A_JOB = 5000
POPULATION_SIZE = 2000

Job: TypeAlias = Callable[[], list[Point]]

# Finished studies, by name. The page has few settings, so no cache here needs a limit.
ANSWERS: dict[str, list[Point]] = {}


def _study(
    name: str,
    parts: Sequence[Callable[[], Any]],
    combine: Callable[[list[Any]], list[Point]] = lambda results: list(chain(*results)),
) -> list[Job]:
    """Each part is cached, so a job for each leaves the last job only to combine them."""
    if (known := ANSWERS.get(name)) is not None:
        return [lambda: known]

    def prepare(part: Callable[[], Any]) -> list[Point]:
        part()
        return []

    def finish() -> list[Point]:
        return ANSWERS.get(name) or ANSWERS.setdefault(name, combine([part() for part in parts]))

    return [*(partial(prepare, part) for part in parts), finish]


def _runs(depth: int, games: int) -> list[tuple[int, int]]:
    """A long simulation as short ones: the games and the seed of each."""
    starts = range(0, games, GAMES_IN_A_JOB) if depth > DEEPEST_LISTED else [0]
    return [(min(GAMES_IN_A_JOB, games - start), SEED + start) for start in starts]


def _pool(runs: list[list[Point]]) -> list[Point]:
    found: dict[tuple[str, float], list[Estimate]] = {}
    for point in chain(*runs):
        found.setdefault((point.series, point.x), []).append(point.y)
    return [Point(series, x, pooled(estimates)) for (series, x), estimates in found.items()]


def wins_against_noise(game: int, depth: int, games: int) -> list[Job]:
    parts = [partial(_wins, game, depth, p, *run) for p in NOISES for run in _runs(depth, games)]
    return _study(f"wins {game} {depth} {games}", parts, _pool)


@cache
def _wins(game: int, depth: int, p: float, games: int, seed: int) -> list[Point]:
    return [
        Point(strategy.title, p, win_rate(name, game, depth, p, games=games, seed=seed))
        for name, strategy in strategies_for(game).items()
    ]


def wins_against_lookahead(p: float, games: int) -> list[Job]:
    parts = [partial(_looking, levels, p, games) for levels in range(1, 7)]
    return _study(f"look-ahead {p} {games}", parts)


@cache
def _looking(levels: int, p: float, games: int) -> list[Point]:
    titles = {"bayes": "Bayes, all those levels", "shannon": "Shannon, the last only"}
    return [
        Point(title, levels, win_rate(name, 1, levels, p, games=games, seed=SEED))
        for name, title in titles.items()
    ]


def cost_of_wrong_noise(depth: int, games: int) -> list[Job]:
    parts = [
        partial(_cost, f"Assumes {assumed}", "bayes", 1, assumed, depth, p, *run)
        for assumed in (0.1, 0.25, 0.4)
        for p in NOISES[1:-1]
        for run in _runs(depth, games)
    ]
    return _study(f"wrong noise {depth} {games}", parts, _pool)


def cost_of_b2(depth: int, games: int) -> list[Job]:
    parts = [
        partial(_cost, "B1 minus B2", "repeated-game-1", 2, None, depth, p, *run)
        for p in NOISES[1:-1]
        for run in _runs(depth, games)
    ]
    return _study(f"b2 {depth} {games}", parts, _pool)


@cache
def _cost(
    series: str,
    name: str,
    game: int,
    assumed: float | None,
    depth: int,
    p: float,
    games: int,
    seed: int,
) -> list[Point]:
    strategy = named_strategy(name, game, assumed_p=assumed)
    cost = Estimate(0) if assumed == p else shortfall(strategy, depth, exact_noise(p), games, seed)
    return [Point(series, p, cost)]


def wins_against_depth(game: int) -> list[Job]:
    if game == 2:
        return _study("deep leaf", [partial(_deep_exactly, 2, p, DEPTHS) for p in DEEP_NOISES])
    parts = [partial(_population, p, number) for p in DEEP_NOISES for number in range(POPULATIONS)]
    return _study("deep side", parts, lambda _: list(chain(*map(_deep_side, DEEP_NOISES))))


@cache
def _deep_exactly(game: int, p: float, depths: tuple[int, ...]) -> list[Point]:
    return [Point(f"p = {p}", depth, win_rate("bayes", game, depth, p)) for depth in depths]


@cache
def _population(p: float, number: int) -> list[float]:
    rates = one_population(DEPTHS[-1], p, POPULATION_SIZE, SEED, number)
    return [rates[depth - 1] for depth in DEPTHS[DEEPEST_LISTED:]]


def _deep_side(p: float) -> list[Point]:
    runs = [_population(p, number) for number in range(POPULATIONS)]
    sampled = zip(DEPTHS[DEEPEST_LISTED:], across_populations(runs, POPULATION_SIZE), strict=True)
    listed = _deep_exactly(1, p, DEPTHS[:DEEPEST_LISTED])
    return listed + [Point(listed[0].series, depth, rate) for depth, rate in sampled]


def honesty(depth: int, p: float, games: int) -> list[Job]:
    beliefs = {"Right p": p, "Too low": p / 3, "Too high": (p + 1) / 3}
    parts = [
        partial(_honesty, name, round(assumed, 2), depth, p, games)
        for name, assumed in beliefs.items()
    ]
    return _study(f"honesty {depth} {p} {games}", parts)


@cache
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
