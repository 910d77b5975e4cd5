"""Boxes, words and bars on a board, placed by tables over the slider's steps."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from noisyviz.model.arrays import Floats
from noisyviz.stage.parts import Shape, packed
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.sides import series_colour, shortened
from noisyviz.stage.words import TIE

MOST_NAMED = 6
MOST_LETTERS = 40  # of names that all fit under their bars


def box(
    left: ArrayLike, foot: ArrayLike, width: ArrayLike, height: ArrayLike, side: str, look: str = ""
) -> Shape:
    """Each is one number, or one for each step."""
    frame = [packed(np.atleast_1d(each)) for each in (left, foot, width, height)]
    return Shape(frame, side, look)


def words(
    texts: str | Sequence[str], x: ArrayLike, y: ArrayLike, look: str = "", side: str = TIE
) -> Shape:
    return box(x, y, 0, 0, side, look).but(texts=[texts] if isinstance(texts, str) else texts)


def histograms(names: Sequence[str], tables: Mapping[str, Floats | None]) -> list[Shape]:
    """One under another, with a bar for each name. A table that is None is hidden."""
    shapes, room = [], 0.92 / len(tables)
    for place, (title, table) in enumerate(tables.items(), start=1):
        foot, side = 1 - place * room, series_colour(len(tables) - place)
        shapes += [
            box(0, foot, 1, 0, TIE, "line"),
            words(title + " ?" * (table is None), 0, foot + 0.85 * room, "start strong", side),
        ]
        if table is not None:
            if np.allclose(table.sum(axis=0), 1):
                tallest = [
                    f"tallest: {fine_percentage(each)}" for each in table.max(axis=0).tolist()
                ]
                shapes.append(words(tallest, 1, foot + 0.85 * room, "end tick"))
            heights = packed((table / table.max(axis=0).clip(1e-300)).T)
            shapes.append(box(0, foot, 1, 0.72 * room, side).but(bars=(len(names), heights)))
    count = len(names) if sum(map(len, names)) <= MOST_LETTERS else MOST_NAMED
    named = np.linspace(0, len(names) - 1, count).round().astype(int).tolist()
    for row, look in zip(named, ["start", *[""] * (count - 2), "end"], strict=True):
        x = (row + {"start": 0, "": 0.5, "end": 1}[look]) / len(names)
        shapes.append(words(shortened(names[row], 9), x, 0.03, f"tick {look}"))
    return shapes
