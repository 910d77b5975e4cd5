"""Choices that compete as p varies: exactly, with every flip, or past that limit point by point."""

from functools import lru_cache

from noisyviz.model.decisions import heaviest_at_each
from noisyviz.model.errors import InputError
from noisyviz.model.flips import DecisionMap, check_digits, decisions_among
from noisyviz.model.view import AnyView, branch_weights
from noisyviz.model.weights import Weights, contenders


class Contest:
    def __init__(self, view: AnyView, groups: list[Weights]) -> None:
        self.groups = groups
        self.decisions: DecisionMap | None
        try:
            check_digits(view)
            self.decisions = decisions_among(groups)
        except InputError:
            self.decisions = None

    def best_at(self, noises: list[float]) -> list[tuple[int, ...]]:
        if self.decisions is None:
            return heaviest_at_each(self.groups, noises)
        return list(map(self.decisions.best_at, noises))


@lru_cache(maxsize=8)
def branch_contest(view: AnyView) -> Contest:
    return Contest(view, branch_weights(view))


@lru_cache(maxsize=8)
def leaf_contest(view: AnyView) -> Contest:
    return Contest(view, contenders(view.peaks(())))
