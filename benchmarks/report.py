"""Timing calls, and printing one row of results."""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterable
from typing import TypeVar

Input = TypeVar("Input")


def median_ms(function: Callable[[Input], object], inputs: Iterable[Input]) -> float:
    """Each input is used once, and made outside the timing."""
    times = []
    for each in inputs:
        start = time.perf_counter()
        function(each)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def peak_mb(function: Callable[[], object]) -> float:
    tracemalloc.start()
    function()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def heading(title: str) -> None:
    row(f"**{title}**", "")


def row(
    what: str, ours: str, theirs: str = "", ratio: str = "", goal: str = "", met: bool = True
) -> None:
    outcome = goal and f"{goal}: {'met' if met else 'MISSED'}"
    print(f"| {what} | {ours} | {theirs} | {ratio} | {outcome} |", flush=True)


def ms(milliseconds: float) -> str:
    return f"{milliseconds:,.0f} ms" if milliseconds >= 100 else f"{milliseconds:.3g} ms"


def race(what: str, ours: float, rival: str, theirs: float, goal: float | None = None) -> None:
    ratio = theirs / ours
    wanted = f"≥ {goal}×" if goal else ""
    shown = f"{ratio:,.0f}×" if ratio >= 100 else f"{ratio:.1f}×"
    row(what, ms(ours), f"{rival} {ms(theirs)}", shown, wanted, ratio >= (goal or 0))
