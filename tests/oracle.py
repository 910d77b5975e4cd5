"""Bayes' rule by enumeration, in fractions, sharing no code with the model.

A tree here is a dict from each node's path to its observed label.
"""

from fractions import Fraction
from math import prod

from hypothesis import strategies as st

import noisyviz as nv


def leaves(labels):
    return sorted(path for path in labels if (*path, 0) not in labels)


def leaf_posterior(labels, p):
    likelihoods = [
        prod(1 - p if label == (leaf[: len(path)] == path) else p for path, label in labels.items())
        for leaf in leaves(labels)
    ]
    total = sum(likelihoods)
    return [likelihood / total for likelihood in likelihoods]


def subtree_posterior(labels, p, top):
    chances = zip(leaves(labels), leaf_posterior(labels, p), strict=True)
    return sum(chance for leaf, chance in chances if leaf[: len(top)] == top)


def branch_posterior(labels, p):
    return [subtree_posterior(labels, p, path) for path in sorted(labels) if len(path) == 1]


def best(chances):
    return tuple(index for index, chance in enumerate(chances) if chance == max(chances))


def from_text(text):
    return {
        tuple((position >> shift) & 1 for shift in reversed(range(depth))): int(digit)
        for depth, level in enumerate(text.split("/"))
        for position, digit in enumerate(level)
    }


def to_view(labels):
    order = sorted(labels, key=lambda path: (len(path), path))
    counts = [
        [sum(other[:-1] == path for other in order[1:]) for path in order if len(path) == depth]
        for depth in range(len(order[-1]))
    ]
    return nv.View(nv.Tree(counts), [labels[path] for path in order])


@st.composite
def level_texts(draw, least=1, most=5):
    depth = draw(st.integers(least, most))
    return "/".join(
        draw(st.text("01", min_size=2**level, max_size=2**level)) for level in range(depth + 1)
    )


@st.composite
def uneven_trees(draw):
    labels = {(): draw(st.integers(0, 1))}
    for _ in range(draw(st.integers(1, 24))):
        parent = draw(st.sampled_from(sorted(labels)))
        siblings = sum(path[:-1] == parent for path in labels if path)
        labels[(*parent, siblings)] = draw(st.integers(0, 1))
    return labels


any_trees = level_texts().map(from_text) | uneven_trees()
noises = st.fractions(Fraction(1, 1000), Fraction(999, 1000), max_denominator=1000)
