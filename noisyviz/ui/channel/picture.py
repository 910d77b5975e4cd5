"""Channel's scene: the copies received, and what they say about the bit that was sent."""

import numpy as np

from noisyviz.model.flips.decision_map import DecisionMap, decisions_among
from noisyviz.model.lecture.channel import bit_weights
from noisyviz.model.logarithms import log_power
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.weights import combined
from noisyviz.stage.board import bayes_table, colour_of
from noisyviz.stage.curves import CHANCE_TICKS, bands_and_marks
from noisyviz.stage.steps import Json, Step, chances, packed, slider_part, slider_steps
from noisyviz.stage.words import equals, percentage
from noisyviz.ui.channel.state import State


def channel_scene(state: State, narrow: bool, hidden: bool = False) -> Json:
    weights = bit_weights(state.bits, exact_noise(state.prior))
    decisions = None if hidden else decisions_among(weights)
    steps = slider_steps(state.p, decisions, stretch=False)
    chips = [
        {"text": bit, "isOn": bit == "1", "name": f"Copy {number}: {bit}"}
        for number, bit in enumerate(state.bits, start=1)
    ]
    notes = {
        0: "Without noise all copies agree: this is the limit.",
        len(steps) - 1: "The copies are coin tosses, so the posterior is the prior.",
    }
    sent = f"A {state.sent} was sent. " if state.sent else ""
    scene: Json = {
        "ask": ["The likelier bit (MAP)", "0 or 1?"],
        "board": {
            "heading": f"{sent}Copies received{'' if hidden else '. Click one to change it'}.",
            "chips": chips,
            "canToggle": not hidden,
            "subject": "Sent",
        },
        "slider": slider_part(steps, state.p, float)
        | {"name": "Noise", "asides": [""] * len(steps), "notes": notes},
    }
    if decisions is None:
        return scene

    notes |= {
        i: "Here 0 and 1 tie exactly." for i, step in enumerate(steps) if decisions.tie_at(step.p)
    }
    noises = np.array([step.p for step in steps])
    table = chances(weights, combined(weights), noises)
    agree = np.array([[state.bits.count("0")], [state.bits.count("1")]])
    logs = log_power(1 - noises, agree) + log_power(noises, agree[::-1])
    scene["board"]["rows"] = bayes_table(["0", "1"], [1 - state.prior, state.prior], logs, table)
    curve = {
        "title": ["P(1 was sent)"],
        "series": [{"heights": packed(table[1])}],
        "ticks": CHANCE_TICKS,
    }
    return scene | {
        "verdict": _verdict(state.bits, decisions, steps)
        | {"texts": list(map(percentage, table.max(axis=0)))},
        "curves": bands_and_marks(decisions, float, _name, colour_of, on_top=(1,))
        | {"curves": [curve]},
    }


def _name(best: tuple[int, ...]) -> str:
    return str(best[0]) if len(best) == 1 else "Either"


def _verdict(bits: str, decisions: DecisionMap, steps: list[Step]) -> Json:
    lead = bits.count("1") - bits.count("0")
    majority = (0, 1) if not lead else (int(lead > 0),)
    best = [decisions.best_at(step.p) for step in steps]
    vote = f"The majority says {_name(majority)}" if lead else "The vote is tied"

    def ratio(step: Step) -> str:
        if step.p == 0:
            return ("= 1", "→ ∞", "→ 0")[np.sign(lead)]
        p = exact_noise(step.p)
        return equals(((1 - p) / p) ** lead)

    def comment(band_best: tuple[int, ...]) -> str:
        if band_best == majority:
            return f"{vote}, and Bayes agrees."
        return f"{vote}, but the prior {'outweighs it' if lead else 'breaks the tie'}."

    return {
        "decisions": list(map(_name, best)),
        "sides": list(map(colour_of, best)),
        "lines": [f"Likelihood ratio (1 against 0) {ratio(step)}" for step in steps],
        "notes": [[band.end, comment(band.best)] for band in decisions.bands],
    }
