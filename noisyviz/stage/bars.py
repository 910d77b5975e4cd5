"""The posteriors of a picture's nodes at each step: its bars, edges and stars."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple, TypeVar

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.inference.worth import Worth
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View
from noisyviz.model.trees.weights import Factor, Weights, combined, contenders
from noisyviz.stage.parts import Bars, Picture, packed
from noisyviz.stage.percentages import near_half
from noisyviz.stage.steps import short_of_certain

Best = TypeVar("Best")


class Posteriors(NamedTuple):
    of: Callable[[list[Weights]], Floats]  # a row for each group of leaves, a column for each step
    best_scores: list[tuple[int, ...]]  # at each step, the scores whose peaks are the best leaves


def with_posteriors(picture: Picture, view: AnyView, posteriors: Posteriors) -> Picture:
    """Each node points at its row of one table. Nodes with equal weights share a row."""
    rows: dict[tuple[frozenset[tuple[int, Factor]], ...], int] = {}

    def row_of(*groups: Weights) -> int:
        """At each step, the chance of the likeliest of the groups."""
        return rows.setdefault(tuple(frozenset(each.items()) for each in groups or [{}]), len(rows))

    peaks, stretches, nodes = view.peaks(()), _stretches(posteriors.best_scores), []
    children: dict[Path, list[Weights]] = {}
    for node in reversed(picture.nodes):
        weights = (
            combined(children[node.path]) if node.path in children else view.weights(node.path)
        )
        children.setdefault(node.path[:-1], []).append(weights)
        row, best_at, best_row = row_of(weights), None, None
        if node.kind != "inner":
            own = view.peaks(node.path)
            highest = {score for score, peak in own.items() if peak.factor == peaks[score].factor}
            best_at = [steps for steps, best in stretches if not highest.isdisjoint(best)]
            best_row = row_of(*contenders(own)) if node.kind == "wedge" else None
        nodes.append(node.but(chance=row, best_at=best_at, best_chance=best_row))
    table = np.maximum.reduceat(
        posteriors.of([dict(group) for row in rows for group in row]),
        list(accumulate(map(len, rows), initial=0))[:-1],
    )
    picture = _with_table(picture.but(nodes=nodes[::-1]), table)
    return picture.but(
        nodes=[
            node.but(near_half=near_half(table[node.chance])) if len(node.path) == 1 else node
            for node in picture.nodes
        ]
    )


def with_worth(picture: Picture, view: View, worth: Worth) -> Picture:
    """Under a rule, each node has a row of its own."""
    places = [view.tree.index(node.path) for node in picture.nodes]
    best, nodes = worth.best_leaves(), []
    for row, node in enumerate(picture.nodes):
        leaves, best_at = view.leaf_range(node.path), None
        if node.kind != "inner":
            is_best = np.asarray(best[leaves.start : leaves.stop].any(axis=0)).tolist()
            best_at = [steps for steps, is_on in _stretches(is_best) if is_on]
        nodes.append(node.but(chance=row, best_at=best_at))
    return _with_table(picture.but(nodes=nodes), worth_table(worth, places))


def worth_table(worth: Worth, nodes: Sequence[int]) -> Floats:
    """Only an exact 0 or 1 is allowed to look like one."""
    chances = worth.chances(nodes)
    return np.where(worth.is_certain(nodes), chances, short_of_certain(chances))


def without_branches(picture: Picture) -> Picture:
    """The branches' totals would give a hidden verdict away."""
    nodes = [
        node.but(chance=None, near_half=None)
        if len(node.path) == 1 and node.kind == "inner"
        else node
        for node in picture.nodes
    ]
    return picture.but(nodes=nodes)


def _with_table(picture: Picture, table: Floats) -> Picture:
    bars = [node.chance or 0 for node in picture.nodes if node.kind != "inner"]
    # Bars at one step are in proportion. The scale follows the tallest only halfway, so they
    # still sink as the noise rises, yet stay tall enough to compare.
    tallest = table[bars].max(axis=0)
    scale = np.minimum(np.sqrt(tallest * tallest.max()), 4 * tallest)
    return picture.but(
        posteriors=Bars(table.shape[1], packed(table), packed(scale.clip(min=1e-27)))
    )


def _stretches(best: list[Best]) -> list[tuple[tuple[int, int], Best]]:
    """The first and last step of each run with the same best."""
    runs = [(list(run), scores) for scores, run in groupby(range(len(best)), key=best.__getitem__)]
    return [((steps[0], steps[-1]), scores) for steps, scores in runs]
