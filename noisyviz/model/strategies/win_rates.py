"""How often a strategy wins: by formula, else by listing every view, else by simulation.

Simulations with one seed deal the same views to every strategy.
"""

from fractions import Fraction

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.estimate import Estimate, mean_of
from noisyviz.model.noise import HALF, Noise, exact_noise
from noisyviz.model.strategies.batch import Batch, dealt_batches, every_view, view_chances
from noisyviz.model.strategies.batch_inference import leaf_posteriors
from noisyviz.model.strategies.catalogue import Strategy, by_side, named_strategy
from noisyviz.model.strategies.exact_win_rates import FORMULAS
from noisyviz.model.strategies.own_strategy import Chooser, own_strategy
from noisyviz.model.strategies.population_dynamics import bayes_by_depth
from noisyviz.model.trees.dealing import MAX_SEED

DEEPEST_LISTED = 3
DEEPEST_DEALT = 16
DEEPEST = 1000
MOST_GAMES = 10**9


def win_rate(
    strategy: str | Chooser,
    game: int,
    depth: int,
    p: Noise,
    *,
    lookahead: int | None = None,
    assumed_p: Noise | None = None,
    games: int | None = None,
    seed: int = 0,
) -> Estimate:
    """The chance of winning at true noise p. `games` and `seed` apply only if it is simulated.

    >>> win_rate("greedy", game=2, depth=3, p=0.25)
    Estimate(value=0.421875, standard_error=0.0)
    """
    game = whole_number(game, "The game", 1, 2)
    depth, noise = whole_number(depth, "The depth", 1, DEEPEST), exact_noise(p)
    seed = whole_number(seed, "The seed", 0, MAX_SEED)
    if games is not None:
        games = whole_number(games, "The number of games", 1, MOST_GAMES)
    if lookahead is not None:
        # The levels below the look-ahead play no part, so it is the same game on a shallower tree.
        depth = lookahead = whole_number(lookahead, "The look-ahead", 1, depth)

    if isinstance(strategy, str):
        player = named_strategy(strategy, game, lookahead, assumed_p)
    elif not callable(strategy) or lookahead is not None or assumed_p is not None:
        raise InputError("Give a strategy's name, or a function of a view and p with no options.")
    else:
        player = own_strategy(strategy, game)

    if (exact := _exactly(player, depth, noise)) is not None:
        return Estimate(exact)
    if depth <= DEEPEST_DEALT:
        usual = min(20_000 if player.name == "own" else 200_000, 2**27 >> depth)
        return simulated_win_rate(player, depth, noise, games or usual, seed)
    if _is_bayes_in_game_1(player, noise):
        return bayes_by_depth(depth, float(noise), min(games or 60_000, 10**7), seed)[-1]
    raise InputError(
        f"No formula gives this win rate, and simulation is limited to depth {DEEPEST_DEALT}."
    )


def simulated_win_rate(
    strategy: Strategy, depth: int, p: Fraction, games: int, seed: int
) -> Estimate:
    levels_below_move = depth - 1 if strategy.game == 1 else 0
    return mean_of(
        strategy(batch, p)[prizes >> levels_below_move, np.arange(batch.count)]
        for batch, prizes in dealt_batches(depth, float(p), games, seed)
    )


def shortfall(strategy: Strategy, depth: int, p: Fraction, games: int, seed: int) -> Estimate:
    """How much less often a strategy wins than Bayes, compared view by view."""
    bayes = named_strategy("bayes", strategy.game)

    def differences(batch: Batch) -> Floats:
        # A best move gives up exactly nothing, even where floats put a hair between tied moves.
        chances, is_best = _posteriors(batch, strategy.game, p), bayes(batch, p) > 0
        given_up = np.where(is_best, 0, chances.max(axis=0) - chances)
        return np.asarray((strategy(batch, p) * given_up).sum(axis=0))

    if depth > DEEPEST_LISTED:
        return mean_of(
            differences(batch) for batch, _ in dealt_batches(depth, float(p), games, seed)
        )
    batch = every_view(depth)
    return Estimate(float((view_chances(batch, float(p)) * differences(batch)).sum()))


def _exactly(strategy: Strategy, depth: int, p: Fraction) -> float | None:
    if formula := FORMULAS.get((strategy.game, strategy.name)):
        return formula(depth, float(p))
    if p == HALF and strategy.name != "own":
        return 0.5 if strategy.game == 1 else 2.0**-depth  # The labels say nothing.
    if p in (0, 1) and _is_bayes_in_game_1(strategy, p):
        return 1.0
    if depth > DEEPEST_LISTED:
        return None
    batch = every_view(depth)
    moves = strategy(batch, p)
    # One answer for each view says nothing exact about a function that tosses its own coins.
    if strategy.name == "own":
        for _ in range(max(1, 2000 // batch.count)):
            if not np.array_equal(moves, strategy(batch, p)):
                return None
    wins = view_chances(batch, float(p)) * moves * _posteriors(batch, strategy.game, p)
    return min(1.0, float(wins.sum()))


def _posteriors(batch: Batch, game: int, p: Fraction) -> Floats:
    """The chance that each move wins in each view."""
    leaves = leaf_posteriors(batch, p)
    return by_side(leaves) if game == 1 else leaves


def _is_bayes_in_game_1(strategy: Strategy, p: Fraction) -> bool:
    return (strategy.game, strategy.name) == (1, "bayes") and strategy.assumed_p in (None, p)
