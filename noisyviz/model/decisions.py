"""The best moves, with ties decided exactly. Game I picks a branch; Game II picks a leaf."""

from fractions import Fraction

import numpy as np

from noisyviz.model.noise import HALF, Noise, exact_noise
from noisyviz.model.posterior import exact_shares
from noisyviz.model.view import AnyView, Weights, branch_weights, leaf_scores


def best_branches(view: AnyView, p: Noise) -> tuple[int, ...]:
    """Game I: every child of the root with the greatest posterior (Corollary 7).

    >>> from noisyviz import parse_view
    >>> best_branches(parse_view("0/10/0011"), p=0.2)
    (0, 1)
    """
    return heaviest(branch_weights(view), exact_noise(p))


def best_leaves(view: AnyView, p: Noise) -> tuple[int, ...]:
    """Game II: every leaf with the greatest posterior, counted from 0 (Corollary 18).

    >>> from noisyviz import parse_view
    >>> best_leaves(parse_view("0/10/0011"), p=0.2)
    (0, 1, 2, 3)
    """
    noise = exact_noise(p)
    view = view.explicit()
    scores = leaf_scores(view.tree, view.labels)
    if noise == HALF:
        return tuple(range(len(scores)))
    best = scores.max() if noise < HALF else scores.min()
    return tuple(np.flatnonzero(scores == best).tolist())


def heaviest(branches: list[Weights], p: Fraction) -> tuple[int, ...]:
    shares = exact_shares(branches, p)
    most = max(shares)
    return tuple(branch for branch, share in enumerate(shares) if share == most)
