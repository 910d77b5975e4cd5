"""A scene: everything the script needs to paint one view at every step of the slider."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.best_choices import Contest, branch_contest, leaf_contest
from noisyviz.model.flips.decision_map import Band
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView
from noisyviz.model.trees.weights import combined
from noisyviz.stage.bars import Posteriors
from noisyviz.stage.branch_curves import branch_curves
from noisyviz.stage.curves import paper_curves
from noisyviz.stage.sides import Choices, branches_of, shortened
from noisyviz.stage.steps import (
    Axis,
    Json,
    chances,
    packed,
    r_text,
    slider_part,
    slider_steps,
    stretched_axis,
)
from noisyviz.stage.tree import tree_part
from noisyviz.stage.words import SIDES, edge_texts, percentage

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
) -> Json:
    branches, leaves, sides = branch_contest(view), leaf_contest(view), branches_of(view)
    decisions = branches.decisions if visible.verdict else None
    axis: Axis = float
    if decisions and may_stretch and min(b.end - b.start for b in decisions.bands) < CRAMPED_BAND:
        axis = stretched_axis(decisions)
    leaf_decisions = leaves.decisions if visible.posteriors else None
    steps = slider_steps(p, decisions, axis is not float, leaf_decisions)
    noises, whole = [step.p for step in steps], combined(branches.groups)
    posteriors = None
    if visible.posteriors:
        posteriors = Posteriors(
            lambda groups: chances(groups, whole, np.array(noises)),
            _best_scores(view, leaves, noises),
        )
    tree = tree_part(view, zoom, narrow, visible.prize, posteriors)
    scene: Json = {"slider": slider_part(steps, p, axis), "tree": tree, "ask": _ask(sides)}
    if not view.is_plain:
        # c is the worth of a 1 only where every path has as many labels.
        scene["slider"]["asides"] = [f"a 1 weighs {r_text(each)}" for each in noises]
        if view.explicit().noises:
            scene["slider"]["notes"][len(steps) - 1] = NOISE_HAS_NO_SAY
    if not visible.verdict:
        # The branches' totals would give the verdict away.
        for node in tree["nodes"]:
            if len(node["path"]) == 1 and node["kind"] == "inner":
                node.pop("chance", None)
        return scene

    table = chances(branches.groups, whole, np.array(noises))
    scene["verdict"] = _verdict(branches, sides, noises, table.max(axis=0))
    if view.is_plain and decisions:
        scene["curves"] = paper_curves(view, decisions, sides, steps, table[0], axis)
    else:
        shown_leaves = leaves if visible.posteriors else None
        scene["curves"] = branch_curves(view.explicit(), branches, shown_leaves, table, noises)
    return scene


def tree_at(view: AnyView, p: float, prize: Path) -> Json:
    """The tree with its posteriors at one noise, for a picture that has no slider."""
    whole, best = view.weights(()), _best_scores(view, leaf_contest(view), [p])
    posteriors = Posteriors(lambda groups: chances(groups, whole, np.array([p])), best)
    return tree_part(view, (), False, prize, posteriors)


def _best_scores(view: AnyView, leaves: Contest, noises: list[float]) -> list[tuple[int, ...]]:
    """At p = 1/2 scores count for nothing, so leaves that never led can tie."""
    peaks, scores = view.peaks(()), [score for (score,) in leaves.groups]
    largest = max(peak.factor for peak in peaks.values())
    at_half = tuple(score for score, peak in peaks.items() if peak.factor == largest)
    best = leaves.best_at(noises)
    scores_of = {tied: tuple(scores[each] for each in tied) for tied in set(best)}
    return [at_half if p == 0.5 else scores_of[tied] for p, tied in zip(noises, best, strict=True)]


def _ask(sides: Choices) -> list[str]:
    noun = "side" if len(sides.names) == 2 else "branch"
    prompt = "Left or Right?" if tuple(sides.names) == SIDES else f"Which {noun}?"
    return [f"Game I: which {noun} hides the prize?", prompt]


def _verdict(branches: Contest, sides: Choices, noises: list[float], chance: Floats) -> Json:
    best, decisions = branches.best_at(noises), branches.decisions
    names = {each: shortened(sides.name(each), 24) for each in set(best)}
    verdict: Json = {
        "decisions": [names[each] for each in best],
        "sides": list(map(sides.colour, best)),
        "chances": packed(chance),
        "notes": [[0.5, "This tree is past the limit for exact flips. Each step is still exact."]],
    }
    if decisions:
        edges = edge_texts(decisions)
        verdict["notes"] = [[band.end, _band_note(band, sides, edges)] for band in decisions.bands]
    if len(sides.names) != 2:
        verdict["texts"] = [
            percentage(each) if len(tied) == 1 else f"{percentage(each, 0)} each"
            for each, tied in zip(chance.tolist(), best, strict=True)
        ]
    return verdict


def _band_note(band: Band, sides: Choices, edges: dict[float, str]) -> str:
    is_pair = len(sides.names) == 2
    if len(band.best) > 1:
        lead = "The sides tie" if is_pair else f"{len(band.best)} branches tie"
    else:
        lead = (
            f"{shortened(sides.name(band.best), 24)} is {'the better side' if is_pair else 'best'}"
        )
    if (band.start, band.end) == (0, 0.5):
        return f"{lead} at every p between 0 and ½."
    return f"{lead} for p between {edges[band.start]} and {edges[band.end]}."
