"""Which slot machine is this? Given it, pulls are independent, so only their counts matter."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.errors import InputError, as_list, quoted
from noisyviz.model.lecture.rule import Factor, is_possible, leaders, shares, trials
from noisyviz.model.noise import Noise, exact_noise, read_number

MOST_MACHINES = 10**6


@dataclass(frozen=True)
class Machines:
    rates: tuple[Fraction, ...]
    prior: tuple[Fraction, ...]

    def factors(self, wins: ArrayLike, losses: ArrayLike) -> list[Factor]:
        """The prior, then the likelihood. A row of counts gives a case for each."""
        factors = [Factor(self.prior), *trials(self.rates, wins, losses)]
        if not is_possible(factors).all():
            raise InputError(
                "No machine with a prior above 0 can give these outcomes. "
                "A rate of 0 never wins and a rate of 1 never loses."
            )
        return factors

    def posterior(self, wins: int, losses: int) -> Floats:
        return shares(self.factors(wins, losses))[:, 0]

    def most_likely(self, wins: int, losses: int) -> tuple[int, ...]:
        return leaders(self.factors(wins, losses))[0]

    def chance_of_wins(self, wins: int) -> Fraction:
        """Of so many in a row, beforehand: the denominator in Bayes' rule."""
        pairs = zip(self.prior, self.rates, strict=True)
        return Fraction(sum(prior * rate**wins for prior, rate in pairs))

    def chance_of_win(self, beliefs: Floats) -> Floats:
        """The total probability rule, for a prior or for posteriors."""
        return np.asarray(np.array(self.rates, float) @ beliefs)

    def after_endless_wins(self) -> Floats:
        """All belief goes to the best of the possible machines, shared as the prior shares it."""
        pairs = list(zip(self.rates, self.prior, strict=True))
        best = max(rate for rate, prior in pairs if prior)
        weights = np.array([prior * (rate == best) for rate, prior in pairs], float)
        return np.asarray(weights / weights.sum())


def checked_machines(rates: Iterable[Noise], prior: Iterable[Noise] | None = None) -> Machines:
    """The prior is any weights, and equal ones by default."""
    exact_rates = tuple(
        exact_noise(rate, "A win rate") for rate in as_list(rates, "win rates", MOST_MACHINES)
    )
    given = [1] * len(exact_rates) if prior is None else prior
    weights = [
        read_number(w, "A prior weight") for w in as_list(given, "prior weights", MOST_MACHINES)
    ]
    if len(weights) != len(exact_rates):
        raise InputError(
            f"There are {len(exact_rates)} win rates and {len(weights)} prior weights. "
            "Give one of each for every machine."
        )
    if not (total := sum(weights)):
        raise InputError("The prior's weights must be numbers of 0 or more, and not all 0.")
    return Machines(exact_rates, tuple(weight / total for weight in weights))


def checked_outcomes(text: str) -> str:
    """Wins and losses as W and L, in either case, with any spaces or commas left out."""
    if not isinstance(text, str):
        raise InputError(f"Write the outcomes as text such as WWL, not as {quoted(text)}.")
    if stray := re.search(r"[^WLwl\s,;]", text):
        raise InputError(
            f"Outcomes are W for a win and L for a loss, but character {stray.start() + 1:,} "
            f"is {quoted(stray[0])}."
        )
    return re.sub(r"[\s,;]+", "", text).upper()


def machine_posterior(
    rates: Iterable[Noise], outcomes: str, prior: Iterable[Noise] | None = None
) -> Floats:
    """The chance that you are at each machine.

    >>> machine_posterior([0.5, 0.6, 0.9], "W", prior=[0.4, 0.4, 0.2]).round(4)
    array([0.3226, 0.3871, 0.2903])
    """
    pulls = checked_outcomes(outcomes)
    return checked_machines(rates, prior).posterior(pulls.count("W"), pulls.count("L"))


def play_machine(machines: Machines, given: str, pulls: int, seed: int) -> tuple[int, Integers]:
    """A machine drawn from the posterior of the given outcomes, and then all outcomes, 1 a win."""
    draws = np.random.Generator(np.random.PCG64(seed)).random(1 + pulls)
    chances = machines.posterior(given.count("W"), given.count("L")).cumsum()
    machine = int(np.searchsorted(chances, draws[0] * chances[-1], side="right"))
    before = np.array([outcome == "W" for outcome in given], bool)
    return machine, np.concatenate([before, draws[1:] < float(machines.rates[machine])]).view(
        np.int8
    )
