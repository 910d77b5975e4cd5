"""Where there is no q_T: each branch's chance against p, and the best leaves' if those change."""

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.best_choices import Contest
from noisyviz.model.inference.decisions import best_leaves
from noisyviz.model.trees.view import View
from noisyviz.model.trees.weights import combined
from noisyviz.stage.curves import CHANCE_TICKS, noise_axis, over_bands
from noisyviz.stage.parts import Curve, Curves, Series, packed
from noisyviz.stage.sides import Choices, branches_of, leaf_name, shortened
from noisyviz.stage.steps import chances
from noisyviz.stage.words import TIE

MOST_NAMED = 5


def branch_curves(
    view: View, branches: Contest, leaves: Contest | None, table: Floats, noises: list[float]
) -> Curves:
    sides = branches_of(view)
    first = _chart("Chance of each branch", branches, sides, table, noises)
    curves, marks = [*first.curves], [*first.marks]
    if leaves and leaves.decisions and leaves.decisions.ties:
        table = chances(leaves.groups, combined(branches.groups), np.array(noises))
        names = _leaves_that_lead(view, leaves, sides, noises)
        second = _chart("★ The leaves that take the lead", leaves, names, table, noises)
        curves += second.curves
        marks += [(at, f"★ {text.split()[-1]}") for at, text in second.marks]
    return Curves(curves, first.axis, sorted(marks), f"{len(marks)} ties", why_no_q(view))


def why_no_q(view: View) -> str:
    if view.child_count(()) != 2:
        reason = "it compares two sides"
    elif not view.tree.is_complete_binary:
        reason = "it needs a complete binary tree"
    else:
        reason = "it needs equal priors" if view.priors else "it needs every label read at p"
    return f"No q(c) here: {reason}."


def chance_curves(title: str, best: list[tuple[int, ...]], names: Choices, table: Floats) -> Curve:
    """Among many curves, only those that are ever best are named."""
    leading = sorted({each for tied in best for each in tied})
    named = range(len(table)) if len(table) <= MOST_NAMED else leading[:MOST_NAMED]
    series = [
        Series(packed(row), names.colours[place], shortened(name, 14) if place in named else "")
        for place, (name, row) in enumerate(zip(names.names, table, strict=True))
        if name
    ]
    return Curve([title], series, CHANCE_TICKS)


def _chart(
    title: str, contest: Contest, names: Choices, table: Floats, noises: list[float]
) -> Curves:
    curves = [chance_curves(title, contest.best_at(noises[1:-1]), names, table)]
    if contest.decisions:
        return over_bands(curves, contest.decisions, float, names, on_top=None)
    return Curves(curves, noise_axis(float), [])


def _leaves_that_lead(view: View, leaves: Contest, sides: Choices, noises: list[float]) -> Choices:
    """A contender is named after its leftmost leaf. One that never leads gets no name."""
    names, colours = [""] * len(leaves.groups), [TIE] * len(leaves.groups)
    for p, (place, *others) in zip(noises[1:-1], leaves.best_at(noises[1:-1]), strict=True):
        if not others and not names[place]:
            first, *alike = best_leaves(view, p)
            more = f" +{len(alike)}" if alike else ""
            names[place] = shortened(leaf_name(view, first), 11) + more
            colours[place] = sides.colour(view.tree.path(view.tree.leaves[first])[:1])
    return Choices(names, colours)
