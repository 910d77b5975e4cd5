"""Bayesian decisions on trees with noisy labels, after Fischer and Paleologou (1991)."""

from noisyviz.exports.picture import save_picture
from noisyviz.formats.files import load_view, save_view
from noisyviz.formats.graphs import from_networkx, to_networkx
from noisyviz.formats.levels import format_view, parse_view
from noisyviz.model.errors import InputError, InputWarning
from noisyviz.model.estimate import Estimate
from noisyviz.model.flips.decision_map import flips, leaf_flips
from noisyviz.model.flips.search import deal_flipping
from noisyviz.model.inference.decisions import best_branches, best_leaves
from noisyviz.model.inference.noise_posterior import noise_posterior
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.inference.wins import leaf_wins
from noisyviz.model.lecture.channel import (
    majority_error,
    repetitions_by_chebyshev,
    repetitions_needed,
)
from noisyviz.model.lecture.machines import machine_posterior
from noisyviz.model.lecture.rule import posterior
from noisyviz.model.paper.algorithms import algorithm_a1, algorithm_a2, algorithm_b1, algorithm_b2
from noisyviz.model.paper.corollary_15 import construct
from noisyviz.model.paper.q_polynomial import q_polynomial
from noisyviz.model.paper.theorem_4 import theorem_4
from noisyviz.model.strategies.win_rates import win_rate
from noisyviz.model.trees.dealing import Deal, deal, uneven_tree
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.shared_subtrees import SharedView
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View


def _as_picture(shown: View | SharedView | Deal) -> str:
    from noisyviz.stage.notebook import notebook_html

    return notebook_html(shown)


# A notebook shows these as pictures. Added here, since the model knows of no picture.
View._repr_html_ = SharedView._repr_html_ = Deal._repr_html_ = _as_picture  # type: ignore[attr-defined]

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
    "leaf_wins",
    "load_view",
    "machine_posterior",
    "majority_error",
    "noise_posterior",
    "parse_view",
    "posterior",
    "q_polynomial",
    "repetitions_by_chebyshev",
    "repetitions_needed",
    "save_picture",
    "save_view",
    "theorem_4",
    "to_networkx",
    "uneven_tree",
    "win_rate",
]
