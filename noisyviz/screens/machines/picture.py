"""Machines' scene. Its slider lets the outcomes in one by one."""

from math import log1p

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.screens.machines.state import MOST_PULLS, NAMES, State
from noisyviz.stage.board import Update, likeliest, with_table
from noisyviz.stage.curves import CHANCE_TICKS
from noisyviz.stage.parts import (
    Action,
    Board,
    Chip,
    Curve,
    Curves,
    Scene,
    Series,
    Slider,
    packed,
)
from noisyviz.stage.percentages import percentages
from noisyviz.stage.sides import Choices, series_colour
from noisyviz.stage.verdict import asking
from noisyviz.stage.words import counted

TITLE = "The likeliest machine (MAP)"
MOST_STEPS = 200
MOST_CHIPS = 20
PULLS = [
    Action(text, {"type": "pull", "times": times}, is_main=times == 1)
    for times, text in {1: "Pull", 10: "×10", 1000: "×1,000", MOST_PULLS: "A million"}.items()
]


def machines_scene(state: State, narrow: bool) -> Scene:
    machines, (_, outcomes) = state.machines, state.played
    total = len(outcomes)
    now = total if state.seen is None else state.seen
    spread = np.geomspace(1, total, MOST_STEPS).round() if total > MOST_STEPS else range(total + 1)
    seen = np.unique([0, now, *spread]).astype(int)
    wins = np.append(0, outcomes.cumsum())[seen]
    prior, *likelihood = machines.factors([wins], [seen - wins])
    slider = _slider(seen, wins, now)
    names = [f"{NAMES[i]} · {float(100 * rate):.4g}%" for i, rate in enumerate(machines.rates)]
    update, (heading, chips) = (
        Update(names, [prior], likelihood, slider.at),
        _chips(outcomes, seen, now),
    )
    scene = Scene(
        caption="Each pull is evidence. The slider replays them.",
        tools=[pull.but(disabled=state.pulls == MOST_PULLS) for pull in PULLS],
        board=with_table(Board(heading, chips=chips), update, "Win rate", "?" * state.hidden),
        slider=slider,
        verdict=asking(TITLE, "Which machine?", [""]),
    )
    if state.hidden:
        return scene
    letters, posteriors = Choices(state.names, update.choices.colours), update.posteriors
    next_wins = percentages(machines.chance_of_win(posteriors))
    verdict = likeliest(TITLE, letters, update.best, posteriors)
    return scene.but(
        verdict=verdict.but(lines=[f"The next pull wins with chance {each}" for each in next_wins]),
        curves=_history(posteriors, total),
    )


def _place(pulls: float, total: int) -> float:
    """The first pulls teach the most, so a long history has a logarithmic axis."""
    # Rounded, because a logarithm's last bit differs between processors.
    return round(log1p(pulls), 9) if total > MOST_STEPS else float(pulls)


def _chips(outcomes: Integers, seen: Integers, now: int) -> tuple[str, list[Chip]]:
    last = min(len(outcomes), max(now, MOST_CHIPS))
    shown = range(max(0, last - MOST_CHIPS), last)
    which = f", pulls {shown.start + 1:,} to {last:,}" if len(outcomes) > MOST_CHIPS else ""
    return f"Wins and losses so far{which}" if shown else "No pulls yet", [
        Chip("LW"[outcomes[pull]], bool(outcomes[pull]), seen_from=int(seen.searchsorted(pull + 1)))
        for pull in shown
    ]


def _slider(seen: Integers, wins: Integers, now: int) -> Slider:
    return Slider(
        "Pulls seen",
        seen.tolist(),
        places=[_place(count, seen[-1]) for count in seen],
        at=int(np.searchsorted(seen, now)),
        texts=[f"{count:,}" for count in seen],
        asides=[
            f"{counted(won, 'win', 'wins')}, {counted(count - won, 'loss', 'losses')}"
            for won, count in zip(wins, seen, strict=True)
        ],
        notes={},
        sweeps="the pulls",
    )


def _history(posteriors: Floats, total: int) -> Curves:
    is_long = total > MOST_STEPS
    ticks = [10**power for power in range(7)] if is_long else np.linspace(0, total, 5).round()
    series = [Series(packed(row), series_colour(i), NAMES[i]) for i, row in enumerate(posteriors)]
    curve = Curve(
        ["Posterior of each machine"], series, CHANCE_TICKS, aside="logarithmic axis" * is_long
    )
    return Curves([curve], [(_place(n, total), f"{n:,.0f}") for n in ticks if n <= total], [])
