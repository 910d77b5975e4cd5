"""The slider's steps. Every table in a scene has one column for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise, starmap
from typing import TypeAlias

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.decision_map import DecisionMap
from noisyviz.model.inference.posterior import posterior_table
from noisyviz.model.noise import c_of, exact_noise, r_of
from noisyviz.model.trees.weights import Weights
from noisyviz.stage.parts import Slider
from noisyviz.stage.words import edge_texts, equals

Axis: TypeAlias = Callable[[float], float]  # from p to its place along the slider


@dataclass(frozen=True)
class Step:
    p: float
    c: Fraction | None  # None at p = 0, where c is infinite
    p_text: str
    c_text: str
    note: str = ""

    @cached_property
    def aside(self) -> str:
        return f"a 1 weighs {self.c_text}"


def step_at(p: float, decisions: DecisionMap | None = None, what: str = "The decision") -> Step:
    if p == 0:
        note = "With no noise most views are impossible, so this is the limit as p → 0."
        return Step(0.0, None, "p → 0", "c → ∞", note)
    c = c_of(exact_noise(p))
    c_text = f"c {equals(c)}"
    if decisions and (tie := decisions.tie_at(p)):
        note = f"{what} flips here" if tie.is_flip else "A touch, not a flip"
        digits = max(f"{p:.6f}", edge_texts(decisions)[p], key=len)
        return Step(p, c, f"p ≈ {digits}", c_text, f"{note}: an exact tie.")
    note = "The labels are coin tosses, so the posterior is the prior." if p == 0.5 else ""
    short = f"{p:.3f}" if round(p, 3) == p else f"{p:.6g}"
    return Step(p, c, f"p {'=' if float(short) == p else '≈'} {short}", c_text, note)


@lru_cache(maxsize=512)
def r_text(p: float) -> str:
    return f"r {equals(r_of(exact_noise(p)))}" if p else "r → ∞"


GRID = {step.p: step for step in (step_at(index / 500) for index in range(251))}


def slider_steps(
    p: float, decisions: DecisionMap | None, stretch: bool, leaves: DecisionMap | None = None
) -> list[Step]:
    """An even grid, the current p, each tie and a point in each band, so no flip is skipped."""
    steps = GRID | {p: step_at(p)}
    for contest, what in (leaves, "The best leaf"), (decisions, "The decision"):
        for band in contest.bands if contest else ():
            parts = np.linspace(band.start, band.end, 7).tolist() if stretch else []
            for middle in inside(band.start, band.end), *starmap(inside, pairwise(parts)):
                if middle not in steps:
                    steps[middle] = step_at(middle)
        for tie in contest.ties if contest else ():
            steps[tie.p] = step_at(tie.p, contest, what)
    return [steps[each] for each in sorted(steps)]


def stretched_axis(decisions: DecisionMap) -> Axis:
    """Give every band some of the width, however close its flips are."""
    knots = np.array([0, *(band.end for band in decisions.bands)])
    places = 0.3 * knots + 0.7 * np.linspace(0, 0.5, len(knots))
    return lambda p: float(np.interp(p, knots, places))


def inside(start: float, end: float) -> float:
    """A short decimal near the middle of a band."""
    middle = (start + end) / 2
    candidates = (round(middle, digits) for digits in range(2, 18))
    return next((each for each in candidates if abs(each - middle) < (end - start) / 4), middle)


def slider_part(steps: list[Step], p: float, axis: Axis) -> Slider:
    values = [step.p for step in steps]
    return Slider(
        "Assumed noise",
        values,
        places=list(map(axis, values)),
        at=values.index(p),
        texts=[step.p_text for step in steps],
        asides=[step.aside for step in steps],
        notes={index: step.note for index, step in enumerate(steps) if step.note},
    )


def chances_of_error(noises: Sequence[float]) -> list[str]:
    return list(map(_chance_of_error, noises))


@lru_cache(maxsize=512)
def _chance_of_error(p: float) -> str:
    return f"{100 * p:.3g}% wrong"


def chances(groups: list[Weights], whole: Weights, noises: Floats) -> Floats:
    """Each group's posterior at each step. Only an exact 0 or 1 is allowed to look like one."""
    table = posterior_table(groups, whole, noises)
    top = max(whole)  # At p = 0 no other score counts.
    is_open = [
        [group not in ({}, whole), group.get(top, 0) not in (0, whole[top])] for group in groups
    ]
    uncertain = np.array(is_open)[:, (noises == 0).astype(int)]
    return np.where(uncertain, short_of_certain(table), table.round())


def short_of_certain(table: Floats) -> Floats:
    """Kept far enough from 0 and 1 that 32-bit floats do not round to them."""
    return table.clip(1e-30, 1 - 1e-7)
