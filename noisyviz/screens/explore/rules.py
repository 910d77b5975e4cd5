"""Explore's Rule menu, and what the page says under each rule."""

from dataclasses import replace

from noisyviz.formats.rule import DUEL, PRIZES, STICKY, named_rule, rule_chance, rule_name
from noisyviz.model.trees.rules import Rule
from noisyviz.screens.blocks import Blocks, Choice, Menu, Slider, Text, sets
from noisyviz.screens.explore.state import State
from noisyviz.screens.screen import set_noise

PAPER = ""
TITLES = {
    PAPER: "One prize, as in the paper",
    STICKY: "Sticky errors",
    PRIZES: "Several prizes",
    DUEL: "Two players",
}
OPENINGS = {
    PAPER: "**Bayes' rule finds a hidden prize.** Ones should mark the path to it, but some labels "
    "are wrong. **Drag the noise**, or click a label.",
    STICKY: "**Errors come in clumps.** With a chance s, the *stickiness*, a label is wrong just "
    "when its parent is. Otherwise it errs afresh. **Drag the slider.**",
    PRIZES: "**Any leaf may hold a prize.** A 1 should mean a prize at or below that node, "
    "but some labels are wrong.",
    DUEL: "**You and a rival take turns to move down.** A 1 should mean that you can force a win "
    "from there, but some labels are wrong.",
}


def name_of(rule: Rule | None) -> str:
    return rule_name(rule) if rule else PAPER


def rule_menu(state: State) -> Menu:
    return Menu("Rule", lambda: _rules(state), width=340)


def _rules(state: State) -> Blocks:
    yield Choice("Assume", name := name_of(state.rule), _choose, TITLES, is_long=True)
    if not state.rule:
        yield Text("The others are our answers to the paper's open problems.", "plain")
        return
    chance = float(rule_chance(state.rule))
    if name != STICKY:
        yield Slider("Prior: a leaf's chance of a win", chance, _set_chance, 0.001, 0.999, 0.001)
        return
    dragged = {False: "Stickiness", True: "Noise"}
    yield Choice("The big slider drags", state.drags_noise, sets("drags_noise"), dragged)
    if state.drags_noise:
        yield Slider("Stickiness", chance, _set_chance, 0.0, 1.0, 0.01)
    else:
        yield Slider("Noise", state.p, set_noise, 0.0, 0.5, 0.01)


def _choose(state: State, name: str) -> State:
    rule = named_rule(name) if name else None
    return replace(state, rule=rule, placing_prize=False, notice="", step=0, replay=0)


def _set_chance(state: State, chance: float) -> State:
    return replace(state, rule=state.rule and named_rule(rule_name(state.rule), chance))


def rule_phrase(rule: Rule | None) -> str:
    """For a caption."""
    if not rule:
        return "one prize and independent errors"
    name, chance = rule_name(rule), f"{float(rule_chance(rule)):g}"
    if name == STICKY:
        return f"stickiness {chance}"
    return f"{TITLES[name].lower()}, prior {chance}"
