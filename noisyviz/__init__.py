"""Bayesian decisions on trees with noisy labels, after Fischer and Paleologou (1991)."""

from noisyviz.formats.levels import format_view, parse_view
from noisyviz.model.algorithms import algorithm_a1, algorithm_a2, algorithm_b1, algorithm_b2
from noisyviz.model.channel import majority_error, repetitions_by_chebyshev, repetitions_needed
from noisyviz.model.construct import construct
from noisyviz.model.dealing import Deal, deal, deal_flipping
from noisyviz.model.decisions import best_branches, best_leaves
from noisyviz.model.errors import InputError
from noisyviz.model.estimate import Estimate
from noisyviz.model.flips import flips
from noisyviz.model.likelihoods import theorem_4
from noisyviz.model.machines import machine_posterior
from noisyviz.model.polynomials import q_polynomial
from noisyviz.model.posterior import branch_posterior, leaf_posterior
from noisyviz.model.tree import Tree
from noisyviz.model.view import View
from noisyviz.model.win_rates import win_rate

__all__ = [
    "Deal",
    "Estimate",
    "InputError",
    "Tree",
    "View",
    "algorithm_a1",
    "algorithm_a2",
    "algorithm_b1",
    "algorithm_b2",
    "best_branches",
    "best_leaves",
    "branch_posterior",
    "construct",
    "deal",
    "deal_flipping",
    "flips",
    "format_view",
    "leaf_posterior",
    "machine_posterior",
    "majority_error",
    "parse_view",
    "q_polynomial",
    "repetitions_by_chebyshev",
    "repetitions_needed",
    "theorem_4",
    "win_rate",
]
