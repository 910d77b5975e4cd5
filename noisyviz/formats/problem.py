"""Any Bayes problem, as the texts that its author typed, and the numbers that they stand for."""

import re
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from noisyviz.formats.table import with_decimal_point
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.noise import exact_noise, read_number, simplest
from noisyviz.model.trees.view import UNPRINTABLE

Row: TypeAlias = tuple[str, ...]

MOST_HYPOTHESES = 101
MOST_KINDS = 40
MOST_SEEN = 1000
LONGEST_TEXT = 60
MOST_LETTERS = 5000  # in all, so that it fits a link
# Exact ties raise each number to the power of its count.
LARGEST_DENOMINATOR = 10**50
SEPARATOR = "|"


class Cell(NamedTuple):
    row: str
    place: int

    def __str__(self) -> str:
        return f"{self.row}-{self.place + 1}"


@dataclass(frozen=True)
class Problem:
    """Blank priors share what the others leave. A coin's hypotheses are a grid of biases."""

    names: Row = ()
    priors: Row = ()
    evidence: Row = ()  # each kind's name, and after " / " its name when it is not seen
    chances: Row = ()  # of the first kind under each hypothesis, then of the second, and so on
    seen: Row = ()
    unseen: Row = ()
    costs: Row = ()  # of missing each hypothesis when it is true
    actions: Row = ()
    coin: Row = ()  # how many biases, and the α and β of their prior

    def row(self, name: str) -> Row:
        found: Row = getattr(self, name)
        return found

    def with_rows(self, **rows: Row) -> "Problem":
        return replace(self, **rows)

    def with_text(self, cell: Cell, text: str) -> "Problem":
        row = self.row(cell.row)
        return self.with_rows(**{cell.row: (*row[: cell.place], text, *row[cell.place + 1 :])})

    @property
    def cells(self) -> dict[str, Cell]:
        every = (Cell(name, place) for name in ROWS for place in range(len(self.row(name))))
        return {str(cell): cell for cell in every}


ROWS = tuple(each.name for each in fields(Problem))


class Kind(NamedTuple):
    """Of evidence. The names and counts are for when it is seen, and when it is not."""

    names: tuple[str, str]
    chances: tuple[Fraction, ...]
    counts: tuple[int, int]


class Numbers(NamedTuple):
    names: Row
    prior: tuple[Fraction, ...]  # as given, so it may not add up to 1
    kinds: tuple[Kind, ...]
    costs: tuple[Fraction, ...] = ()
    actions: Row = ()
    beta: tuple[int, ...] = ()


@lru_cache(maxsize=64)
def numbers_of(problem: Problem) -> Numbers:
    _check_texts(problem)
    if problem.coin:
        return _coin(problem)
    names, kinds = problem.names, len(problem.evidence)
    if not 2 <= len(names) <= MOST_HYPOTHESES:
        raise InputError(f"A problem has 2 to {MOST_HYPOTHESES} hypotheses, not {len(names)}.")
    if "" in names or len({name.casefold() for name in names}) < len(names):
        raise InputError("Each hypothesis needs a name of its own.")
    with_costs = len(names) * bool(problem.costs)
    _check_lengths(problem, priors=len(names), chances=kinds * len(names))
    _check_lengths(problem, costs=with_costs, actions=with_costs)
    chances = tuple(_number(text, "A likelihood", is_chance=True) for text in problem.chances)
    costs = tuple(_number(text, "A cost") for text in problem.costs)
    if 0 in costs:
        raise InputError("A cost must be more than 0.")
    return Numbers(
        names,
        _prior(problem.priors),
        _kinds(problem, [chances[k * len(names) : (k + 1) * len(names)] for k in range(kinds)]),
        costs,
        tuple(text or f"Assume {name}" for text, name in zip(problem.actions, names, strict=False)),
    )


def _check_texts(problem: Problem) -> None:
    texts = [text for name in ROWS for text in problem.row(name)]
    for text in texts:
        if len(text) > LONGEST_TEXT or SEPARATOR in text or UNPRINTABLE.search(text):
            raise InputError(
                f"{quoted(text)} cannot be used. Type up to {LONGEST_TEXT} characters, "
                f"with no “{SEPARATOR}”."
            )
    if len(problem.evidence) > MOST_KINDS or len(SEPARATOR.join(texts)) > MOST_LETTERS:
        raise InputError(
            f"A problem has at most {MOST_KINDS} kinds of evidence and {MOST_LETTERS:,} characters."
        )
    _check_lengths(problem, seen=len(problem.evidence), unseen=len(problem.evidence))


def _check_lengths(problem: Problem, **wanted: int) -> None:
    for name, length in wanted.items():
        if (found := len(problem.row(name))) != length:
            raise InputError(f"“{name}” needs {length} values, parted by {SEPARATOR}, not {found}.")


def _number(text: str, name: str, is_chance: bool = False) -> Fraction:
    if not re.search("in|of", text, re.IGNORECASE):
        text = with_decimal_point(text, name)
    value = exact_noise(text, name) if is_chance else read_number(text, name)
    if max(value.as_integer_ratio()) > LARGEST_DENOMINATOR:
        raise InputError(f"{name} can have at most 50 digits, unlike {quoted(text)}.")
    return value


def _prior(texts: Row) -> tuple[Fraction, ...]:
    given = {text: _number(text, "A prior") for text in texts if text}
    left = 1 - sum((given[text] for text in texts if text), Fraction(0))
    if "" in texts and left < 0:
        raise InputError(
            "A blank prior gets what the others leave, but they add up to more than 100%. "
            "Type a chance such as 5%, or give every hypothesis a weight."
        )
    prior = tuple(given[text] if text else left / texts.count("") for text in texts)
    if not any(prior):
        raise InputError("At least one prior must be more than 0.")
    return prior


def _kinds(problem: Problem, chances: list[tuple[Fraction, ...]]) -> tuple[Kind, ...]:
    kinds = []
    for text, each, *typed in zip(
        problem.evidence, chances, problem.seen, problem.unseen, strict=True
    ):
        name, _, otherwise = text.partition(" / ")
        if not name:
            raise InputError("Each kind of evidence needs a name.")
        seen, unseen = (whole_number(n or 0, "A count", 0, MOST_SEEN) for n in typed)
        kinds.append(Kind((name, otherwise or f"Not {name}"), each, (seen, unseen)))
    return tuple(kinds)


def _coin(problem: Problem) -> Numbers:
    _check_lengths(problem, coin=3, evidence=1, costs=0)
    count = whole_number(problem.coin[0], "The number of biases", 3, MOST_HYPOTHESES)
    beta = tuple(whole_number(text, "Each of α and β", 1, MOST_SEEN) for text in problem.coin[1:])
    biases = tuple(Fraction(place, count - 1) for place in range(count))
    names = tuple(f"{float(100 * bias):.3g}%" for bias in biases)
    return Numbers(names, (), _kinds(problem, [biases]), beta=beta)


def spelled(chance: Fraction) -> str:
    """As one would type it, and exactly unless that would be long.

    >>> [spelled(Fraction(each)) for each in ("0.001", "0.125", "5/104", "0")]
    ['1 in 1,000', '12.5%', '5/104', '0%']
    """
    if chance.numerator == 1 and chance.denominator > 100:
        return f"1 in {chance.denominator:,}"
    if (chance * 10**9).denominator == 1:
        return f"{float(100 * chance):.7f}".rstrip("0").rstrip(".") + "%"
    return str(simplest(chance) if chance.denominator < 10**12 else float(chance))
