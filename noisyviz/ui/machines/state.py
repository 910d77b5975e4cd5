"""Machines' state, its link, and its events: pure functions from state to state."""

import secrets
from dataclasses import dataclass, replace
from functools import lru_cache

from noisyviz.formats.fields import read_fields
from noisyviz.formats.requests import listed_numbers
from noisyviz.model.arrays import Integers
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.lecture.machines import (
    Machines,
    checked_machines,
    checked_outcomes,
    play_machine,
)
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.stage.steps import Json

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
    refusal: str = ""

    @property
    def machines(self) -> Machines:
        return _machines(self.rates, self.prior)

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


def _set_up(state: State, rates: str, prior: str, outcomes: str) -> State:
    typed = checked_outcomes(outcomes)
    if len(typed) > MOST_TYPED:
        raise InputError(f"At most {MOST_TYPED:,} outcomes can be typed. Pull the arm for more.")
    _machines(rates, prior).posterior(typed.count("W"), typed.count("L"))
    return State(state.seed, rates, prior, typed)


def set_up(state: State, rates: str, prior: str, outcomes: str, seed: int) -> State:
    """A change takes a new seed. The old one would deal the same pulls again, as if new."""
    if (rates, prior, outcomes) == (state.rates, state.prior, state.typeable):
        return replace(state, refusal="")
    try:
        return _set_up(State(seed), rates, prior, outcomes)
    except InputError as error:
        return replace(state, refusal=str(error))


def new_machine(state: State, seed: int) -> State:
    return State(seed, state.rates, state.prior, typed="")


def on_stage(state: State, event: Json) -> State:
    total = len(state.typed) + state.pulls
    match event:
        case {"type": "pull", "times": int(times)} if times > 0:
            return replace(state, pulls=min(MOST_PULLS, state.pulls + times), seen=None)
        case {"type": "slide", "value": seen} if seen >= 0:
            return replace(state, seen=int(seen) if seen < total else None)
    return state


def write_link(state: State) -> dict[str, str]:
    link = {"rates": state.rates, "prior": state.prior, "outcomes": state.typed}
    link |= {"seed": str(state.seed), "pulls": str(state.pulls)}
    link |= {} if state.seen is None else {"seen": str(state.seen)}
    return link | ({"guess": state.guess} if state.guess else {})


def read_link(query: dict[str, str], now: State | None = None) -> tuple[State, list[str]]:
    state, problems = State(secrets.randbelow(10**6)), []
    # The example's prior and outcomes belong to the example's rates.
    usual = replace(state, prior="", typed="") if "rates" in query else state
    given = (
        query.get("rates", state.rates),
        query.get("prior", usual.prior),
        query.get("outcomes", usual.typed),
    )
    try:
        state = _set_up(state, *given)
    except InputError as error:
        problems.append(f"The link's machines cannot be used, so the example is shown. {error}")
    state, unread = read_fields(query, ("seed", "pulls", "seen", "guess"), state, _read_field)
    return state, problems + unread


def _read_field(state: State, name: str, text: str) -> State:
    match name:
        case "seed":
            return replace(state, seed=whole_number(text, "The seed", 0, MAX_SEED))
        case "pulls":
            return replace(state, pulls=whole_number(text, "The number of pulls", 0, MOST_PULLS))
        case "seen":
            seen = whole_number(text, "The pulls seen", 0, len(state.typed) + state.pulls)
            return on_stage(state, {"type": "slide", "value": seen})
    if text not in list(NAMES[: len(state.machines.rates)]):
        raise InputError(f"There is no machine {quoted(text)}.")
    return replace(state, guess=text)
