"""The posteriors of a picture's nodes at each step: its bars, edges and stars."""

from collections.abc import Callable
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView
from noisyviz.model.trees.weights import Factor, Weights, combined, contenders
from noisyviz.stage.steps import Json, packed
from noisyviz.stage.words import how_many


class Posteriors(NamedTuple):
    of: Callable[[list[Weights]], Floats]  # a row for each group of leaves, a column for each step
    best_scores: list[tuple[int, ...]]  # at each step, the scores whose peaks are the best leaves


def add_posteriors(nodes: list[Json], view: AnyView, posteriors: Posteriors) -> Json:
    """Point each node at its row of one table. Nodes with equal weights share a row."""
    rows: dict[tuple[frozenset[tuple[int, Factor]], ...], int] = {}

    def row_of(*groups: Weights) -> int:
        """At each step, the chance of the likeliest of the groups."""
        return rows.setdefault(tuple(frozenset(each.items()) for each in groups or [{}]), len(rows))

    peaks, stretches, bars = view.peaks(()), _stretches(posteriors.best_scores), []
    children: dict[Path, list[Weights]] = {}
    for node in reversed(nodes):
        path = node["path"]
        weights = combined(children[path]) if path in children else view.weights(path)
        children.setdefault(path[:-1], []).append(weights)
        node["chance"] = row_of(weights)
        if node["kind"] != "inner":
            bars.append(node["chance"])
            own = view.peaks(path)
            highest = {score for score, peak in own.items() if peak.factor == peaks[score].factor}
            node["bestAt"] = [steps for steps, best in stretches if not highest.isdisjoint(best)]
            if node["kind"] == "wedge":
                node["bestChance"] = row_of(*contenders(own))
    best_row = row_of(*contenders(peaks))
    table = np.maximum.reduceat(
        posteriors.of([dict(group) for row in rows for group in row]),
        list(accumulate(map(len, rows), initial=0))[:-1],
    )

    # Bars at one step are in proportion. The scale follows the tallest only halfway, so they
    # still sink as the noise rises, yet stay tall enough to compare.
    tallest = table[bars].max(axis=0)
    scale = np.minimum(np.sqrt(tallest * tallest.max()), 4 * tallest)
    return {
        "steps": table.shape[1],
        "table": packed(table),
        "barScale": packed(scale.clip(min=1e-27)),
        "bestChance": best_row,
        "bestCounts": [
            [steps, how_many(sum(peaks[score].leaves for score in best))]
            for steps, best in stretches
        ],
    }


def _stretches(best: list[tuple[int, ...]]) -> list[tuple[tuple[int, int], tuple[int, ...]]]:
    """The first and last step of each run with the same best scores."""
    runs = [(list(run), scores) for scores, run in groupby(range(len(best)), key=best.__getitem__)]
    return [((steps[0], steps[-1]), scores) for steps, scores in runs]
