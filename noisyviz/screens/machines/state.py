"""Machines' state, its link, and its events: pure functions from state to state."""

from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.formats.fields import SEED, Field, Link, field, one_of, switch
from noisyviz.formats.requests import listed_numbers
from noisyviz.model.arrays import Integers
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.lecture.machines import (
    Machines,
    checked_machines,
    checked_outcomes,
    play_machine,
)
from noisyviz.stage.parts import Json

NAMES = "ABCDE"
MOST_TYPED = 5000
MOST_PULLS = 10**6


@dataclass(frozen=True)
class State:
    """The outcomes are those `typed`, then `pulls` more from a machine that the seed hides."""

    seed: int
    rates: str = "0.5, 0.6, 0.9"
    prior: str = "0.4, 0.4, 0.2"
    typed: str = "WWL"
    pulls: int = 0
    seen: int | None = None  # how many outcomes the slider has let in; None for all
    guess: str = ""
    hidden: bool = False

    @property
    def machines(self) -> Machines:
        return _machines(self.rates, self.prior)

    @property
    def names(self) -> list[str]:
        return list(NAMES[: len(self.machines.rates)])

    @property
    def total(self) -> int:
        return len(self.typed) + self.pulls

    @property
    def played(self) -> tuple[int, Integers]:
        return _played(self.machines, self.typed, self.pulls, self.seed)

    @property
    def typeable(self) -> str | None:
        """All the outcomes so far as text, unless there are too many."""
        _, outcomes = self.played
        return "".join("LW"[each] for each in outcomes) if len(outcomes) <= MOST_TYPED else None


_played = lru_cache(maxsize=16)(play_machine)


@lru_cache(maxsize=64)
def _machines(rates: str, prior: str) -> Machines:
    machines = checked_machines(listed_numbers(rates), listed_numbers(prior) or None)
    if not 2 <= len(machines.rates) <= len(NAMES):
        raise InputError(f"The page shows 2 to {len(NAMES)} machines, not {len(machines.rates)}.")
    # Rates that differ by less would have to be told apart with enormous exact powers.
    if any(rate.denominator > 10**4 for rate in machines.rates):
        raise InputError("Give win rates with at most four decimals.")
    return machines


def _described(state: State, rates: str, prior: str, outcomes: str) -> State:
    typed = checked_outcomes(outcomes)
    if len(typed) > MOST_TYPED:
        raise InputError(f"At most {MOST_TYPED:,} outcomes can be typed. Pull the arm for more.")
    _machines(rates, prior).posterior(typed.count("W"), typed.count("L"))
    return replace(new_machine(state, state.seed), rates=rates, prior=prior, typed=typed)


def set_up(state: State, form: tuple[str, str, str, int]) -> State:
    """A change takes a new seed. The old one would deal the same pulls again, as if new."""
    rates, prior, outcomes, seed = form
    if (rates, prior, outcomes) == (state.rates, state.prior, state.typeable):
        return state
    return _described(replace(state, seed=seed), rates, prior, outcomes)


def new_machine(state: State, seed: int) -> State:
    return replace(state, seed=seed, typed="", pulls=0, seen=None, guess="")


def on_stage(state: State, event: Json) -> State:
    match event:
        case {"type": "pull", "times": int(times)} if times > 0:
            return replace(state, pulls=min(MOST_PULLS, state.pulls + times), seen=None)
    return state


def let_in(state: State, count: float) -> State:
    return replace(state, seen=int(count) if 0 <= count < state.total else None)


def _read_machines(state: State, link: Link) -> State:
    """The example's prior and outcomes belong to the example's rates."""
    usual = State(state.seed, link["rates"], "", "") if "rates" in link else state
    return _described(
        state, usual.rates, link.get("prior", usual.prior), link.get("outcomes", usual.typed)
    )


FIELDS = [
    Field(
        ("rates", "prior", "outcomes"),
        _read_machines,
        lambda state: {"rates": state.rates, "prior": state.prior, "outcomes": state.typed},
        "The link's machines cannot be used, so the example is shown.",
    ),
    SEED,
    switch("hide", "hidden"),
    field("pulls", lambda text, _: whole_number(text, "The number of pulls", 0, MOST_PULLS)),
    field("seen", lambda text, state: let_in(state, whole_number(text, "It", 0, state.total)).seen),
    field("guess", lambda text, state: one_of(text, state.names), usual=""),
]
