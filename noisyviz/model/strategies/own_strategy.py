"""A student's plain function, as a strategy."""

from collections.abc import Callable, Iterable, Iterator, Set
from inspect import signature
from typing import TypeAlias

import numpy as np

from noisyviz.model.arrays import Floats, as_numbers
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.strategies.batch import Batch
from noisyviz.model.strategies.batch_inference import Belief
from noisyviz.model.strategies.catalogue import Strategy
from noisyviz.model.trees.view import View

# Takes a view and p. Gives a move, counted from 0, or several that it likes equally.
Chooser: TypeAlias = Callable[[View, float], int | Iterable[int]]


def own_strategy(choose: Chooser, game: int) -> Strategy:
    try:
        signature(choose).bind("view", "p")
    except (TypeError, ValueError):
        raise InputError("A strategy takes a view and p, as in def choose(view, p).") from None

    def decide(batch: Batch, p: Belief) -> Floats:
        assert p is not None, "win_rate always knows p"
        noise = float(p)
        choices = batch.tree.children(0) if game == 1 else batch.tree.leaves
        chances = np.zeros((len(choices), batch.count))
        for index, labels in enumerate(batch.labels.T):
            answer = choose(View(batch.tree, labels), noise)
            if game == 2 and isinstance(answer, tuple):
                raise InputError(
                    f"{answer} could be a path or several leaves. Return a leaf's number, counted "
                    "from 0 on the left, or a list of such numbers."
                )
            moves = _read_moves(answer, len(chances))
            for move in moves:
                chances[move, index] += 1 / len(moves)
        return chances

    return Strategy(game, "own", "Your strategy", "", decide)


def _read_moves(answer: object, count: int) -> list[int]:
    """One move, a list of different moves, or True or False for each move."""
    given = as_numbers(list(answer) if isinstance(answer, Set | Iterator) else answer)
    if given.dtype == bool and given.shape == (count,):
        given = np.flatnonzero(given)
    # With two moves, a lone True is 1. Among more, it would be leaf 1 only by accident.
    kinds = "iub" if count == 2 and not given.ndim else "iu"
    moves = given.ravel().tolist() if given.dtype.kind in kinds and given.ndim < 2 else []
    if moves and len({*moves}) == len(moves) and all(0 <= move < count for move in moves):
        return list(map(int, moves))
    raise InputError(
        f"A strategy must return a move from 0 to {count - 1}, counted from the left, a list of "
        f"different moves, or True or False for each move, not {quoted(answer)}."
    )
