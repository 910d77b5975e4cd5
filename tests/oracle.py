"""Bayes' rule by enumeration, in fractions, sharing no code with the model.

A tree here is a dict from each node's path to its observed label.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from math import prod

from hypothesis import strategies as st

import noisyviz as nv


def leaves(labels):
    return sorted(path for path in labels if (*path, 0) not in labels)


@dataclass
class Graded:
    """A label of None is unobserved. The other dicts hold only the nodes that have such a thing."""

    labels: dict
    noises: dict = field(default_factory=dict)
    priors: dict = field(default_factory=dict)
    names: dict = field(default_factory=dict)

    def joint(self, leaf, p):
        return self.priors.get(leaf, 1) * prod(
            1 - self.noises.get(path, p)
            if label == (leaf[: len(path)] == path)
            else self.noises.get(path, p)
            for path, label in self.labels.items()
            if label is not None
        )

    def is_possible(self):
        return any(self.joint(leaf, Fraction(1, 2)) for leaf in leaves(self.labels))

    def leaf_posterior(self, p):
        joints = [self.joint(leaf, p) for leaf in leaves(self.labels)]
        total = sum(joints)
        return [joint / total for joint in joints]

    def branch_posterior(self, p):
        totals = Counter()
        for leaf, chance in zip(leaves(self.labels), self.leaf_posterior(p), strict=True):
            totals[leaf[0]] += chance
        return list(totals.values())

    def view(self):
        order = sorted(self.labels, key=lambda path: (len(path), path))
        children = Counter(path[:-1] for path in order[1:])
        counts = [
            [children[path] for path in order if len(path) == depth]
            for depth in range(len(order[-1]))
        ]
        labels = [
            nv.UNOBSERVED if self.labels[path] is None else self.labels[path] for path in order
        ]
        details = (
            {order.index(path): value for path, value in each.items()}
            for each in (self.noises, self.priors, self.names)
        )
        return nv.View(nv.Tree(counts), labels, *details)


def leaf_posterior(labels, p):
    return Graded(labels).leaf_posterior(p)


def subtree_posterior(labels, p, top):
    chances = zip(leaves(labels), leaf_posterior(labels, p), strict=True)
    return sum(chance for leaf, chance in chances if leaf[: len(top)] == top)


def branch_posterior(labels, p):
    return Graded(labels).branch_posterior(p)


def best(chances):
    return tuple(index for index, chance in enumerate(chances) if chance == max(chances))


def from_text(text):
    return {
        tuple((position >> shift) & 1 for shift in reversed(range(depth))): int(digit)
        for depth, level in enumerate(text.split("/"))
        for position, digit in enumerate(level)
    }


def to_view(labels):
    return Graded(labels).view()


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


OWN_NOISES = [Fraction(each) for each in ("0", "1/10", "1/4", "1/3", "1/2", "9/10", "1")]
PRIORS = [Fraction(each) for each in ("0", "1/3", "1/2", "2", "3", "9", "1.125", "1e-30")]
NAMES = [
    "<b>x</b>",
    "=1+1",
    "'=1",
    "-",
    "a,b",
    'say "x"; y',
    "Küche",
    "北",
    "007",
    "NA",
    "1",
    "1.0",
]


@st.composite
def _graded_trees(draw):
    labels = draw(uneven_trees())
    nodes = st.sampled_from(sorted(labels))
    labels |= dict.fromkeys(draw(st.lists(nodes, max_size=3)))
    named = draw(st.lists(nodes, unique=True, max_size=6))
    return Graded(
        labels,
        draw(st.dictionaries(nodes, st.sampled_from(OWN_NOISES), max_size=6)),
        draw(st.dictionaries(st.sampled_from(leaves(labels)), st.sampled_from(PRIORS))),
        dict(zip(named, draw(st.permutations(NAMES)), strict=False)),
    )


def graded_trees(possible=True):
    return _graded_trees().filter(Graded.is_possible) if possible else _graded_trees()


any_trees = level_texts().map(from_text) | uneven_trees()
noises = st.fractions(Fraction(1, 1000), Fraction(999, 1000), max_denominator=1000)


def sticky_posterior(tree, p, s):
    """Of a `Graded` tree, from the chance of the errors that each hiding place implies."""

    def joint(leaf):
        wrong = {path: label != (leaf[: len(path)] == path) for path, label in tree.labels.items()}
        afresh = {path: p if wrong[path] else 1 - p for path in wrong}
        return tree.priors.get(leaf, 1) * prod(
            s * (wrong[path] == wrong[path[:-1]]) + (1 - s) * afresh[path] if path else afresh[path]
            for path in wrong
        )

    joints = [joint(leaf) for leaf in leaves(tree.labels)]
    return [each / sum(joints) for each in joints]


def minimax(labels, at_leaves, players, path=()):
    if path in at_leaves:
        return at_leaves[path]
    children = (each for each in labels if each and each[:-1] == path)
    choose = min if players == 2 and len(path) % 2 else max
    return choose(minimax(labels, at_leaves, players, child) for child in children)


def leaf_wins(tree, p, prior, players):
    """Of a `Graded` tree, by listing every way to make the leaves wins and losses."""
    ends, joints = leaves(tree.labels), {}
    for wins in product((0, 1), repeat=len(ends)):
        truth = dict(zip(ends, wins, strict=True))
        joints[wins] = prod(prior if win else 1 - prior for win in wins) * prod(
            1 - tree.noises.get(path, p)
            if label == minimax(tree.labels, truth, players, path)
            else tree.noises.get(path, p)
            for path, label in tree.labels.items()
            if label is not None
        )
    whole = sum(joints.values())
    return [sum(joints[wins] for wins in joints if wins[at]) / whole for at in range(len(ends))]
