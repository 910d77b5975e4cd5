"""A scene: everything the script needs to paint one view at every step of the slider."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from noisyviz.model.flips import Band, decision_map
from noisyviz.model.tree import Path
from noisyviz.model.view import AnyView, branch_weights, combined
from noisyviz.stage.curves import curves_part
from noisyviz.stage.steps import (
    Axis,
    Json,
    chances,
    packed,
    slider_part,
    slider_steps,
    stretched_axis,
)
from noisyviz.stage.tree import Posteriors, tree_part
from noisyviz.stage.words import decision_name, edge_texts

CRAMPED_BAND = 0.025


@dataclass(frozen=True)
class Visibility:
    """What is hidden is left out of the scene, so it never reaches the browser."""

    posteriors: bool = True
    verdict: bool = True
    prize: Path | None = None


# A preview and its rerun ask for the same scene, and so does a class that opens one link.
@lru_cache(maxsize=64)
def build_scene(
    view: AnyView,
    p: float,
    visible: Visibility,
    zoom: Path = (),
    narrow: bool = False,
    may_stretch: bool = False,
) -> Json:
    decisions = decision_map(view) if visible.verdict else None
    axis: Axis = float
    if decisions and may_stretch and min(b.end - b.start for b in decisions.bands) < CRAMPED_BAND:
        axis = stretched_axis(decisions)
    steps = slider_steps(p, decisions, stretch=axis is not float)
    noises, whole = np.array([step.p for step in steps]), view.weights(())
    posteriors = Posteriors(lambda groups: chances(groups, whole, noises), len(steps) - 1)
    tree = tree_part(view, zoom, narrow, visible.prize, posteriors if visible.posteriors else None)
    scene: Json = {
        "slider": slider_part(steps, p, axis),
        "tree": tree,
        "ask": ["Game I: which side hides the prize?", "Left or Right?"],
    }
    if not decisions:
        # The two sides' totals would give the verdict away.
        for node in tree["nodes"]:
            if len(node["path"]) == 1 and node["kind"] == "inner":
                node.pop("chance", None)
    else:
        branches, edges = branch_weights(view), edge_texts(decisions)
        table = chances(branches, combined(branches), noises)
        scene["verdict"] = {
            "decisions": [decision_name(decisions.best_at(step.p)) for step in steps],
            "chances": packed(table.max(axis=0)),
            "notes": [[band.end, _band_note(band, edges)] for band in decisions.bands],
        }
        scene["curves"] = curves_part(view, decisions, steps, table[0], axis)
    return scene


def _band_note(band: Band, edges: dict[float, str]) -> str:
    decision = decision_name(band.best)
    lead = "The sides tie" if decision == "Either" else f"{decision} is the better side"
    if (band.start, band.end) == (0, 0.5):
        return f"{lead} at every p between 0 and ½."
    return f"{lead} for p between {edges[band.start]} and {edges[band.end]}."
