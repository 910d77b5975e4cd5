"""Where there is no q_T: each branch's chance against p, and the best leaves' if those change."""

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.best_choices import Contest
from noisyviz.model.inference.decisions import best_leaves
from noisyviz.model.trees.view import View
from noisyviz.model.trees.weights import combined
from noisyviz.stage.curves import CHANCE_TICKS, bands_and_marks, noise_axis
from noisyviz.stage.sides import Choices, branches_of, leaf_name, shortened
from noisyviz.stage.steps import Json, chances, packed

MOST_NAMED = 5


def branch_curves(
    view: View, branches: Contest, leaves: Contest | None, table: Floats, noises: list[float]
) -> Json:
    sides = branches_of(view)
    part = {"bands": [], "marks": [], "axis": noise_axis(float), "footnote": why_no_q(view)}
    curves = [_chart("Chance of each branch", branches, sides, table, noises)]
    if leaves and leaves.decisions and leaves.decisions.ties:
        table = chances(leaves.groups, combined(branches.groups), np.array(noises))
        names = _leaves_that_lead(view, leaves, sides, noises)
        curves.append(_chart("★ The leaves that take the lead", leaves, names, table, noises))
        for mark in curves[1]["marks"]:
            mark["text"] = f"★ {mark['text'].split()[-1]}"
    marks = sorted((mark for each in curves for mark in each["marks"]), key=lambda m: m["at"])
    return part | {"curves": curves, "marks": marks, "summary": f"{len(marks)} ties"}


def why_no_q(view: View) -> str:
    if view.child_count(()) != 2:
        reason = "it compares two sides"
    elif not view.tree.is_complete_binary:
        reason = "it needs a complete binary tree"
    else:
        reason = "it needs equal priors" if view.priors else "it needs every label read at p"
    return f"No q(c) here: {reason}."


def _chart(
    title: str, contest: Contest, names: Choices, table: Floats, noises: list[float]
) -> Json:
    """Among many curves, only those that ever lead are named."""
    leading = {each for best in contest.best_at(noises[1:-1]) for each in best}
    named = range(len(table)) if len(table) <= MOST_NAMED else sorted(leading)[:MOST_NAMED]
    series = [
        {
            "heights": packed(row),
            "side": names.colours[place],
            "name": shortened(names.names[place], 14) if place in named else "",
        }
        for place, row in enumerate(table)
        if names.names[place]
    ]
    chart = {"title": [title], "series": series, "ticks": CHANCE_TICKS, "bands": [], "marks": []}
    if contest.decisions:
        # The curves carry the names, so the bands only take their colours.
        chart |= bands_and_marks(contest.decisions, float, lambda _: "", names.colour, ())
    return chart


def _leaves_that_lead(view: View, leaves: Contest, sides: Choices, noises: list[float]) -> Choices:
    """A contender is named after its leftmost leaf. One that never leads gets no name."""
    names, colours = [""] * len(leaves.groups), ["Either"] * len(leaves.groups)
    for p, (place, *others) in zip(noises[1:-1], leaves.best_at(noises[1:-1]), strict=True):
        if not others and not names[place]:
            first, *alike = best_leaves(view, p)
            names[place] = shortened(leaf_name(view, first), 11) + (
                f" +{len(alike)}" if alike else ""
            )
            colours[place] = sides.colour(view.tree.path(view.tree.leaves[first])[:1])
    return Choices(names, colours)
