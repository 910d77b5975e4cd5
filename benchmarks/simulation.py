"""`win_rate` against a plain Python loop over games."""

import random
from fractions import Fraction
from functools import partial

import noisyviz as nv
from benchmarks.report import heading, median_ms, ms, peak_mb, race, row
from noisyviz.model.strategies.catalogue import STRATEGIES
from noisyviz.model.strategies.win_rates import simulated_win_rate

P = 0.3


def plain_loop(games: int, depth: int = 4) -> float:
    """Deal each game and play algorithm A1, as a student would write it."""
    c = ((1 - P) / P) ** 2

    def phi(labels: list[bool], node: int) -> float:
        below = 1 if node >= 2**depth else phi(labels, 2 * node) + phi(labels, 2 * node + 1)
        return below * c ** labels[node]

    wins = 0.0
    for _ in range(games):
        prize = random.randrange(2**depth, 2 ** (depth + 1))
        path = {prize >> above for above in range(depth + 1)}
        labels = [(node in path) != (random.random() < P) for node in range(2 ** (depth + 1))]
        left, right = phi(labels, 2), phi(labels, 3)
        wins += 0.5 if left == right else (left > right) == (2 in path)
    return wins / games


def run() -> None:
    heading("Simulation")

    def simulate(games: int) -> nv.Estimate:
        return nv.win_rate("bayes", 1, 4, P, games=games, seed=random.randrange(10**9))

    assert abs(plain_loop(20_000) - simulate(10**6).value) < 0.015
    ours, theirs = median_ms(simulate, [10**6] * 5), 20 * median_ms(plain_loop, [50_000] * 5)
    race("A million games of Bayes, depth 4", ours, "plain loop", theirs, 50)
    for games in 10**5, 10**7:
        peak = peak_mb(partial(simulate, games))
        row(f"Peak memory, {games:,} games", f"{peak:.0f} MB", "", "", "< 300 MB", peak < 300)
    for each in STRATEGIES:
        play = partial(simulated_win_rate, each, p=Fraction(str(P)), games=100_000, seed=1)
        times = " / ".join(ms(median_ms(play, [depth])) for depth in (4, 8))
        row(f"100,000 games of `{each.name}` in Game {'I' * each.game}: depth 4 / 8", times)
