"""Bayesian decisions on trees with noisy labels, after Fischer and Paleologou (1991)."""

from noisyviz.formats.files import load_view, save_view
from noisyviz.formats.graphs import from_networkx, to_networkx
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.model.algorithms import algorithm_a1, algorithm_a2, algorithm_b1, algorithm_b2
from noisyviz.model.channel import majority_error, repetitions_by_chebyshev, repetitions_needed
from noisyviz.model.construct import construct
from noisyviz.model.dealing import Deal, deal, deal_flipping, uneven_tree
from noisyviz.model.decisions import best_branches, best_leaves
from noisyviz.model.errors import InputError, InputWarning
from noisyviz.model.estimate import Estimate
from noisyviz.model.evidence import UNOBSERVED
from noisyviz.model.flips import flips, leaf_flips
from noisyviz.model.likelihoods import theorem_4
from noisyviz.model.machines import machine_posterior
from noisyviz.model.noise_posterior import noise_posterior
from noisyviz.model.polynomials import q_polynomial
from noisyviz.model.posterior import branch_posterior, leaf_posterior
from noisyviz.model.tree import Tree
from noisyviz.model.view import View
from noisyviz.model.win_rates import win_rate

__all__ = [
    "UNOBSERVED",
    "Deal",
    "Estimate",
    "InputError",
    "InputWarning",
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
    "from_networkx",
    "leaf_flips",
    "leaf_posterior",
    "load_view",
    "machine_posterior",
    "majority_error",
    "noise_posterior",
    "parse_view",
    "q_polynomial",
    "repetitions_by_chebyshev",
    "repetitions_needed",
    "save_view",
    "theorem_4",
    "to_networkx",
    "uneven_tree",
    "win_rate",
]
