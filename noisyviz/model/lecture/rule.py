"""Bayes' rule for any hypotheses: multiply the prior by each likelihood, and rescale.

Everything multiplied is a `Factor`. Its arrays have a row for each hypothesis and a column for each
*case*, such as each step of a slider. A single row or column stands for them all.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from math import prod
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from noisyviz.model import lazy_flint as flint
from noisyviz.model.arrays import Floats
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.inference.ties import is_too_close, largest
from noisyviz.model.logarithms import log_of, normalised
from noisyviz.model.noise import read_number

Name = TypeVar("Name", bound=Hashable)
Numbers: TypeAlias = ArrayLike | Sequence[Fraction] | Sequence[Sequence[Fraction]]

MOST_BITS = 100_000  # Python's own fractions take seconds over longer numbers.


class Factor:
    """`base` to the power `times`. A plain list is one number for each hypothesis."""

    def __init__(self, base: Numbers, times: ArrayLike = 1) -> None:
        self.base, self.times = (
            each.reshape(len(each), -1) for each in np.atleast_1d(np.asarray(base), times)
        )

    @cached_property
    def logs(self) -> Floats:
        if self.base.dtype == object:
            logs = np.reshape(list(map(log_of, self.base.flat)), self.base.shape)
        else:
            with np.errstate(divide="ignore"):
                logs = np.log(self.base, dtype=float)
        return np.asarray(self.times * np.where(self.times, logs, 0))  # Even 0⁰ is 1.

    def exactly(self, row: int, case: int) -> tuple[Fraction, int]:
        base, times = (
            each[row % len(each), case % each.shape[1]] for each in (self.base, self.times)
        )
        return base if isinstance(base, Fraction) else read_number(base, "It"), int(times)


def trials(chance: Numbers, seen: ArrayLike, unseen: ArrayLike) -> list[Factor]:
    """Independent trials of something with this chance, in which it was so often seen and not."""
    return [Factor(chance, seen), Factor(1 - np.asarray(chance), unseen)]


def posterior(prior: Mapping[Name, Any], *likelihoods: Mapping[Name, Any]) -> dict[Name, float]:
    """The chance of each hypothesis, from any prior weights and a likelihood for each thing seen.

    >>> found = posterior({"ill": 1, "well": 999}, {"ill": 0.99, "well": 0.05})
    >>> round(found["ill"], 4)
    0.0194
    """
    factors = _checked(prior, likelihoods)
    logs = log_product(factors)[:, 0]
    if logs.max() == -np.inf:
        raise InputError("No hypothesis with a prior above 0 can give all that was seen.")
    chances = _with_exact_ties(normalised(logs), factors)
    return dict(zip(prior, chances.tolist(), strict=True))


def log_product(factors: Sequence[Factor]) -> Floats:
    """In logarithms, so that thousands of small chances do not come to 0."""
    return sum((each.logs for each in factors), np.zeros((1, 1)))


def shares(factors: Sequence[Factor]) -> Floats:
    """The products, rescaled to add up to 1 in each case."""
    return normalised(log_product(factors))


def is_possible(factors: Sequence[Factor]) -> NDArray[np.bool_]:
    """In each case, whether any hypothesis is left."""
    return np.asarray(log_product(factors).max(axis=0) > -np.inf)


def cancelled(factors: Sequence[Factor]) -> list[Factor]:
    """Without the powers that all possible hypotheses share. If those are 0, it is the limit."""
    own = [each for each in factors if len(each.base) >= len(each.times)]
    is_left = np.isfinite(log_product(own)).any(axis=1)
    return [
        each
        if each in own
        else Factor(each.base, (each.times - each.times[is_left].min(axis=0)).clip(0))
        for each in factors
    ]


def exact_product(factors: Sequence[Factor], row: int, case: int = 0) -> Fraction:
    return Fraction(prod(pow(*each.exactly(row, case)) for each in factors))


def leaders(factors: Sequence[Factor]) -> list[tuple[int, ...]]:
    """In each case, every hypothesis with the largest product: the MAP rule, with exact ties."""
    table = shares(factors)
    found: list[tuple[int, ...]] = [(row,) for row in table.argmax(axis=0).tolist()]
    is_close = is_too_close(table.max(axis=0) - table, table.max(axis=0))
    for case in np.flatnonzero(is_close.sum(axis=0) > 1).tolist():
        found[case] = largest(table[:, case], partial(_ratios, factors, case))
    return found


def _ratios(factors: Sequence[Factor], case: int, rows: Sequence[int]) -> list[Any]:
    """Each row's exact product over the first's. What they share is never multiplied out."""
    powers = []
    for row in rows:
        powers.append(Counter[Fraction]())
        for base, times in (each.exactly(row, case) for each in factors):
            powers[-1][base] += times
    for each in reversed(powers):
        each.subtract(dict(powers[0]))
    bits = max(
        sum(abs(times) * max(base.as_integer_ratio()).bit_length() for base, times in each.items())
        for each in powers
    )
    number: Any = flint.fmpq if bits > MOST_BITS else Fraction
    return [
        prod(number(*base.as_integer_ratio()) ** times for base, times in each.items() if times)
        for each in powers
    ]


def _with_exact_ties(chances: Floats, factors: Sequence[Factor]) -> Floats:
    """Chances that only rounding has set apart are made equal."""
    ordered = np.sort(chances)
    gaps = np.diff(ordered)
    if (near := (gaps > 0) & is_too_close(gaps, ordered[:-1])).any():
        rows = np.flatnonzero(np.isin(chances, [ordered[:-1][near], ordered[1:][near]])).tolist()
        first: dict[object, float] = {}
        for row, exact in zip(rows, _ratios(factors, 0, rows), strict=True):
            chances[row] = first.setdefault(exact, chances[row])
        chances /= chances.sum()
    return chances


def _checked(prior: Any, likelihoods: Sequence[Any]) -> list[Factor]:
    given = {id(each): each for each in likelihoods}
    factors = [Factor(_numbers(prior, prior, "The prior"))]
    # The same thing seen many times is one factor.
    for key, times in Counter(map(id, likelihoods)).items():
        factors.append(Factor(_numbers(given[key], prior, "A likelihood"), times))
    return factors


def _numbers(given: Any, prior: Mapping[Any, Any], what: str) -> Numbers:
    if not (isinstance(given, Mapping) and given):
        raise InputError(
            f"{what} must be a dict from each hypothesis to a number, not {quoted(given)}. "
            "Give several likelihoods as separate arguments."
        )
    is_in_order = given is prior or list(given) == list(prior)
    if not is_in_order and given.keys() != prior.keys():
        faults = [f"lacks {quoted(name)}" for name in prior if name not in given][:3]
        faults += [f"has {quoted(name)}" for name in given if name not in prior][:3]
        raise InputError(f"{what} must name the prior's hypotheses, but {' and '.join(faults)}.")
    values = list(given.values() if is_in_order else map(given.__getitem__, prior))
    if {*map(type, values)} <= {float, int, bool, np.float64}:
        numbers = np.array(values) + 0  # True is 1.
        if numbers.dtype != object and 0 <= numbers.min() <= numbers.max() < np.inf:
            return np.asarray(numbers)
    return [read_number(given[name], f"{what} of {quoted(name)}") for name in prior]
