"""The curves' part of a scene: P(Left) and q_T against p, over the decision's bands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby, pairwise

import numpy as np

from noisyviz.model import lazy_flint as flint
from noisyviz.model.arrays import Floats
from noisyviz.model.flips import decision_map
from noisyviz.model.flips.decision_map import DecisionMap
from noisyviz.model.inference.ties import is_too_close
from noisyviz.model.paper.q_polynomial import phi_polynomials, value_at
from noisyviz.model.paper.swings import lead
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.parts import Band, Curve, Curves, Series, Tick, packed
from noisyviz.stage.percentages import side_percentages
from noisyviz.stage.sides import Choices, shortened
from noisyviz.stage.steps import Axis, Step, inside
from noisyviz.stage.words import counted, edge_texts, equals, number

CHANCE_TICKS = (0, "0"), (0.5, "½"), (1, "1")


def paper_curves(
    view: AnyView,
    decisions: DecisionMap,
    sides: Choices,
    steps: list[Step],
    left: Floats,
    axis: Axis,
) -> Curves:
    phis = phi_polynomials(view)
    texts = dict(enumerate(chance_texts(left)))
    chance_curve = Curve(
        [f"P({shortened(sides.names[0], 14)})"],
        [Series(packed(left))],
        CHANCE_TICKS,
        texts=list((texts | _tiny_leads(phis, decisions, steps, left)).values()),
        aside="" if axis is float else "bands widened",
    )
    q_curve = _q_curve(phis[0] - phis[1], decisions, steps, shortened(sides.names[0], 8))
    return over_bands([chance_curve, q_curve], decisions, axis, sides, on_top=(0,))


def chance_texts(chances: Floats) -> list[str]:
    return [f"= {text}" if text[0].isdigit() else text for text in side_percentages(chances)]


def over_bands(
    curves: list[Curve],
    decisions: DecisionMap,
    axis: Axis,
    names: Choices,
    on_top: tuple[int, ...] | None,
    edges: Mapping[float, str] | None = None,
    ticks: Sequence[Tick] = (),
) -> Curves:
    """The first curve runs above its middle where `on_top` is best. None names no band.

    The edges' texts and the ticks are the noise's, unless they are given.
    """
    edges = edge_texts(decisions) if edges is None else edges
    ties = [axis(tie.p) for tie in decisions.ties]
    bands = [
        Band(
            axis(band.start),
            axis(band.end),
            names.name(band.best) if on_top else "",
            names.colour(band.best),
            is_name_low=band.best == on_top,
        )
        for band in decisions.bands
    ]
    marks = [(axis(tie.p), f"{tie.kind} {edges[tie.p]}") for tie in decisions.ties]
    banded = [curve.but(bands=bands, ties=ties) for curve in curves]
    summary = counted(len(decisions.flips), "flip", "flips")
    return Curves(banded, ticks or noise_axis(axis), marks, summary)


def decisions_along(values: Sequence[float], best: Sequence[tuple[int, ...]]) -> DecisionMap:
    """From the best at each step. The steps include every tie, or else are all that there is."""
    runs = [(each, [*steps]) for each, steps in groupby(range(len(best)), best.__getitem__)]
    bands, ties, start = [], [], values[0]
    # A tie at one step alone parts two bands. At either end of the slider it parts nothing.
    long = [(each, steps) for each, steps in runs if len(steps) > 1 or len(each) == 1] or runs[:1]
    for (before, earlier), (after, _) in pairwise(long):
        edge = earlier[-1] + 1
        bands.append(decision_map.Band(start, start := values[edge], before))
        ties.append(decision_map.Tie(start, best[edge], is_flip=before != after))
    bands.append(decision_map.Band(start, values[-1], long[-1][0]))
    return DecisionMap(bands, ties, best[0], best[-1])


def noise_axis(axis: Axis) -> list[Tick]:
    """The ends come first, to be kept where ticks crowd."""
    return [(axis(p), p) for p in (0, 0.5, 0.1, 0.2, 0.3, 0.4)]


def _tiny_leads(
    phis: tuple[flint.fmpz_poly, flint.fmpz_poly],
    decisions: DecisionMap,
    steps: list[Step],
    left: Floats,
) -> dict[int, str]:
    """Where P(Left) is too near 1/2 for a percentage, the exact distance."""
    texts = {}
    for index in np.flatnonzero(abs(left - 0.5) < 1e-6).tolist():
        step = steps[index]
        if step.c and len(decisions.best_at(step.p)) == 1:
            ahead = lead(*phis, step.c)
            texts[index] = f"≈ ½ {'+' if ahead > 0 else '−'} {number(abs(ahead))}"
    return texts


def _q_curve(q: flint.fmpz_poly, decisions: DecisionMap, steps: list[Step], left: str) -> Curve:
    """q_T spans many powers of ten, so its axis is squeezed: even the flattest band shows."""
    values = _q_values(q, steps[1:]) | {tie.p: Fraction(0) for tie in decisions.ties}
    limit = int(np.sign(int(q.leading_coefficient())))  # where q_T heads as p → 0

    # The first band's peak is infinite, so judge it near its end.
    first, *others = decisions.bands
    samples = [max(p for p in values if p <= 0.9 * first.end)]
    samples += [inside(band.start, band.end) for band in others]
    unit = float(f"{min(abs(_on_chart(values[p])) for p in samples):.0e}") or 1

    def height(value: Floats | float) -> Floats:
        return np.asarray(0.5 + np.arctan(np.arcsinh(np.divide(value, unit))) / np.pi)

    ticks = {-np.inf: "−∞", -unit: number(-unit), 0: "0", unit: number(unit), np.inf: "∞"}
    heights = np.append(0.5 + limit / 2, height(np.array(list(map(_on_chart, values.values())))))
    return Curve(
        [f"{left}'s lead, q", "T"],
        [Series(packed(heights))],
        [(float(height(value)), text) for value, text in ticks.items()],
        texts=[("= 0", "→ +∞", "→ −∞")[limit], *map(equals, values.values())],
        aside="squeezed axis",
    )


def _q_values(q: flint.fmpz_poly, steps: list[Step]) -> dict[float, Fraction | float]:
    """Floats where they are safe. Exact where the terms cancel or overflow, or c is whole."""
    p = np.array([step.p for step in steps])
    terms = np.array(list(map(int, q.coeffs()[::-1])), float)
    with np.errstate(all="ignore"):
        c = ((1 - p) / p) ** 2
        rough, size = np.polyval(terms, c), np.polyval(abs(terms), c)
        is_safe = ~is_too_close(rough, size) & (size < 1e100) & ~is_too_close(c - c.round(), 1)
    return {
        step.p: value if safe or not step.c else value_at(q, step.c)
        for step, value, safe in zip(steps, rough.tolist(), is_safe.tolist(), strict=True)
    }


def _on_chart(value: Fraction | float) -> float:
    """At a tiny p, q_T is too large for a float, and as good as infinite on the chart."""
    if isinstance(value, float) or abs(value) < 10**200:
        return float(value)
    return np.inf if value > 0 else -np.inf
