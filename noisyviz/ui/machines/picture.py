"""Machines' scene. Its slider lets the outcomes in one by one."""

import numpy as np

from noisyviz.stage.board import bayes_table, colour_of
from noisyviz.stage.steps import Json, packed
from noisyviz.stage.words import counted, percentage
from noisyviz.ui.machines.state import MOST_PULLS, NAMES, State

MOST_STEPS = 200
MOST_CHIPS = 20


def machines_scene(state: State, narrow: bool) -> Json:
    machines, (truth, outcomes) = state.machines, state.played
    total = len(outcomes)
    now = total if state.seen is None else state.seen
    # The first pulls teach the most, so a long history is drawn on a logarithmic axis.
    is_long = total > MOST_STEPS
    spread = np.geomspace(1, total, MOST_STEPS).round() if is_long else np.arange(total + 1)
    seen = np.unique([0, now, *spread]).astype(int)
    place = np.log1p if is_long else np.asarray
    wins = np.append(0, outcomes.cumsum())[seen]
    losses = seen - wins

    logs = machines.log_likelihoods(wins, losses)
    is_possible = np.isfinite(logs) & (np.array(machines.prior) > 0)[:, None]
    posteriors = machines.posteriors(wins, losses)
    # Underflow must not make a possible machine look impossible, or another look certain.
    is_open = is_possible & (is_possible.sum(axis=0) > 1)
    posteriors = np.where(is_open, posteriors.clip(1e-30, 1 - 1e-7), posteriors)
    best = list(map(machines.most_likely, wins.tolist(), losses.tolist()))
    next_wins = machines.chance_of_win(posteriors)

    names = [f"{NAMES[i]} · {float(100 * rate):.4g}%" for i, rate in enumerate(machines.rates)]
    shown = range(max(0, total - MOST_CHIPS), total)
    ticks = [10**power for power in range(7)] if is_long else np.linspace(0, total, 5).round()
    return {
        "caption": "Each pull is evidence. The slider replays them.",
        "notice": state.guess and _reveal(state.guess, NAMES[truth]),
        "tools": [
            {
                "type": "pull",
                "times": times,
                "text": text,
                "disabled": state.pulls == MOST_PULLS,
                "isMain": times == 1,
            }
            for times, text in (
                (1, "Pull"),
                (10, "×10"),
                (1000, "×1,000"),
                (MOST_PULLS, "A million"),
            )
        ],
        "board": {
            "heading": f"The last {MOST_CHIPS} outcomes"
            if total > MOST_CHIPS
            else "Wins and losses"
            if total
            else "No pulls yet",
            "chips": [
                {
                    "text": "LW"[outcomes[pull]],
                    "isOn": bool(outcomes[pull]),
                    "seenFrom": int(np.searchsorted(seen, pull + 1)),
                }
                for pull in shown
            ],
            "subject": "Win rate",
            "rows": bayes_table(names, list(map(float, machines.prior)), logs, posteriors),
        },
        "slider": {
            "name": "Pulls seen",
            "values": seen.tolist(),
            "places": place(seen).tolist(),
            "at": int(np.searchsorted(seen, now)),
            "texts": [f"{count:,}" for count in seen],
            "asides": [
                f"{counted(w, 'win', 'wins')}, {counted(n - w, 'loss', 'losses')}"
                for w, n in zip(wins, seen, strict=True)
            ],
            "notes": {},
        },
        "ask": ["The likeliest machine (MAP)", ""],
        "verdict": {
            "decisions": ["=".join(NAMES[i] for i in each) for each in best],
            "sides": list(map(colour_of, best)),
            "texts": [percentage(chance) for chance in posteriors.max(axis=0)],
            "lines": [f"The next pull wins with chance {percentage(each)}" for each in next_wins],
        },
        "curves": {
            "bands": [],
            "marks": [],
            "axis": [[float(place(tick)), f"{tick:,.0f}"] for tick in ticks if tick <= total],
            "curves": [
                {
                    "title": ["Posterior of each machine"],
                    "series": [
                        {"heights": packed(row), "side": colour_of((i,)), "name": NAMES[i]}
                        for i, row in enumerate(posteriors)
                    ],
                    "ticks": [[0, "0"], [0.5, "½"], [1, "1"]],
                }
            ],
        },
    }


def _reveal(guess: str, truth: str) -> str:
    return f"{'Right' if guess == truth else f'Not {guess}'}: you are at machine {truth}."
