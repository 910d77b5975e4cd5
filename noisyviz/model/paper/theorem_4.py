"""The chance of a subtree's labels if it is losing (l) or winning (w), and why Φ replaces them."""

from fractions import Fraction
from itertools import count

from noisyviz.model.errors import InputError
from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.paper.traces import Number, Step, Trace, finish, traceable
from noisyviz.model.trees.dealing import deal
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View


def theorem_4(view: AnyView, p: Noise) -> Fraction:
    """P(Left) from Lemmas 1 and 2, exactly."""
    (left, right), _, _ = finish(trace_theorem_4(traceable(view), exact_noise(p)))
    if not left + right:
        raise InputError(f"This view is impossible at p = {p}. branch_posterior gives the limit.")
    return Fraction(left / (left + right))


def trace_theorem_4(view: View, p: Number) -> Trace[tuple[Number, Number]]:
    """w_L·l_R and l_L·w_R, in whichever arithmetic p has."""
    l_left, w_left = yield from _losing_and_winning(view, (0,), p, line=0)
    l_right, w_right = yield from _losing_and_winning(view, (1,), p, line=1)
    terms = w_left * l_right, l_left * w_right
    yield Step(2, "theorem 4", (), terms)
    return terms


def _losing_and_winning(
    view: View, node: Path, p: Number, line: int
) -> Trace[tuple[Number, Number]]:
    losing, winning = (p, 1 - p) if view.label(node) else (1 - p, p)
    if view.child_count(node):
        l_left, w_left = yield from _losing_and_winning(view, (*node, 0), p, line)
        l_right, w_right = yield from _losing_and_winning(view, (*node, 1), p, line)
        losing *= l_left * l_right  # Lemma 1
        winning *= (l_left * w_right + w_left * l_right) / 2  # Lemma 2
    yield Step(line, "l and w", node, (losing, winning))
    return losing, winning


def until_underflow(p: float, seed: int) -> list[tuple[View, float, float]]:
    """Theorem 4's two terms in floating point, on ever deeper deals until both are 0."""
    rows = []
    for depth in count(2):
        view = traceable(deal(depth, p, seed).view)
        (left, right), _, _ = finish(trace_theorem_4(view, p))
        rows.append((view, float(left), float(right)))
        if not left + right:
            break
    return rows
