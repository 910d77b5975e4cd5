"""The verdict of Game II in large type, for when a leaf is what was asked for."""

import numpy as np

from noisyviz.model.flips.best_choices import best_leaves_at
from noisyviz.model.trees.view import View
from noisyviz.stage.curves import CHANCE_TICKS, noise_axis
from noisyviz.stage.parts import Curve, Curves, Scene, Series, Verdict, packed
from noisyviz.stage.percentages import percentage
from noisyviz.stage.sides import moves_of
from noisyviz.stage.steps import chances


def leaf_first(scene: Scene, view: View) -> Scene:
    assert scene.slider and scene.verdict  # noqa: PT018
    noises, choices = scene.slider.values, moves_of(view, 2)
    groups = [view.weights(path) for path in view.tree.leaf_paths()]
    table = chances(groups, view.weights(()), np.array(noises))
    best = [best_leaves_at(view, p) for p in noises]
    verdict = Verdict(
        "Which leaf hides the prize?",
        [choices.names[tied[0]] if len(tied) == 1 else f"{len(tied)} leaves" for tied in best],
        list(map(choices.colour, best)),
        [
            percentage(table[tied[0], step]) + " each" * (len(tied) > 1)
            for step, tied in enumerate(best)
        ],
        [f"The better side: {side}" for side in scene.verdict.decisions],
    )
    curve = Curve(["Chance of the best leaf"], [Series(packed(table.max(axis=0)))], CHANCE_TICKS)
    return scene.but(verdict=verdict, curves=Curves([curve], noise_axis(float), []))
