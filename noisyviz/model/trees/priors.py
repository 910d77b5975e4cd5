"""A leaf's prior: a weight, which is 1 unless given, or a percentage, which is a share of all."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from noisyviz.model.errors import NodeError
from noisyviz.model.trees.tree import Tree


def is_percentage(typed: object) -> bool:
    return isinstance(typed, str) and "%" in typed


def prior_weights(
    tree: Tree, given: Mapping[int, Fraction], percentages: Sequence[int]
) -> dict[int, Fraction]:
    """The weights other than 1. Beside a percentage, leaves with no prior share what is left.

    >>> prior_weights(Tree([3]), {1: Fraction(80, 100)}, percentages=[1])
    {1: Fraction(8, 1)}
    """
    weights = {node: weight for node, weight in given.items() if weight != 1}
    if weights and tree.node_child_counts[list(weights)].any():
        inner = next(node for node in weights if tree.children(node))
        raise NodeError("Only a leaf has a prior, but this node has children.", [inner])
    if not percentages:
        return weights
    shares = {leaf: given[leaf] for leaf in tree.leaves if leaf in given}
    unset, left = len(tree.leaves) - len(shares), 1 - sum(shares.values())
    if unset and left > 0:
        return {leaf: w for leaf, share in shares.items() if (w := share * unset / left) != 1}
    if unset or any(shares[leaf] >= 1 for leaf in shares.keys() - {*percentages}):
        raise NodeError(
            "This prior is a percentage, but the others do not fit beside it. "
            "Give every leaf a percentage, or none.",
            percentages[:1],
        )
    return weights
