"""Axes with their range and ticks spelled out, so that a chart and its sketch have the same."""

from collections.abc import Iterable
from math import ceil, floor, isfinite, log10

from noisyviz.figures.theme import Spec, axis
from noisyviz.stage.words import number

MOST_TICKS = 7
PADDING = 0.07


def scale(title: str, values: Iterable[float], suffix: str = "", is_log: bool = False) -> Spec:
    places = [log10(each) for each in values if each > 0] if is_log else list(values)
    places = [*filter(isfinite, places)] or [0]
    padding = PADDING * (max(places) - min(places)) or 0.5
    low, high = min(places) - padding, max(places) + padding
    ticks = _log_ticks(low, high) if is_log else _round_numbers(low, high)
    is_vast = is_log or high - low > 500_000
    texts = [number(tick) if is_vast else f"{tick:,.12g}".replace("-", "−") for tick in ticks]
    return axis(
        title,
        type="log" if is_log else "linear",
        range=[low, high],  # Of a log axis, Plotly takes the logarithms.
        tickvals=ticks,
        ticktext=[text.removeprefix("1×") + suffix for text in texts],
    )


def _round_numbers(low: float, high: float, least_step: float = 1e-300) -> list[float]:
    least_step = max(least_step, (high - low) / MOST_TICKS)
    unit = 10.0 ** floor(log10(least_step))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least_step)
    return [count * step for count in range(ceil(low / step), floor(high / step) + 1)]


def _log_ticks(low: float, high: float) -> list[float]:
    if high - low < 1:
        return _round_numbers(10**low, 10**high)
    if high - low > 3:
        ticks = [float(f"1e{power:.0f}") for power in _round_numbers(low, high, least_step=1)]
    else:
        powers = range(floor(low), ceil(high))
        ticks = [float(f"{digit}e{power}") for power in powers for digit in (1, 2, 5)]
    return [tick for tick in ticks if tick and low <= log10(tick) <= high]
