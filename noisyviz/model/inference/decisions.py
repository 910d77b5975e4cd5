"""The best moves. Game I picks a branch; Game II picks a leaf."""

from collections.abc import Callable
from fractions import Fraction

import numpy as np

from noisyviz.model.arrays import Exact, Floats
from noisyviz.model.inference.posterior import (
    branch_posterior,
    exact_masses,
    leaf_posterior,
    posterior_table,
)
from noisyviz.model.inference.sticky import sticky_weights
from noisyviz.model.inference.ties import largest, largest_of
from noisyviz.model.noise import HALF, Noise, exact_noise
from noisyviz.model.trees.rules import Sticky, sticky_rule
from noisyviz.model.trees.view import AnyView, checked_view
from noisyviz.model.trees.weights import Factor, Weights, combined


def best_branches(view: AnyView, p: Noise, *, stickiness: Noise = 0) -> tuple[int, ...]:
    """Game I: every child of the root with the greatest posterior (Corollary 7).

    >>> from noisyviz import parse_view
    >>> best_branches(parse_view("0/10/0011"), p=0.2)
    (0, 1)
    """
    chances = branch_posterior(view, p, stickiness=stickiness)
    if rule := sticky_rule(stickiness):
        by_branch = view.explicit().tree.by_branch
        return largest(chances, lambda close: by_branch(_sticky(view, p, rule))[close].tolist())
    return _best(chances, lambda child: view.weights((child,)), exact_noise(p))


def best_leaves(view: AnyView, p: Noise, *, stickiness: Noise = 0) -> tuple[int, ...]:
    """Game II: every leaf with the greatest posterior, counted from 0 (Corollary 18).

    >>> from noisyviz import parse_view
    >>> best_leaves(parse_view("0/10/0011"), p=0.2)
    (0, 1, 2, 3)
    """
    if rule := sticky_rule(stickiness):
        chances = leaf_posterior(view, p, stickiness=stickiness)
        return largest(chances, lambda close: _sticky(view, p, rule)[close].tolist())
    noise, evidence = exact_noise(p), checked_view(view).explicit().evidence
    if evidence.has_factors:
        return _best(leaf_posterior(view, p), evidence.leaf_weights, noise)
    scores = evidence.scores
    if noise == HALF:
        return tuple(range(len(scores)))
    best = scores.max() if noise < HALF else scores.min()
    return tuple(np.flatnonzero(scores == best).tolist())


def _sticky(view: AnyView, p: Noise, rule: Sticky) -> Exact:
    return sticky_weights(view.explicit(), [(exact_noise(p), rule.stickiness)])[:, 0]


def heaviest_at_each(groups: list[Weights], noises: list[float]) -> list[tuple[int, ...]]:
    table = posterior_table(groups, combined(groups), np.array(noises))
    return [
        _best(chances, groups.__getitem__, exact_noise(p))
        for chances, p in zip(table.T, noises, strict=True)
    ]


def _best(chances: Floats, weights: Callable[[int], Weights], p: Fraction) -> tuple[int, ...]:
    return largest(chances, lambda close: _comparable(list(map(weights, close)), p))


def heaviest(groups: list[Weights], p: Fraction) -> tuple[int, ...]:
    return largest_of(_comparable(groups, p))


def _comparable(groups: list[Weights], p: Fraction) -> list[Factor]:
    """Their exact masses without the terms that all share, which in a deep tree are most."""
    if 0 < p < 1:
        differ = {score for group in groups for score, _ in group.items() ^ groups[0].items()}
        groups = [{score: group[score] for score in differ & group.keys()} for group in groups]
    return exact_masses(groups, p)
