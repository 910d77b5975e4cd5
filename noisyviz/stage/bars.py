"""The posteriors of a picture's nodes at each step: its bars, edges and stars."""

from collections.abc import Callable
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView
from noisyviz.model.trees.weights import Factor, Weights, combined, contenders
from noisyviz.stage.parts import Bars, Picture, packed
from noisyviz.stage.percentages import near_half


class Posteriors(NamedTuple):
    of: Callable[[list[Weights]], Floats]  # a row for each group of leaves, a column for each step
    best_scores: list[tuple[int, ...]]  # at each step, the scores whose peaks are the best leaves


def with_posteriors(picture: Picture, view: AnyView, posteriors: Posteriors) -> Picture:
    """Each node points at its row of one table. Nodes with equal weights share a row."""
    rows: dict[tuple[frozenset[tuple[int, Factor]], ...], int] = {}

    def row_of(*groups: Weights) -> int:
        """At each step, the chance of the likeliest of the groups."""
        return rows.setdefault(tuple(frozenset(each.items()) for each in groups or [{}]), len(rows))

    peaks, stretches, bars, nodes = view.peaks(()), _stretches(posteriors.best_scores), [], []
    children: dict[Path, list[Weights]] = {}
    for node in reversed(picture.nodes):
        weights = (
            combined(children[node.path]) if node.path in children else view.weights(node.path)
        )
        children.setdefault(node.path[:-1], []).append(weights)
        row, best_at, best_row = row_of(weights), None, None
        if node.kind != "inner":
            bars.append(row)
            own = view.peaks(node.path)
            highest = {score for score, peak in own.items() if peak.factor == peaks[score].factor}
            best_at = [steps for steps, best in stretches if not highest.isdisjoint(best)]
            best_row = row_of(*contenders(own)) if node.kind == "wedge" else None
        nodes.append(node.but(chance=row, best_at=best_at, best_chance=best_row))
    table = np.maximum.reduceat(
        posteriors.of([dict(group) for row in rows for group in row]),
        list(accumulate(map(len, rows), initial=0))[:-1],
    )

    # Bars at one step are in proportion. The scale follows the tallest only halfway, so they
    # still sink as the noise rises, yet stay tall enough to compare.
    tallest = table[bars].max(axis=0)
    scale = np.minimum(np.sqrt(tallest * tallest.max()), 4 * tallest)
    return picture.but(
        nodes=[
            node.but(near_half=near_half(table[node.chance])) if len(node.path) == 1 else node
            for node in reversed(nodes)
        ],
        posteriors=Bars(table.shape[1], packed(table), packed(scale.clip(min=1e-27))),
    )


def _stretches(best: list[tuple[int, ...]]) -> list[tuple[tuple[int, int], tuple[int, ...]]]:
    """The first and last step of each run with the same best scores."""
    runs = [(list(run), scores) for scores, run in groupby(range(len(best)), key=best.__getitem__)]
    return [((steps[0], steps[-1]), scores) for steps, scores in runs]
