"""The best choices at every p: from their exact flips, or past the limit on those, p by p."""

from functools import lru_cache

import numpy as np

from noisyviz.model.errors import InputError
from noisyviz.model.flips.decision_map import DecisionMap, Tie, check_digits, decisions_among
from noisyviz.model.inference.decisions import best_branches, best_leaves, heaviest_at_each
from noisyviz.model.noise import Noise
from noisyviz.model.trees.view import AnyView, branch_weights
from noisyviz.model.trees.weights import Weights, contenders


class Contest:
    def __init__(self, view: AnyView, groups: list[Weights]) -> None:
        self.groups = groups
        self.decisions: DecisionMap | None
        self.refusal = ""  # why there are no decisions
        try:
            check_digits(view)
            self.decisions = decisions_among(groups)
        except InputError as error:
            self.decisions, self.refusal = None, str(error)

    def tie_at(self, p: Noise) -> Tie | None:
        return self.decisions.tie_at(p) if self.decisions and isinstance(p, float) else None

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


def best_branches_at(view: AnyView, p: Noise) -> tuple[int, ...]:
    """As the slider shows it, where the float nearest to a tie stands for the tie."""
    tie = branch_contest(view).tie_at(p)
    return tie.best if tie else best_branches(view, p)


def best_leaves_at(view: AnyView, p: Noise) -> tuple[int, ...]:
    """The same for Game II."""
    contest = leaf_contest(view)
    if not (tie := contest.tie_at(p)):
        return best_leaves(view, p)
    evidence, tied = view.explicit().evidence, [contest.groups[each] for each in tie.best]
    possible = np.flatnonzero(evidence.log_factors > -np.inf).tolist()
    return tuple(leaf for leaf in possible if evidence.leaf_weights(leaf) in tied)
