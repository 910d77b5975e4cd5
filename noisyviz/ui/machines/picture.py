"""Machines' scene. Its slider lets the outcomes in one by one."""

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.lecture.machines import Machines
from noisyviz.stage.board import bayes_table, colour_of
from noisyviz.stage.curves import CHANCE_TICKS
from noisyviz.stage.steps import Json, packed, short_of_certain
from noisyviz.stage.words import counted, percentage
from noisyviz.ui.machines.state import MOST_PULLS, NAMES, State

MOST_STEPS = 200
MOST_CHIPS = 20
PULL_BUTTONS = {1: "Pull", 10: "×10", 1000: "×1,000", MOST_PULLS: "A million"}


def machines_scene(state: State, narrow: bool) -> Json:
    machines, (_, outcomes) = state.machines, state.played
    total = len(outcomes)
    now = total if state.seen is None else state.seen
    spread = np.geomspace(1, total, MOST_STEPS).round() if total > MOST_STEPS else range(total + 1)
    seen = np.unique([0, now, *spread]).astype(int)
    wins = np.append(0, outcomes.cumsum())[seen]
    losses = seen - wins
    logs = machines.log_likelihoods(wins, losses)
    posteriors = _never_falsely_certain(machines.posteriors(wins, losses), machines, logs)
    best = list(map(machines.most_likely, wins.tolist(), losses.tolist()))
    names = [f"{NAMES[i]} · {float(100 * rate):.4g}%" for i, rate in enumerate(machines.rates)]
    return {
        "caption": "Each pull is evidence. The slider replays them.",
        "tools": [
            {
                "type": "pull",
                "times": times,
                "text": text,
                "disabled": state.pulls == MOST_PULLS,
                "isMain": times == 1,
            }
            for times, text in PULL_BUTTONS.items()
        ],
        "board": _chips(outcomes, seen, now)
        | {
            "subject": "Win rate",
            "rows": bayes_table(names, list(map(float, machines.prior)), logs, posteriors),
        },
        "slider": _slider(seen, wins, now),
        "ask": ["The likeliest machine (MAP)", ""],
        "verdict": {
            "decisions": ["=".join(NAMES[i] for i in each) for each in best],
            "sides": list(map(colour_of, best)),
            "texts": list(map(percentage, posteriors.max(axis=0))),
            "lines": [
                f"The next pull wins with chance {percentage(each)}"
                for each in machines.chance_of_win(posteriors)
            ],
        },
        "curves": _history(posteriors, total),
    }


def _never_falsely_certain(posteriors: Floats, machines: Machines, logs: Floats) -> Floats:
    """Underflow must not make a possible machine look impossible, or another look certain."""
    is_possible = np.isfinite(logs) & (np.array(machines.prior) > 0)[:, None]
    is_open = is_possible & (is_possible.sum(axis=0) > 1)
    return np.where(is_open, short_of_certain(posteriors), posteriors)


def _place(pulls: float, total: int) -> float:
    """The first pulls teach the most, so a long history has a logarithmic axis."""
    return float(np.log1p(pulls) if total > MOST_STEPS else pulls)


def _chips(outcomes: Integers, seen: Integers, now: int) -> Json:
    last = min(len(outcomes), max(now, MOST_CHIPS))
    shown = range(max(0, last - MOST_CHIPS), last)
    which = f", pulls {shown.start + 1:,} to {last:,}" if len(outcomes) > MOST_CHIPS else ""
    return {
        "heading": f"Wins and losses so far{which}" if shown else "No pulls yet",
        "chips": [
            {
                "text": "LW"[outcomes[pull]],
                "isOn": bool(outcomes[pull]),
                "seenFrom": int(np.searchsorted(seen, pull + 1)),
            }
            for pull in shown
        ],
    }


def _slider(seen: Integers, wins: Integers, now: int) -> Json:
    return {
        "name": "Pulls seen",
        "sweeps": "the pulls",
        "values": seen.tolist(),
        "places": [_place(count, seen[-1]) for count in seen],
        "at": int(np.searchsorted(seen, now)),
        "texts": [f"{count:,}" for count in seen],
        "asides": [
            f"{counted(won, 'win', 'wins')}, {counted(count - won, 'loss', 'losses')}"
            for won, count in zip(wins, seen, strict=True)
        ],
        "notes": {},
    }


def _history(posteriors: Floats, total: int) -> Json:
    is_long = total > MOST_STEPS
    ticks = [10**power for power in range(7)] if is_long else np.linspace(0, total, 5).round()
    curve = {
        "title": ["Posterior of each machine"],
        "aside": "logarithmic axis" if is_long else "",
        "series": [
            {"heights": packed(row), "side": colour_of((i,)), "name": NAMES[i]}
            for i, row in enumerate(posteriors)
        ],
        "ticks": CHANCE_TICKS,
    }
    axis = [[_place(tick, total), f"{tick:,.0f}"] for tick in ticks if tick <= total]
    return {"bands": [], "marks": [], "axis": axis, "curves": [curve]}
