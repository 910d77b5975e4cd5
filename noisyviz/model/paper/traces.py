"""An algorithm as a series of steps, so that a page can show the code that a function runs."""

from collections.abc import Generator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias, TypeVar

from noisyviz.model.errors import InputError
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, View, checked_view

DEEPEST_TRACED = 16

Result = TypeVar("Result")
Number: TypeAlias = Fraction | float


@dataclass(frozen=True)
class Step:
    """One piece of work: which line of the algorithm did it, at which node, and what it found."""

    line: int
    found: str  # what the values are, such as "phi" or "count"
    node: Path = ()
    values: tuple[Number, ...] = ()
    additions: int = 0
    multiplications: int = 0


Trace: TypeAlias = Generator[Step, None, Result]


@dataclass(frozen=True)
class Run:
    """`choices` holds every move that the algorithm may make, as paths from the root."""

    choices: tuple[Path, ...]
    additions: int
    multiplications: int


def finish(trace: Trace[Result]) -> tuple[Result, int, int]:
    """Its result, and its additions and multiplications. Comparisons are free, as in the paper."""
    additions = multiplications = 0
    while True:
        try:
            step = next(trace)
        except StopIteration as end:
            return end.value, additions, multiplications
        additions += step.additions
        multiplications += step.multiplications


def traceable(view: AnyView) -> View:
    if not checked_view(view).is_plain or not 1 <= view.depth <= DEEPEST_TRACED:
        raise InputError(
            f"The paper's algorithms need a complete binary tree of depth 1 to {DEEPEST_TRACED}, "
            "with equal priors and one noise. For other views use best_branches or best_leaves."
        )
    return view.explicit()
