"""Channel's scene: the copies received, and what they say about the bit that was sent."""

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.decision_map import DecisionMap
from noisyviz.model.lecture.channel import (
    bit_decisions,
    bit_log_likelihoods,
    bit_weights,
    likelihood_ratio,
)
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.weights import combined
from noisyviz.screens.channel.state import State
from noisyviz.stage.board import bayes_table
from noisyviz.stage.curves import CHANCE_TICKS, chance_texts, over_bands
from noisyviz.stage.parts import Board, Chip, Curve, Scene, Series, Verdict, packed
from noisyviz.stage.percentages import percentages
from noisyviz.stage.sides import Choices, series_colour
from noisyviz.stage.steps import chances, slider_part, slider_steps
from noisyviz.stage.verdict import asking
from noisyviz.stage.words import equals

TITLE = "The likelier bit (MAP)"
BITS = Choices(["0", "1"], [series_colour(0), series_colour(1)])


def channel_scene(state: State, narrow: bool, hidden: bool = False) -> Scene:
    weights = bit_weights(state.bits, exact_noise(state.prior))
    decisions = None if hidden else bit_decisions(state.bits, exact_noise(state.prior))
    steps = slider_steps(state.p, decisions, stretch=False)
    noises = [step.p for step in steps]
    notes = {0: "Without noise all copies agree: this is the limit."}
    ties = (step for step, p in enumerate(noises) if decisions and decisions.tie_at(p))
    notes |= dict.fromkeys(ties, "Here 0 and 1 tie exactly.")
    notes[len(steps) - 1] = "The copies are coin tosses, so the posterior is the prior."
    slider = slider_part(steps, state.p, float).but(name="Noise", asides=[""], notes=notes)
    sent = f"A {state.sent} was sent. " if state.sent else ""
    board = Board(
        f"{sent}Copies received{'' if hidden else '. Click one to change it'}.",
        [Chip(bit, bit == "1", f"Copy {n}: {bit}") for n, bit in enumerate(state.bits, start=1)],
        "Sent",
        can_toggle=not hidden,
    )
    if decisions is None:
        return Scene(board=board, slider=slider, verdict=asking(TITLE, "0 or 1?", [""]))

    table = chances(weights, combined(weights), np.array(noises))
    logs = bit_log_likelihoods(state.bits, np.array(noises))
    curve = Curve(
        ["P(1 was sent)"], [Series(packed(table[1]))], CHANCE_TICKS, texts=chance_texts(table[1])
    )
    return Scene(
        board=board.but(rows=bayes_table(BITS.names, [1 - state.prior, state.prior], logs, table)),
        slider=slider,
        verdict=_verdict(state.bits, decisions, noises, table),
        curves=over_bands([curve], decisions, float, BITS, on_top=(1,)),
    )


def _verdict(bits: str, decisions: DecisionMap, noises: list[float], table: Floats) -> Verdict:
    lead = bits.count("1") - bits.count("0")
    majority = (0, 1) if not lead else (int(lead > 0),)
    best = list(map(decisions.best_at, noises))
    vote = f"The majority says {BITS.name(majority)}" if lead else "The vote is tied"

    def ratio(p: float) -> str:
        limit = ("= 1", "→ ∞", "→ 0")[np.sign(lead)]
        return equals(likelihood_ratio(bits, exact_noise(p))) if p else limit

    def comment(band_best: tuple[int, ...]) -> str:
        if band_best == majority:
            return f"{vote}, and Bayes agrees."
        return f"{vote}, but the prior {'outweighs it' if lead else 'breaks the tie'}."

    return Verdict(
        TITLE,
        list(map(BITS.name, best)),
        list(map(BITS.colour, best)),
        percentages(table.max(axis=0)),
        [f"Likelihood ratio (1 against 0) {ratio(p)}" for p in noises],
        [(band.end, comment(band.best)) for band in decisions.bands],
    )
