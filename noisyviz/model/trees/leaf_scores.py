"""Each leaf's score and factor, from left to right. `weights.py` says what they are.

A label with its own chances of a miss, m, and of a false alarm, a, multiplies the factor of every
leaf below it: a 1 by (1 − m)/a, and a 0 by m/(1 − a). A leaf's prior weight multiplies its own.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import inf, lcm, log10

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.logarithms import log_of
from noisyviz.model.noise import OwnNoise, as_sensor
from noisyviz.model.trees.tree import Tree
from noisyviz.model.trees.weights import Factor, Weights

UNOBSERVED = -1


class Evidence:
    """Scores are exact. Factors come as logarithms, and exactly only where they are asked for."""

    def __init__(
        self,
        tree: Tree,
        labels: Integers,
        noises: Mapping[int, OwnNoise],
        priors: Mapping[int, Fraction],
    ) -> None:
        self._tree = tree
        # Small integers are faster. These are just wide enough for a difference of two scores.
        votes = (labels == 1).astype(np.min_scalar_type(-2 * tree.depth - 3))
        votes -= labels == 0
        self.multipliers: dict[int, Factor] = dict(priors)
        self.certain_ones: list[int] = []
        for node, noise in noises.items():
            miss, alarm = as_sensor(noise)
            vote, votes[node] = votes[node], 0
            # Both chances of this label, times both denominators.
            if_below, if_not = (
                miss.numerator * alarm.denominator,
                alarm.numerator * miss.denominator,
            )
            whole = miss.denominator * alarm.denominator
            if_below, if_not = (
                (whole - if_below, if_not) if vote == 1 else (if_below, whole - if_not)
            )
            if vote and not if_not:
                self.certain_ones.append(node)
            if vote and (if_not or not if_below):
                top, bottom = priors.get(node, 1).as_integer_ratio()
                self.multipliers[node] = Fraction(if_below * top, if_not * bottom or 1)
        self.scores: Integers = tree.path_sums(votes)
        self.has_factors = bool(self.multipliers or self.certain_ones)
        self._factors: dict[int, Factor] = {-1: 1}
        self._counts: dict[range, dict[int, int]] = {}

    @cached_property
    def log_factors(self) -> Floats:
        """Minus infinity for a leaf that is ruled out."""
        steps = np.zeros(self._tree.size)
        steps[list(self.multipliers)] = list(map(log_of, self.multipliers.values()))
        logs, inside = self._tree.path_sums(steps), self._below_every_certain_one
        logs[: inside.start] = logs[inside.stop :] = -np.inf
        return logs

    @cached_property
    def digits(self) -> float:
        """About how long the exact weights are, which is what they cost. Found without them."""
        if not self.multipliers:
            return 0
        common = 1
        for denominator in {each.denominator for each in self.multipliers.values()}:
            if (common := lcm(common, denominator)).bit_length() > 2**16:
                return inf
        lengths = np.zeros(self._tree.size)
        lengths[list(self.multipliers)] = [
            log10(max(each.as_integer_ratio())) for each in self.multipliers.values()
        ]
        return log10(common) + float(self._tree.path_sums(lengths).max())

    def culprits(self) -> list[int]:
        """Nodes that together rule out every leaf, or none if some leaf is possible."""
        if not self.has_factors or self.log_factors.max() > -np.inf:
            return []
        span, inside = self._tree.leaf_range, self._below_every_certain_one
        ones = sorted(self.certain_ones, reverse=True)
        if not inside:
            leftmost = min(ones, key=lambda node: span(node).stop)
            return sorted([leftmost, max(ones, key=lambda node: span(node).start)])
        zeros = [
            node
            for node, multiplier in self.multipliers.items()
            if not multiplier and span(node).start < inside.stop and inside.start < span(node).stop
        ]
        return sorted({*ones[:1], *zeros})

    def tally(self, leaves: range) -> Iterator[tuple[int, Factor, int]]:
        """The possible leaves of a range, as (score, exact factor, how many)."""
        span = slice(leaves.start, leaves.stop)
        if len(leaves) <= 64 and not self.has_factors:
            yield from ((score, 1, n) for score, n in Counter(self.scores[span].tolist()).items())
        elif not self.has_factors:
            # A scene asks about the same few subtrees several times.
            if leaves not in self._counts:
                lowest = int(self.scores[span].min())
                counts = np.bincount(self.scores[span] - lowest).tolist()
                self._counts[leaves] = {lowest + gap: n for gap, n in enumerate(counts) if n}
            yield from ((score, 1, n) for score, n in self._counts[leaves].items())
        else:
            possible = self.log_factors[span] > -np.inf
            scores, kinds = self.scores[span][possible], self._leaves_kinds[span][possible]
            pairs = Counter(zip(scores.tolist(), kinds.tolist(), strict=True))
            yield from ((score, self._factor(node), n) for (score, node), n in pairs.items())

    def leaf_weights(self, leaf: int) -> Weights:
        """Of one leaf that is possible."""
        return {self.scores.item(leaf): self._factor(self._deepest.item(self._tree.leaves[leaf]))}

    def _factor(self, node: int) -> Factor:
        """The product of the multipliers down to a node that has one."""
        unknown = []
        while node not in self._factors:
            unknown.append(node)
            node = self._deepest.item(self._tree.parents[node]) if node else -1
        for below in reversed(unknown):
            self._factors[below], node = self._factors[node] * self.multipliers[below], below
        return self._factors[node]

    @cached_property
    def _deepest(self) -> Integers:
        """For each node, the last node on its path that has a multiplier, or −1."""
        marked = np.full(self._tree.size, -1)
        marked[list(self.multipliers)] = list(self.multipliers)
        return np.concatenate(self._tree.sums_down(marked, add=np.maximum))

    @cached_property
    def _leaves_kinds(self) -> Integers:
        """For each leaf, the first node whose path has the same multipliers, and so its factor.

        Exact arithmetic is slow, and in a large tree this leaves little of it.
        """
        deepest_above = [-1, *self._deepest[self._tree.parents[1:]].tolist()]
        kinds = [-1] * (self._tree.size + 1)  # The extra one is for −1 itself.
        first: dict[tuple[int, ...], int] = {}
        for node in sorted(self.multipliers):
            key = kinds[deepest_above[node]], *self.multipliers[node].as_integer_ratio()
            kinds[node] = first.setdefault(key, node)
        return np.array(kinds)[self._deepest[self._tree.leaves]]

    @cached_property
    def _below_every_certain_one(self) -> range:
        spans = list(map(self._tree.leaf_range, [0, *self.certain_ones]))
        return range(max(span.start for span in spans), min(span.stop for span in spans))
