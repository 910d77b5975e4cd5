"""A tree whose q_T is a given polynomial (Theorem 14).

The basis tree T_i is a *spine*: one path of i ones, with zeros elsewhere. It adds one path with i
ones and some with fewer, so the number of copies needed follows from a triangular system whose
diagonal is all ones. The theorem's factor d is therefore 1.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from noisyviz.model.errors import InputError
from noisyviz.model.trees.shared_subtrees import SharedView

DEEPEST = 400


@dataclass(frozen=True)
class Construction:
    """`copies[i]` is the paper's x_i: copies of T_i on the left, or if negative on the right."""

    polynomial: tuple[int, ...]
    copies: dict[int, int]
    view: SharedView


def paths_in_spine(i: int, ones: int) -> int:
    """The paper's α_ij. A path that leaves the spine after j ones has i − 1 − j free turns."""
    return 0 if ones > i else 1 if ones == i else 2 ** (i - 1 - ones)


def forest(copies: dict[int, int], side: int) -> dict[int, int]:
    """The paper's s (side 0) or t (side 1), tallest spine first."""
    sign = -1 if side else 1
    return {i: sign * copies[i] for i in sorted(copies, reverse=True) if sign * copies[i] > 0}


def forest_leaves(trees: dict[int, int]) -> int:
    return sum(count << (i - 1) for i, count in trees.items())


def build(polynomial: Sequence[int]) -> Construction:
    """Coefficients run from the constant term up, and add up to 0."""
    copies: dict[int, int] = {}
    for j in range(len(polynomial) - 1, 0, -1):  # Equation 37, from its last row up.
        copies[j] = polynomial[j] - sum(paths_in_spine(i, j) * x for i, x in copies.items())
    forests = [forest(copies, side) for side in (0, 1)]
    height = (max(1, *map(forest_leaves, forests)) - 1).bit_length()
    if height >= DEEPEST:
        raise InputError(
            f"That would need a tree of depth {height + 1:,}, and the limit is {DEEPEST}. "
            "Use fewer flips, shorter decimals or smaller coefficients."
        )
    view = SharedView(0, *(_embed(trees, height) for trees in forests))
    return Construction(tuple(polynomial), copies, view)


@cache
def spine(i: int) -> SharedView:
    return SharedView(1) if i == 1 else SharedView(1, spine(i - 1), _repeated(0, i - 2))


@cache
def _repeated(i: int, height: int) -> SharedView:
    """Zeros down to a row of copies of T_i. With i = 0, zeros throughout."""
    if height == max(0, i - 1):
        return spine(i) if i else SharedView(0)
    half = _repeated(i, height - 1)
    return SharedView(0, half, half)


def _embed(trees: dict[int, int], height: int) -> SharedView:
    """Lay the spines along the leaves, tallest first, so that each starts at a subtree's edge."""
    kinds = [*trees, 0]
    ends = list(accumulate(count << (i - 1) for i, count in trees.items()))

    def subtree(first_leaf: int, height: int) -> SharedView:
        kind = bisect_right(ends, first_leaf)
        if kind == bisect_right(ends, first_leaf + (1 << height) - 1):
            return _repeated(kinds[kind], height)
        middle = first_leaf + (1 << (height - 1))
        return SharedView(0, subtree(first_leaf, height - 1), subtree(middle, height - 1))

    return subtree(0, height)
