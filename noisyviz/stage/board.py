"""A board stands in for the tree: evidence in a row, over prior × likelihood → posterior.

Machines, Channel and Bayes each describe their problem at every step of the slider as an `Update`,
and get their table and verdict from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.lecture.rule import (
    Factor,
    cancelled,
    exact_product,
    leaders,
    log_product,
    shares,
)
from noisyviz.stage.drawing import histograms
from noisyviz.stage.parts import Board, Cell, Hypothesis, Verdict, packed
from noisyviz.stage.percentages import fine_percentage, percentages
from noisyviz.stage.sides import Choices, series_colour, shortened
from noisyviz.stage.steps import short_of_certain
from noisyviz.stage.words import from_log

MOST_ROWS = 8
MOST_EXACT_POWERS = 40
SHORT = 10**6  # the largest denominator that is worth reading
TITLES = "Prior", "× Likelihood", "→ Posterior"
RULE = "Multiply, then rescale so that the posteriors add up to 100%."


@dataclass(frozen=True)
class Update:
    """The factors have a case for each step. `at` is the step that the slider stands on."""

    names: Sequence[str]
    prior: Sequence[Factor]
    likelihood: Sequence[Factor]
    at: int = 0

    @cached_property
    def choices(self) -> Choices:
        """Hypotheses are not sides of a tree, so they take the series colours."""
        return Choices(list(self.names), list(map(series_colour, range(len(self.names)))))

    @cached_property
    def factors(self) -> list[Factor]:
        return cancelled([*self.prior, *self.likelihood])

    @cached_property
    def priors(self) -> Floats:
        return _honest_shares(self.prior)

    @cached_property
    def log_likelihoods(self) -> Floats:
        return log_product([Factor([1] * len(self.names)), *self.likelihood])

    @cached_property
    def relative_likelihoods(self) -> Floats:
        """Next to the largest."""
        logs = self.log_likelihoods
        with np.errstate(invalid="ignore", under="ignore"):
            return np.asarray(np.nan_to_num(np.exp(logs - logs.max(axis=0))))

    @cached_property
    def posteriors(self) -> Floats:
        return _honest_shares(self.factors)

    @cached_property
    def best(self) -> list[tuple[int, ...]]:
        return leaders(self.factors)

    def exactly(self, factors: Sequence[Factor], is_rescaled: bool = True) -> list[str]:
        """Fractions at the slider's step, if all of them are short."""
        blank, rows = [""] * len(self.names), range(len(self.names))
        if sum(each.exactly(0, self.at)[1] for each in factors) > MOST_EXACT_POWERS:
            return blank
        products = [exact_product(factors, row, self.at) for row in rows]
        exact = [each / (sum(products) if is_rescaled else Fraction(1)) for each in products]
        if max(each.denominator for each in exact) > SHORT:
            return blank
        return [str(each) if each.denominator > 1 else "" for each in exact]


def _honest_shares(factors: Sequence[Factor]) -> Floats:
    """Underflow must not make a possible hypothesis look impossible, or another look certain."""
    is_possible = np.isfinite(log_product(factors))
    is_open = is_possible & (is_possible.sum(axis=0) > 1)
    return np.where(is_open, short_of_certain(table := shares(factors)), table)


def chance_cell(chances: Floats, exact: str = "") -> Cell:
    return Cell(packed(chances), list(map(fine_percentage, chances.tolist())), exact)


def with_table(board: Board, update: Update, subject: str, unknown: str = "") -> Board:
    """`unknown` stands in for every posterior. Many hypotheses are columns, and not rows."""
    names, likelihoods = update.names, update.relative_likelihoods
    if len(names) > MOST_ROWS:
        tables = update.priors, likelihoods, None if unknown else update.posteriors
        drawing = histograms(names, dict(zip(TITLES, tables, strict=True)))
        return board.but(drawing=drawing, notes=[f"{RULE} Each chart has its own scale."])
    columns = [
        list(map(chance_cell, update.priors, update.exactly(update.prior))),
        [
            Cell(packed(bar), list(map(from_log, logs.tolist())), exact)
            for bar, logs, exact in zip(
                likelihoods,
                update.log_likelihoods,
                update.exactly(update.likelihood, is_rescaled=False),
                strict=True,
            )
        ],
        [Cell(packed(np.zeros(1)), [unknown])] * len(names)
        if unknown
        else list(map(chance_cell, update.posteriors, update.exactly(update.factors))),
    ]
    rows = [
        Hypothesis(shortened(name, 24), side, cells)
        for name, side, *cells in zip(names, update.choices.colours, *columns, strict=True)
    ]
    note = f"{RULE} Likelihood bars are drawn relative to the largest."
    return board.but(titles=[subject, *TITLES], rows=rows, notes=[note])


def likeliest(
    title: str, choices: Choices, best: Sequence[tuple[int, ...]], posteriors: Floats
) -> Verdict:
    names = {each: shortened(choices.name(each), 24) for each in set(best)}
    texts = percentages(posteriors.max(axis=0))
    return Verdict(
        title,
        [names[each] for each in best],
        list(map(choices.colour, best)),
        [text + " each" * (len(each) > 1) for text, each in zip(texts, best, strict=True)],
        [""],
    )
