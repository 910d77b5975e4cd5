"""Sticky errors: a label copies its parent's wrongness with chance s, or else errs with chance p.

A hiding place fixes which labels are wrong, so its likelihood is a product over the edges, of one
of four chances each. Only the edges that touch its path differ from those of a tree with no prize.
Where a chance is 0, and the view may be impossible, these functions give the limit.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from noisyviz.model.arrays import Exact, Floats, Integers
from noisyviz.model.logarithms import log_of, normalised
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.view import View


def edge_chances(p: Fraction, s: Fraction) -> list[Fraction]:
    """That a label is right, then wrong, below a right one. Then the same below a wrong one."""
    right, wrong = (1 - s) * (1 - p), (1 - s) * p
    return [s + right, wrong, right, s + wrong]


@lru_cache(maxsize=1024)
def _leading_terms(p: Fraction, s: Fraction) -> tuple[list[Fraction], list[int]]:
    """Each edge's chance as coefficient × ε^order, where ε stands for a p, 1 − p or 1 − s of 0."""
    chances, orders = edge_chances(p, s), [0] * 4
    for edge in range(4):
        if not chances[edge]:
            factors = 1 - s, p if edge % 2 else 1 - p
            chances[edge] = Fraction((factors[0] or 1) * (factors[1] or 1))
            orders[edge] = factors.count(0)
    return chances, orders


def edge_totals(tree: Tree, labels: Integers, values: NDArray[Any]) -> NDArray[Any]:
    """For each hiding place, the total of all edges' values, less a constant.

    Off the path a label is wrong if it shows 1, and on the path if it shows 0.
    """
    away, beside, along = values, values[[2, 3, 0, 1]], values[::-1]
    totals = [np.zeros((1, *labels.shape[1:], *values.shape[1:]), values.dtype)]
    for depth, (level, below) in enumerate(pairwise(tree.levels)):
        counts = tree.child_counts[depth]
        edges = ((2 * labels[level]).repeat(counts, axis=0) + labels[below]).astype(np.intp)
        # Reaching a node puts all its children beside the path. Then one of them is taken.
        reached = totals[-1] + tree.gathered(depth, (beside - away)[edges], np.add)
        totals.append(reached.repeat(counts, axis=0) + (along - beside)[edges])
    return tree.at_leaves(totals)


def sticky_posterior(
    tree: Tree, labels: Integers, p: Fraction, s: Fraction, log_priors: Floats | float = 0
) -> Floats:
    """Each leaf's chance. The labels may be a batch."""
    chances, orders = _leading_terms(p, s)
    logs = edge_totals(tree, labels, np.array(list(map(log_of, chances)))) + log_priors
    if any(orders):
        order = np.where(logs > -np.inf, edge_totals(tree, labels, np.array(orders)), np.inf)
        logs[order > order.min(axis=0)] = -np.inf
    return normalised(logs)


def sticky_weights(view: View, steps: Sequence[tuple[Fraction, Fraction]]) -> Exact:
    """Whole numbers in proportion to the leaves' chances, with a column for each p and s."""
    counts = edge_totals(view.tree, view.labels, np.eye(4, dtype=np.int32))
    kinds, kind_of = np.unique(counts - counts.min(axis=0), axis=0, return_inverse=True)
    chances, orders = zip(*(_leading_terms(p, s) for p, s in steps), strict=True)
    bases = np.array(list(map(_whole, chances)), object).T
    weights = (bases ** kinds.astype(object)[:, :, None]).prod(axis=1)[kind_of.ravel()]
    if view.priors:
        priors = _whole([view.priors.get(leaf, Fraction(1)) for leaf in view.tree.leaves])
        weights *= np.array(priors, object)[:, None]
    order = np.where(weights, counts @ np.array(orders).T, np.inf)
    return np.where(order > order.min(axis=0), 0, weights)


def _whole(values: list[Fraction]) -> list[int]:
    scale = lcm(*(each.denominator for each in values))
    return [each.numerator * scale // each.denominator for each in values]
