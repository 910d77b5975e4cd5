"""A study's points, the axes of their chart, and their CSV."""

from dataclasses import dataclass

from noisyviz.formats.spreadsheet import csv_bytes
from noisyviz.model.estimate import Estimate


@dataclass(frozen=True)
class Point:
    series: str
    x: float
    y: Estimate


@dataclass(frozen=True)
class Axes:
    x: str
    y: str
    y_suffix: str = "%"
    log_x: bool = False
    log_y: bool = False  # and then y is a plain chance, not a percentage
    goal: float | None = None  # a level of y to mark
    diagonal: bool = False  # both axes are chances, and honesty is the line between them


def points_csv(points: list[Point], x_name: str, y_name: str) -> bytes:
    rows = [
        (
            each.series,
            each.x,
            float(each.y.value),
            float(each.y.standard_error),
            "exact" if each.y.is_exact else "simulated",
        )
        for each in sorted(points, key=lambda point: point.series)
    ]
    return csv_bytes([("series", x_name, y_name, "standard_error", "method"), *rows])
