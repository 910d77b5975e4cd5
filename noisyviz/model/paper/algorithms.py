"""Algorithms A1, A2, B1 and B2, step by step and in exact fractions.

A step's line is the paper's step number. These are for reading: `best_branches` and `best_leaves`
give the same decisions far faster.
"""

from fractions import Fraction

from noisyviz.model.errors import InputError
from noisyviz.model.noise import Noise, c_of, exact_noise
from noisyviz.model.paper.traces import Run, Step, Trace, finish, traceable
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View

Choices = tuple[Path, ...]


def algorithm_a1(view: AnyView, p: Noise) -> Run:
    """Game I in O(n) additions and multiplications (Theorem 9).

    >>> from noisyviz import parse_view
    >>> algorithm_a1(parse_view("0/10/1000"), p=0.25)
    Run(choices=((0,),), additions=3, multiplications=4)
    """
    return Run(*finish(trace_a1(traceable(view), p)))


def algorithm_a2(view: AnyView, p: Noise) -> Run:
    """Game I in O(n) additions and O(log n) multiplications (Theorem 10)."""
    return Run(*finish(trace_a2(traceable(view), p)))


def algorithm_b1(view: AnyView) -> Run:
    """Game II by counting alone, right for every p below 1/2 (Theorem 20)."""
    return Run(*finish(trace_b1(traceable(view))))


def algorithm_b2(view: AnyView, p: Noise) -> Run:
    """Game I at every fork, going left at a tie. Not optimal for Game II (Theorem 21)."""
    return Run(*finish(trace_b2(traceable(view), p)))


def trace_a1(view: View, p: Noise) -> Trace[Choices]:
    c = yield from _compute_c(p)
    left = yield from _phi(view, (0,), c, line=1)
    right = yield from _phi(view, (1,), c, line=2)
    return (yield from _compare((), left, right, line=3))


def trace_a2(view: View, p: Noise) -> Trace[Choices]:
    c = yield from _compute_c(p)
    powers = [Fraction(1), c]
    while len(powers) <= view.depth:
        powers.append(powers[-1] * c)
        yield Step(1, "power", values=(len(powers) - 1, powers[-1]), multiplications=1)
    phis = []
    for side, count_line, sum_line in (0, 2, 3), (1, 4, 4):
        counts = yield from _count_ones(view, (side,), count_line)
        phi = Fraction(0)
        for leaf, ones in counts.items():
            phi += powers[ones]
            yield Step(sum_line, "sum", leaf, (ones, phi), additions=1)
        phis.append(phi)
    return (yield from _compare((), phis[0], phis[1], line=5))


def trace_b1(view: View) -> Trace[Choices]:
    counts = yield from _count_ones(view, (), line=1)
    most = max(counts.values())
    best = tuple(leaf for leaf, ones in counts.items() if ones == most)
    yield Step(2, "most", best[0], (most, len(best)))
    return best


def trace_b2(view: View, p: Noise) -> Trace[Choices]:
    c = yield from _compute_c(p)
    here: Path = ()
    while view.child_count(here):
        left = yield from _phi(view, (*here, 0), c, line=1)
        right = yield from _phi(view, (*here, 1), c, line=1)
        here, *_ = yield from _compare(here, left, right, line=2)
    yield Step(3, "leaf", here)
    return (here,)


def _compute_c(p: Noise) -> Trace[Fraction]:
    noise = exact_noise(p)
    if noise in (0, 1):
        raise InputError("These algorithms need 0 < p < 1. best_branches gives the limits.")
    c = c_of(noise)
    yield Step(0, "c", values=(c,), additions=1, multiplications=2)
    return c


def _phi(view: View, node: Path, c: Fraction, line: int) -> Trace[Fraction]:
    """Lemma 5."""
    factor = c ** view.label(node)
    if not view.child_count(node):
        yield Step(line, "phi", node, (factor,))
        return factor
    left = yield from _phi(view, (*node, 0), c, line)
    right = yield from _phi(view, (*node, 1), c, line)
    phi = (left + right) * factor
    yield Step(line, "phi", node, (phi, left, right), additions=1, multiplications=1)
    return phi


def _count_ones(view: View, top: Path, line: int) -> Trace[dict[Path, int]]:
    """Working down from `top`, the ones on the path to each node. Returns those of the leaves."""
    level = {top: view.label(top)}
    yield Step(line, "count", top, (level[top],))
    for _ in range(view.depth - len(top)):
        above, level = level, {}
        for parent, ones in above.items():
            for node in (*parent, 0), (*parent, 1):
                level[node] = ones + view.label(node)
                yield Step(line, "count", node, (level[node],), additions=1)
    return level


def _compare(node: Path, left: Fraction, right: Fraction, line: int) -> Trace[Choices]:
    best = tuple((*node, side) for side, phi in enumerate((left, right)) if phi == max(left, right))
    yield Step(line, "side", best[0], (left, right))
    return best
