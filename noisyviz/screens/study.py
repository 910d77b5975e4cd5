"""A study on a page: its chart, its method and its numbers."""

from collections.abc import Callable, Sequence

from noisyviz.formats.points import Axes, Point, points_csv
from noisyviz.screens.blocks import Blocks, Chart, Download, Group, Text, Work

METHODS = {True: "Filled: exact.", False: "Hollow: simulated, ± two standard errors."}


def study(
    name: str,
    jobs: Sequence[Callable[[], list[Point]]],
    axes: Axes,
    columns: tuple[str, str],
    summary: Callable[[list[Point]], str] | None = None,
) -> Work:
    """`columns` names x and y in the CSV."""

    def results(points: list[Point]) -> Blocks:
        kinds = {point.y.is_exact for point in points}
        method = " ".join(text for kind, text in METHODS.items() if kind in kinds)
        numbers = Download("CSV", f"{name}.csv", lambda _: points_csv(points, *columns))
        if summary:
            yield Text(summary(points))
        yield Chart("rates_chart", (points, axes))
        yield Group([Text(method, "plain"), numbers], "tight row")

    return Work(jobs, results)
