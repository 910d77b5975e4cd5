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
from noisyviz.model.strategies.catalogue import Strategy, named_strategy
from noisyviz.model.strategies.exact_win_rates import FORMULAS
from noisyviz.model.strategies.own_strategy import Chooser, own_strategy
from noisyviz.model.strategies.population_dynamics import bayes_by_depth
from noisyviz.model.trees.dealing import MAX_SEED, tree_of
from noisyviz.model.trees.rules import Sticky
from noisyviz.model.trees.tree import Tree

DEEPEST_LISTED = 3
DEEPEST_DEALT = 16
MOST_LISTED, MOST_DEALT = (2 ** (depth + 1) - 1 for depth in (DEEPEST_LISTED, DEEPEST_DEALT))
DEEPEST = 1000
MOST_GAMES = 10**9


def win_rate(
    strategy: str | Chooser,
    game: int,
    depth: int | Tree,
    p: Noise,
    *,
    stickiness: Noise = 0,
    lookahead: int | None = None,
    assumed_p: Noise | None = None,
    assumed_stickiness: Noise | None = None,
    games: int | None = None,
    seed: int = 0,
) -> Estimate:
    """The chance of winning at true noise p. `games` and `seed` apply only if it is simulated.

    >>> win_rate("greedy", game=2, depth=3, p=0.25)
    Estimate(value=0.421875, standard_error=0.0)
    """
    game, noise, sticky = (
        whole_number(game, "The game", 1, 2),
        exact_noise(p),
        Sticky.of(stickiness),
    )
    shape = depth if isinstance(depth, Tree) and not depth.is_complete_binary else None
    depth = whole_number(depth.depth if isinstance(depth, Tree) else depth, "The depth", 1, DEEPEST)
    seed = whole_number(seed, "The seed", 0, MAX_SEED)
    if games is not None:
        games = whole_number(games, "The number of games", 1, MOST_GAMES)
    if lookahead is not None:
        # The levels below the look-ahead play no part, so it is the same game on a shallower tree.
        depth = lookahead = whole_number(lookahead, "The look-ahead", 1, depth)

    if isinstance(strategy, str):
        player = named_strategy(strategy, game, lookahead, assumed_p, assumed_stickiness)
    elif not callable(strategy) or (lookahead, assumed_p, assumed_stickiness) != (None,) * 3:
        raise InputError("Give a strategy's name, or a function of a view and p with no options.")
    else:
        player = own_strategy(strategy, game)

    is_plain = not (shape or sticky.stickiness or player.assumed_stickiness)
    if is_plain and (known := _by_formula(player, depth, noise)) is not None:
        return Estimate(known)
    if (size := shape.size if shape else 2 ** (depth + 1) - 1) <= MOST_DEALT:
        tree = shape or Tree.binary(depth)
        if size <= MOST_LISTED:
            listed = _by_listing(player, every_view(tree, sticky.stickiness), noise)
            if listed is not None:
                return Estimate(listed)
        labels = 2**28 if is_plain else 2**25
        usual = min(20_000 if player.name == "own" else 200_000, labels // (size + 1))
        return simulated_win_rate(player, tree, noise, games or usual, seed, sticky.stickiness)
    if is_plain and _is_bayes_in_game_1(player, noise):
        return bayes_by_depth(depth, float(noise), min(games or 60_000, 10**7), seed)[-1]
    raise InputError(
        f"No formula gives this win rate, and simulation is limited to depth {DEEPEST_DEALT}, "
        f"or {MOST_DEALT:,} nodes."
    )


def simulated_win_rate(
    strategy: Strategy,
    depth: int | Tree,
    p: Fraction,
    games: int,
    seed: int,
    stickiness: Fraction = Fraction(0),
) -> Estimate:
    tree = tree_of(depth)
    winning = np.arange(len(tree.leaves))  # the move, for each place of the prize
    if strategy.game == 1:
        winning = np.arange(len(tree.children(0))).repeat(tree.by_branch(np.ones_like(winning)))
    return mean_of(
        strategy(batch, p)[winning[prizes], np.arange(batch.count)]
        for batch, prizes in dealt_batches(tree, float(p), games, seed, stickiness)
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
    return Estimate(float((view_chances(batch, p) * differences(batch)).sum()))


def _by_formula(strategy: Strategy, depth: int, p: Fraction) -> float | None:
    """Under the paper's rule, on its tree."""
    if formula := FORMULAS.get((strategy.game, strategy.name)):
        return formula(depth, float(p))
    if p == HALF and strategy.name != "own":
        return 0.5 if strategy.game == 1 else 2.0**-depth  # The labels say nothing.
    return 1.0 if p in (0, 1) and _is_bayes_in_game_1(strategy, p) else None


def _by_listing(strategy: Strategy, batch: Batch, p: Fraction) -> float | None:
    moves = strategy(batch, p)
    # One answer for each view says nothing exact about a function that tosses its own coins.
    if strategy.name == "own":
        for _ in range(max(1, 2000 // batch.count)):
            if not np.array_equal(moves, strategy(batch, p)):
                return None
    wins = view_chances(batch, p) * moves * _posteriors(batch, strategy.game, p)
    return min(1.0, float(wins.sum()))


def _posteriors(batch: Batch, game: int, p: Fraction) -> Floats:
    """The chance that each move wins in each view."""
    leaves = leaf_posteriors(batch, p)
    return batch.tree.by_branch(leaves) if game == 1 else leaves


def _is_bayes_in_game_1(strategy: Strategy, p: Fraction) -> bool:
    return (strategy.game, strategy.name) == (1, "bayes") and strategy.assumed_p in (None, p)
