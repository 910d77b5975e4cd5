"""The numbers behind each question about strategies.

A study is a list of short jobs, so that a page can show progress and hear events between them.
Simulated points share their seeds, so that at one p all strategies meet the same views.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import Any, TypeAlias

import numpy as np

from noisyviz.formats.points import Point
from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.estimate import Estimate, mean_of, pooled
from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import Batch, dealt_batches
from noisyviz.model.strategies.batch_inference import leaf_posteriors
from noisyviz.model.strategies.calibration import calibration
from noisyviz.model.strategies.catalogue import named_strategy, strategies_for
from noisyviz.model.strategies.chess import bayes_goes_left, dealt_duels, shannon_goes_left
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
CHESS_DEPTH = 8
STICKINESSES, STICKINESS = (0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9), 0.6
MODELS = {"Knows the stickiness": None, "Assumes independence": 0}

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


def _runs(depth: int, games: int, at_once: int = GAMES_IN_A_JOB) -> list[tuple[int, int]]:
    """A long simulation as short ones: the games and the seed of each."""
    starts = range(0, games, at_once) if depth > DEEPEST_LISTED else [0]
    return [(min(at_once, games - start), SEED + start) for start in starts]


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
    beliefs = {"Right p": p, "Too low": round(p / 3, 2), "Too high": round((p + 1) / 3, 2)}
    parts = [
        partial(_honesty, f"{name}: {assumed}", assumed, 0, depth, p, 0, games)
        for name, assumed in beliefs.items()
    ]
    return _study(f"honesty {depth} {p} {games}", parts)


def sticky_honesty(depth: int, p: float, games: int) -> list[Job]:
    parts = [
        partial(
            _honesty, name, p, STICKINESS if assumed is None else 0, depth, p, STICKINESS, games
        )
        for name, assumed in MODELS.items()
    ]
    return _study(f"sticky honesty {depth} {p} {games}", parts)


@cache
def _honesty(
    series: str, assumed_p: float, assumed_s: float, depth: int, p: float, s: float, games: int
) -> list[Point]:
    def chance_of_left(batch: Batch) -> Floats:
        believed = replace(batch, stickiness=exact_noise(assumed_s))
        return np.asarray(
            batch.tree.by_branch(leaf_posteriors(believed, exact_noise(assumed_p)))[0]
        )

    claims_and_facts = (
        (chance_of_left(batch), 1.0 * (prizes < 2 ** (depth - 1)))
        for batch, prizes in dealt_batches(depth, p, games, SEED, exact_noise(s))
    )
    groups = calibration(claims_and_facts, bins=11)
    # A group this small would be all error bar.
    return [Point(series, each.claimed, each.happened) for each in groups if each.count >= 50]


def wins_against_stickiness(depth: int, p: float, games: int) -> list[Job]:
    parts = [
        partial(_sticky, s, depth, p, *run) for s in STICKINESSES for run in _runs(depth, games)
    ]
    return _study(f"sticky {depth} {p} {games}", parts, _pool)


@cache
def _sticky(s: float, depth: int, p: float, games: int, seed: int) -> list[Point]:
    rate = partial(win_rate, "bayes", 1, depth, p, stickiness=s, games=games, seed=seed)
    return [Point(name, s, rate(assumed_stickiness=assumed)) for name, assumed in MODELS.items()]


def chess_against_lookahead(p: float, games: int) -> list[Job]:
    parts = [partial(_chess, p, *run) for run in _runs(CHESS_DEPTH, games, at_once=1000)]
    return _study(f"chess {p} {games}", parts, _pool)


@cache
def _chess(p: float, games: int, seed: int) -> list[Point]:
    duels = list(dealt_duels(CHESS_DEPTH, p, games, seed))
    programs: dict[str, Callable[[Integers, int], Floats]] = {
        "Bayes, all those levels": partial(bayes_goes_left, depth=CHESS_DEPTH, p=exact_noise(p)),
        "Minimax, the last only": shannon_goes_left,
    }
    return [
        Point(name, levels, mean_of(1 - abs(play(labels, levels) - left) for labels, left in duels))
        for levels in range(1, CHESS_DEPTH + 1)
        for name, play in programs.items()
    ]
