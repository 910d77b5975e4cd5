"""Puzzles: change labels until the tree flips as asked. Each can be solved in three changes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from noisyviz.formats.gallery import FIGURE_4
from noisyviz.formats.levels import parse_view
from noisyviz.model.trees.view import View

NEAR = 0.005


@dataclass(frozen=True)
class Puzzle:
    name: str
    goal: str
    hint: str
    start: View
    is_solved_by: Callable[[tuple[float, ...]], bool]


def _flips_near(target: float, flips: tuple[float, ...]) -> bool:
    return any(abs(p - target) <= NEAR for p in flips)


PUZZLES = {
    "once": Puzzle(
        "Once",
        "exactly once",
        "Low noise favours the path with most ones; high noise, ones that many paths share.",
        parse_view("0/00/0000/00000000"),
        lambda flips: len(flips) == 1,
    ),
    "twice": Puzzle(
        "Twice",
        "exactly twice",
        "One side must win at low and at high noise, and lose in between.",
        parse_view("0/01/0111/00110101/0000111100000110/00000000111111110000000000010001"),
        lambda flips: len(flips) == 2,
    ),
    **{
        str(target): Puzzle(
            f"Near {target}",
            f"within {NEAR} of p = {target}",
            "More ones on the right lower the flip; more on the left raise it.",
            FIGURE_4.view,
            partial(_flips_near, target),
        )
        for target in (0.3, 0.34, 0.46)
    },
}
