"""A scene: everything the script needs to paint one view at every step of the slider."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from noisyviz.model.flips.best_choices import Contest, branch_contest, leaf_contest
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView
from noisyviz.model.trees.weights import combined
from noisyviz.stage.bars import Posteriors, without_branches
from noisyviz.stage.branch_curves import branch_curves
from noisyviz.stage.curves import paper_curves
from noisyviz.stage.parts import Scene
from noisyviz.stage.sides import branches_of
from noisyviz.stage.steps import Axis, chances, r_text, slider_part, slider_steps, stretched_axis
from noisyviz.stage.tree import tree_part
from noisyviz.stage.verdict import band_notes, decided, hidden_verdict, leaf_lines

CRAMPED_BAND = 0.025
NOISE_HAS_NO_SAY = "Labels read at p are coin tosses. The prior and the other labels decide."


@dataclass(frozen=True)
class Visibility:
    """What is hidden is left out of the scene, so it never reaches the browser."""

    posteriors: bool = True
    verdict: bool = True
    prize: Path | None = None


# A class that opens one link asks for the same scene.
@lru_cache(maxsize=8)
def build_scene(
    view: AnyView,
    p: float,
    visible: Visibility,
    zoom: Path = (),
    narrow: bool = False,
    may_stretch: bool = False,
) -> Scene:
    branches, leaves, sides = branch_contest(view), leaf_contest(view), branches_of(view)
    decisions = branches.decisions if visible.verdict else None
    axis: Axis = float
    if decisions and may_stretch and min(b.end - b.start for b in decisions.bands) < CRAMPED_BAND:
        axis = stretched_axis(decisions)
    leaf_decisions = leaves.decisions if visible.posteriors else None
    steps = slider_steps(p, decisions, axis is not float, leaf_decisions)
    noises, slider = [step.p for step in steps], slider_part(steps, p, axis)
    if not view.is_plain:
        # c is the worth of a 1 only where every path has as many labels.
        slider = slider.but(asides=[f"a 1 weighs {r_text(each)}" for each in noises])
        if view.explicit().noises:
            slider = slider.but(notes={**slider.notes, len(steps) - 1: NOISE_HAS_NO_SAY})

    posteriors = posteriors_at(view, noises) if visible.posteriors else None
    tree = tree_part(view, zoom, narrow, visible.prize, posteriors)
    verdict = hidden_verdict(sides, leaf_lines(view, posteriors) if posteriors else [""])
    if not visible.verdict:
        return Scene(without_branches(tree), slider=slider, verdict=verdict)

    table = chances(branches.groups, combined(branches.groups), np.array(noises))
    if view.is_plain and decisions:
        curves = paper_curves(view, decisions, sides, steps, table[0], axis)
    else:
        shown_leaves = leaves if visible.posteriors else None
        curves = branch_curves(view.explicit(), branches, shown_leaves, table, noises)
    verdict = decided(verdict, branches.best_at(noises), sides, table.max(axis=0), len(table) == 2)
    verdict = verdict.but(notes=band_notes(branches.decisions, sides))
    return Scene(tree, slider=slider, verdict=verdict, curves=curves)


def posteriors_at(view: AnyView, noises: list[float]) -> Posteriors:
    whole, best = view.weights(()), _best_scores(view, leaf_contest(view), noises)
    return Posteriors(lambda groups: chances(groups, whole, np.array(noises)), best)


def _best_scores(view: AnyView, leaves: Contest, noises: list[float]) -> list[tuple[int, ...]]:
    """At p = 1/2 scores count for nothing, so leaves that never led can tie."""
    peaks, scores = view.peaks(()), [score for (score,) in leaves.groups]
    largest = max(peak.factor for peak in peaks.values())
    at_half = tuple(score for score, peak in peaks.items() if peak.factor == largest)
    best = leaves.best_at(noises)
    scores_of = {tied: tuple(scores[each] for each in tied) for tied in set(best)}
    return [at_half if p == 0.5 else scores_of[tied] for p, tied in zip(noises, best, strict=True)]
