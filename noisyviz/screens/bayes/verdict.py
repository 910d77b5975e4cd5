"""What stands beside Bayes' board: the slider, the verdict and the curves."""

from itertools import groupby

import numpy as np

from noisyviz.model.lecture.intervals import credible_interval
from noisyviz.model.lecture.rule import shares
from noisyviz.screens.bayes.dial import Dial, cell_name
from noisyviz.screens.bayes.state import MOST_COLOURED
from noisyviz.stage.board import likeliest
from noisyviz.stage.curves import CHANCE_TICKS, decisions_along, over_bands
from noisyviz.stage.parts import Curve, Curves, Scene, Series, Slider, Verdict, packed
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.scales import CHANCES
from noisyviz.stage.sides import Choices, series_colour, shortened

FEWEST_BIASES = 3
COARSE = " That is on this grid, which is too coarse here."
BY_COST = "The action goes by posterior × cost."


def slider_of(dial: Dial) -> Slider:
    scale, values = dial.scale, dial.floats
    asides = [""]
    if scale is CHANCES:
        asides = [
            f"1 in {round(1 / x):,}" if 1e-9 < x <= 0.1 and x * round(1 / x) == 1 else ""
            for x in values
        ]
    return Slider(
        cell_name(dial.numbers, dial.cell),
        values,
        places=list(scale.places(values).values()),
        at=dial.update.at,
        texts=list(map(scale.text, values)),
        asides=asides,
        notes={values.index(x): "An exact tie." for x in dial.ties},
        sweeps="this number",
        is_coarse=True,
    )


def with_verdict(scene: Scene, dial: Dial, ask: int) -> Scene:
    places = dial.scale.places(dial.floats)
    axis = [(places[x], dial.scale.text(x)) for x in dial.scale.ticks if x in places]
    if dial.numbers.beta:
        verdict, curve = _about_the_coin(dial)
        return scene.but(verdict=verdict, curves=Curves([curve], axis, []))
    update, decisions = dial.update, decisions_along(dial.floats, dial.best)
    edges = {tie.p: _edge_text(dial, tie.p) for tie in decisions.ties}
    choices = Choices(list(dial.numbers.actions or update.names), update.choices.colours)
    verdict = likeliest(
        "The likeliest (MAP)", choices, dial.best, dial.at_each_step(update.posteriors)
    )
    if dial.numbers.costs:
        verdict = _with_costs(verdict, dial, ask)
    else:
        name = shortened(update.names[ask], 14)
        before, after = (
            dial.at_each_step(each)[ask].tolist() for each in (update.priors, update.posteriors)
        )
        lines = [
            f"{name}: {fine_percentage(then)} before, {fine_percentage(now)} now"
            for then, now in zip(before, after, strict=True)
        ]
        verdict = verdict.but(
            lines=lines,
            notes=[(dial.floats[-1], _about_flips([edges[each] for each in decisions.flips]))],
        )
    on_top = (ask,) if len(update.names) == 2 else None
    curves = over_bands(
        [_curve(dial, ask)], decisions, places.__getitem__, choices, on_top, edges, axis
    )
    return scene.but(verdict=verdict, curves=curves)


def _edge_text(dial: Dial, value: float) -> str:
    """A flip that is too near an end to be a step is only known to lie beyond the last."""
    text, values = dial.scale.text, dial.floats
    if value in dial.ties or dial.is_count:
        return text(value)
    at = values.index(value)
    return f"below {text(value)}" if 2 * at < len(values) else f"above {text(values[at - 1])}"


def _about_flips(flips: list[str]) -> str:
    if not flips:
        return "It flips nowhere on this slider."
    places = (each if each[0].isalpha() else f"at {each}" for each in flips)
    return f"It flips where the slider is {' and '.join(places)}."


def _with_costs(verdict: Verdict, dial: Dial, ask: int) -> Verdict:
    update, numbers = dial.update, dial.numbers
    chances = dial.at_each_step(update.posteriors)[ask].tolist()
    lines = [f"{shortened(update.names[ask], 12)}: {fine_percentage(x)}." for x in chances]
    if len(update.names) == 2:
        costs = dial.at_each_step(np.array(numbers.costs, float)[:, None]).copy()
        if dial.cell.row == "costs":
            costs[dial.own] = dial.floats
        thresholds = (costs[1 - ask] / costs.sum(axis=0)).tolist()
        action = shortened(numbers.actions[ask], 16)
        lines = [
            f"{line} {action} above {fine_percentage(x)}."
            for line, x in zip(lines, thresholds, strict=True)
        ]
    steps = zip(dial.floats, update.best * (len(dial.floats) // len(update.best)), strict=True)
    notes = [
        (
            [*run][-1][0],
            f"Likeliest: {shortened(update.choices.name(best), 20)}. {BY_COST}",
        )
        for best, run in groupby(steps, lambda step: step[1])
    ]
    return verdict.but(
        title="The action with the least expected cost", texts=[""], lines=lines, notes=notes
    )


def _curve(dial: Dial, ask: int) -> Curve:
    names, is_cost = dial.update.names, dial.cell.row == "costs"
    table = shares(dial.stakes) if is_cost else dial.update.posteriors
    rows = [ask] if len(names) == 2 else range(len(names))
    if len(names) > MOST_COLOURED:
        rows = sorted({ask, dial.best[dial.update.at][0], dial.best[-1][0]})
    title = "Share of posterior × cost" if is_cost else "Posterior"
    if len(rows) == 1:
        one = Series(packed(table[ask]), series_colour(ask))
        return Curve(
            [f"{title} of {shortened(names[ask], 14)}".replace("cost of", "cost:")],
            [one],
            CHANCE_TICKS,
        )
    series = [
        Series(packed(table[row]), series_colour(row), shortened(names[row], 12)) for row in rows
    ]
    return Curve([title], series, CHANCE_TICKS)


def _about_the_coin(dial: Dial) -> tuple[Verdict, Curve]:
    update, biases = dial.update, dial.chances_of(0)[:, 0]
    names, heads = update.names, dial.chance_of_next(0, update.posteriors)
    first, last = credible_interval(update.posteriors)
    verdict = likeliest(
        "The likeliest chance of heads (MAP)", update.choices, dial.best, update.posteriors
    )
    nexts = zip(dial.floats, heads.tolist(), (last - first < FEWEST_BIASES).tolist(), strict=True)
    series = {"high": biases[last], "next": heads, "low": biases[first]}
    return verdict.but(
        texts=[""],
        sides=[series_colour(0)],
        lines=[
            f"95% credible: {names[low]} to {names[high]}"
            for low, high in zip(first, last, strict=True)
        ],
        notes=[
            (x, f"The next toss is heads with chance {fine_percentage(each)}.{COARSE * is_coarse}")
            for x, each, is_coarse in nexts
        ],
    ), Curve(
        ["Next head, and the interval"],
        [
            Series(packed(row), series_colour(0) if name == "next" else "Either")
            for name, row in series.items()
        ],
        CHANCE_TICKS,
    )
