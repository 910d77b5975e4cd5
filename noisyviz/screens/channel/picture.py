"""Channel's scene: the copies received, and what they say about the bit that was sent."""

from fractions import Fraction

import numpy as np

from noisyviz.model.flips.decision_map import DecisionMap
from noisyviz.model.lecture.channel import bit_factors, likelihood_ratio, wrong_and_right
from noisyviz.model.lecture.crossings import crossings
from noisyviz.model.noise import HALF, exact_noise
from noisyviz.screens.channel.state import State
from noisyviz.screens.channel.wire import wire, wire_scene
from noisyviz.stage.board import Update, likeliest, with_table
from noisyviz.stage.curves import CHANCE_TICKS, chance_texts, decisions_along, over_bands
from noisyviz.stage.parts import Board, Chip, Curve, Scene, Series, Verdict, packed
from noisyviz.stage.steps import GRID, inside, slider_part, step_at
from noisyviz.stage.verdict import asking
from noisyviz.stage.words import equals

TITLE = "The likelier bit (MAP)"


def channel_scene(state: State, narrow: bool) -> Scene:
    if state.show == "wire":
        return wire_scene(state)
    prior, now = exact_noise(state.prior), exact_noise(state.p)
    constant = bit_factors(state.bits, prior, [HALF])
    found = {} if state.hidden else crossings(constant, 1, *wrong_and_right(state.bits), now)
    ties = {float(p): tied for p, tied in found.items() if p < HALF}
    beside = [inside(*ends) for p in ties for ends in ((0, p), (p, 0.5))]
    steps = [GRID.get(p) or step_at(p) for p in sorted({*GRID, state.p, *ties, *beside})]
    noises = [step.p for step in steps]
    notes = {noises.index(p): "Here 0 and 1 tie exactly." for p in ties}
    notes[0] = "Without noise all copies agree: this is the limit."
    notes[len(steps) - 1] = "The copies are coin tosses, so the posterior is the prior."
    slider = slider_part(steps, state.p, float).but(name="Noise", asides=[""], notes=notes)
    first, *likelihood = bit_factors(state.bits, prior, list(map(exact_noise, noises)))
    update = Update("01", [first], likelihood, slider.at)

    sent = f"A {state.sent} was sent. " if state.sent and not state.hidden else ""
    board = Board(
        f"{sent}Received. Press a bit to change it.",
        chips=[
            Chip(bit, bit == "1", f"Copy {n}: {bit}") for n, bit in enumerate(state.bits, start=1)
        ],
        can_toggle=True,
    )
    board = with_table(board, update, "Sent", "?" * state.hidden)
    if state.hidden:
        return Scene(board=board, slider=slider, verdict=asking(TITLE, "0 or 1?", [""]))

    best = [ties.get(p, each) for p, each in zip(noises, update.best, strict=True)]
    decisions, of_1 = decisions_along(noises, best), update.posteriors[1]
    curve = Curve(["P(1 was sent)"], [Series(packed(of_1))], CHANCE_TICKS, texts=chance_texts(of_1))
    verdict = likeliest(TITLE, update.choices, best, update.posteriors)
    return Scene(
        board=board,
        slider=slider,
        verdict=_explained(verdict, state.bits, decisions, noises),
        curves=over_bands([curve], decisions, float, update.choices, on_top=(1,)),
    )


def in_lesson(state: State, scene: Scene) -> Scene:
    """The table's likelihoods would give a hidden answer away, and their ratio is jargon."""
    if state.hidden:
        return Scene(board=wire(state))
    if not (verdict := scene.verdict):
        return scene
    return scene.but(verdict=verdict.but(lines=[""], notes=verdict.notes if state.bits[1:] else ()))


def _explained(verdict: Verdict, bits: str, decisions: DecisionMap, noises: list[float]) -> Verdict:
    lead = bits.count("1") - bits.count("0")
    majority = (0, 1) if not lead else (int(lead > 0),)
    vote = f"The majority says {majority[0]}" if lead else "The vote is tied"

    def ratio(p: Fraction) -> str:
        return equals(likelihood_ratio(bits, p)) if p else ("= 1", "→ ∞", "→ 0")[np.sign(lead)]

    def comment(band_best: tuple[int, ...]) -> str:
        if band_best == majority:
            return f"{vote}, and Bayes agrees."
        return f"{vote}, but the prior {'outweighs it' if lead else 'breaks the tie'}."

    return verdict.but(
        lines=[f"Likelihood ratio (1 against 0) {ratio(exact_noise(p))}" for p in noises],
        notes=[(band.end, comment(band.best)) for band in decisions.bands],
    )
