"""A rule as it is spelled in a link or a file: its name and its number, such as sticky_0.5."""

import re

from noisyviz.formats.fields import one_of
from noisyviz.model.noise import Noise, exact_noise, simplest
from noisyviz.model.trees.rules import OPEN_DUEL, Rule, Sticky, Wins, short_chance

STICKY, PRIZES, DUEL = "sticky", "prizes", "duel"
USUAL: dict[str, Noise] = {STICKY: 0.25, PRIZES: 0.25, DUEL: OPEN_DUEL}


def named_rule(name: str, chance: Noise | str | None = None) -> Rule:
    """The chance is the stickiness, or each leaf's prior."""
    usual = USUAL[one_of(name, USUAL)]
    what = "The stickiness" if name == STICKY else "The prior"
    short = short_chance(exact_noise(usual if chance is None else chance, what))
    return Sticky(short) if name == STICKY else Wins.of(1 if name == PRIZES else 2, short)


def rule_name(rule: Rule) -> str:
    return STICKY if isinstance(rule, Sticky) else (PRIZES, DUEL)[rule.players - 1]


def rule_chance(rule: Rule) -> Noise:
    return simplest(rule.stickiness if isinstance(rule, Sticky) else rule.prior)


def read_rule(text: str) -> Rule:
    """
    >>> spell_rule(read_rule("Sticky 50%")), spell_rule(read_rule("duel"))
    ('sticky_0.5', 'duel_0.618')
    """
    return named_rule(*re.split(r"[_ ]", text.strip().lower(), maxsplit=1))


def spell_rule(rule: Rule) -> str:
    return f"{rule_name(rule)}_{rule_chance(rule)}"
