"""A student's plain function, as a strategy."""

from collections.abc import Callable, Iterable
from numbers import Integral
from typing import TypeAlias

import numpy as np

from noisyviz.model.batch import Batch
from noisyviz.model.beliefs import Belief
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.strategies import Strategy
from noisyviz.model.tree import Floats
from noisyviz.model.view import View

# Takes a view and p. Gives a move, counted from 0, or several that it likes equally.
Chooser: TypeAlias = Callable[[View, float], int | Iterable[int]]


def own_strategy(choose: Chooser, game: int) -> Strategy:
    def decide(batch: Batch, p: Belief) -> Floats:
        assert p is not None, "win_rate always knows p"
        noise = float(p)
        chances = np.zeros((2 if game == 1 else 2**batch.tree.depth, batch.count))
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


def _read_moves(answer: int | Iterable[int], count: int) -> list[int]:
    moves = list(answer) if isinstance(answer, Iterable) else [answer]
    if moves and all(isinstance(move, Integral | np.bool_) and 0 <= move < count for move in moves):
        return list(map(int, moves))
    raise InputError(
        f"A strategy must return a move from 0 to {count - 1}, counted from the left, "
        f"or a list of them, not {quoted(answer)}."
    )
