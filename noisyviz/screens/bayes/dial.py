"""The number that is dragged: its steps, and the problem's factors at each."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

import numpy as np

from noisyviz.formats.problem import MOST_SEEN, Cell, Numbers
from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.lecture.crossings import crossings
from noisyviz.model.lecture.rule import Factor, cancelled, is_possible, leaders, trials
from noisyviz.stage.board import Update
from noisyviz.stage.scales import CHANCES, COSTS, Scale, counts_near
from noisyviz.stage.sides import shortened

COUNTS = "seen", "unseen"


def rest_of_prior(numbers: Numbers, own: int) -> list[Fraction]:
    """How the others share what one hypothesis leaves. Its own entry is 1."""
    others = sum(numbers.prior) - numbers.prior[own]
    equal = Fraction(1, len(numbers.names) - 1)
    rest = [each / others if others else equal for each in numbers.prior]
    return [*rest[:own], Fraction(1), *rest[own + 1 :]]


def cell_name(numbers: Numbers, cell: Cell) -> str:
    kind, own = divmod(cell.place, len(numbers.names))
    name = shortened(numbers.names[own], 14)
    match cell.row:
        case "priors":
            return f"Prior of {name}"
        case "costs":
            return f"Cost of missing {name}"
        case "chances":
            return f"P({shortened(numbers.kinds[kind].names[0], 14)} | {name})"
        case "coin":
            return ("Biases", "Prior: α, for heads", "Prior: β, for tails")[cell.place]
    return f"Count of {shortened(numbers.kinds[cell.place].names[COUNTS.index(cell.row)], 18)}"


class Dial:
    """Without `is_free`, its one step is the number as it stands."""

    def __init__(self, numbers: Numbers, cell: Cell, is_free: bool = True) -> None:
        self.numbers, self.cell = numbers, cell
        self.kind, self.own = divmod(cell.place, len(numbers.names))
        self._is_own = (np.arange(len(numbers.names)) == self.own).astype(int)
        self.now, self.scale = self._as_it_stands()
        self.is_count = self.scale not in (CHANCES, COSTS)
        self.ties: dict[float, tuple[int, ...]] = {}
        self.values = self._steps() if is_free else [self.now]
        self.floats = list(map(float, self.values))
        prior, likelihood, self._costs = self._factors(self.values)
        self.update = Update(numbers.names, prior, likelihood, self.floats.index(float(self.now)))

    def _as_it_stands(self) -> tuple[Fraction, Scale]:
        numbers, (row, place) = self.numbers, self.cell
        if row == "priors":
            return numbers.prior[place] / sum(numbers.prior), CHANCES
        if row == "chances":
            return numbers.kinds[self.kind].chances[self.own], CHANCES
        if row == "costs":
            return numbers.costs[place], COSTS
        if row == "coin":
            return Fraction(now := numbers.beta[place - 1]), counts_near(now, 1, MOST_SEEN)
        now = numbers.kinds[place].counts[COUNTS.index(row)]
        return Fraction(now), counts_near(now, 0, MOST_SEEN)

    def _steps(self) -> list[Fraction]:
        """The scale's, each tie and a point in each band, wherever the evidence is possible."""
        tied: dict[Fraction, tuple[int, ...]] = {}
        if not self.is_count:
            constant = [each for group in self._factors(None) for each in group]
            tied = crossings(constant, self.own, *self._powers(), self.now, self.scale == COSTS)
        self.ties = {float(value): best for value, best in tied.items()}
        between = [(low + high) / 2 for low, high in pairwise(tied)]
        beyond = [x / 2 for x in tied if x <= self.scale.least] + [
            2 * x if self.scale == COSTS else (1 + x) / 2 for x in tied if x >= self.scale.most
        ]
        steps = self.scale.steps | {float(x): x for x in (*between, *beyond, *tied, self.now)}
        values = [steps[each] for each in sorted(steps)]
        # Only 0, 1 or a count can make the evidence impossible.
        tried = values if self.is_count else [values[0], values[-1]]
        prior, likelihood, _ = self._factors(tried)
        is_open = np.broadcast_to(is_possible([*prior, *likelihood]), len(tried))
        closed = {id(value) for value, is_fine in zip(tried, is_open, strict=True) if not is_fine}
        return [value for value in values if id(value) not in closed]

    def _powers(self) -> tuple[Integers, Integers]:
        """Of x and of 1 − x, in each hypothesis' weight."""
        if self.cell.row != "chances":
            return self._is_own, 1 - self._is_own
        seen, unseen = self.numbers.kinds[self.kind].counts
        return seen * self._is_own, unseen * self._is_own

    def _factors(self, values: Sequence[Fraction] | None) -> tuple[list[Factor], ...]:
        """The prior, the likelihood and the costs. No values leave the dragged number out."""
        numbers, row, others = self.numbers, self.cell.row, 1 - self._is_own

        def count(cell: Cell, usual: int) -> Integers:
            return np.array([values or []] if cell == self.cell else [[usual]], int)

        likelihood = []
        for place, kind in enumerate(numbers.kinds):
            rows = others[:, None] if (row, place) == ("chances", self.kind) else 1
            counts = (
                count(Cell(name, place), n) for name, n in zip(COUNTS, kind.counts, strict=True)
            )
            likelihood += trials(kind.chances, *(rows * each for each in counts))
        if numbers.beta:
            # Beta(α, β) is a flat prior after α − 1 heads and β − 1 tails.
            shape = (count(Cell("coin", at), n) - 1 for at, n in enumerate(numbers.beta, start=1))
            return trials(numbers.kinds[0].chances, *shape), likelihood, []
        prior = [Factor(rest_of_prior(numbers, self.own) if row == "priors" else numbers.prior)]
        costs = [Factor(numbers.costs, others if row == "costs" else 1)] if numbers.costs else []
        if values and row == "costs":
            costs.append(Factor([values], self._is_own))
        elif values and row in {"priors", "chances"}:
            (prior if row == "priors" else likelihood).extend(trials([values], *self._powers()))
        return prior, likelihood, costs

    @property
    def is_possible(self) -> bool:
        return bool(is_possible([*self.update.prior, *self.update.likelihood]).all())

    @cached_property
    def stakes(self) -> list[Factor]:
        """Posterior × cost. Acting on the largest leaves the least expected cost."""
        return (
            cancelled([*self.update.factors, *self._costs]) if self._costs else self.update.factors
        )

    @cached_property
    def best(self) -> list[tuple[int, ...]]:
        found = zip(self.floats, leaders(self.stakes), strict=True)
        return [self.ties.get(value, best) for value, best in found]

    def at_each_step(self, table: Floats) -> Floats:
        return np.broadcast_to(table, (*table.shape[:-1], len(self.values)))

    def chances_of(self, kind: int) -> Floats:
        """Under each hypothesis, at each step."""
        table = self.at_each_step(np.array(self.numbers.kinds[kind].chances, float)[:, None]).copy()
        if (self.cell.row, kind) == ("chances", self.kind):
            table[self.own] = self.floats
        return table

    def chance_of_next(self, kind: int, beliefs: Floats) -> Floats:
        """The rule of total probability. Near 1 it is found from the rest, so that 1 is exact."""
        chances = self.chances_of(kind)
        seen, unseen = ((each * beliefs).sum(axis=0) for each in (chances, 1 - chances))
        return np.asarray(np.where(seen > 0.5, 1 - unseen, seen))
