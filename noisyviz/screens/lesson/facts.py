"""What a lesson's words may quote from each page's picture. Each is worked out on demand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import isclose
from typing import Any, TypeAlias

from noisyviz.model.errors import InputError
from noisyviz.model.flips.best_choices import best_branches_at, best_leaves_at
from noisyviz.model.flips.decision_map import flips
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.inference.worth import worth
from noisyviz.model.lecture.channel import bit_factors, majority_error
from noisyviz.model.lecture.rule import cancelled, leaders, shares
from noisyviz.model.noise import HALF, exact_noise, r_of
from noisyviz.model.trees.rules import short_chance
from noisyviz.screens.bayes.dial import Dial
from noisyviz.screens.strategies.robots import ROBOTS, long_run
from noisyviz.stage.sides import Choices, branches_of, leaf_name

Facts: TypeAlias = Mapping[str, Callable[[], float | int | str]]


class Best(str):
    """How the best is spoken of, such as "Either". `tied` names each one that is as good."""

    tied: list[str]


def _best(names: Sequence[str], places: tuple[int, ...], spoken: str = "") -> Best:
    best = Best(spoken or Choices(list(names), []).name(places))
    best.tied = [names[place] for place in places]
    return best


def facts_of(page: str, state: Any) -> Facts:
    """`chance` is the posterior that the page is about, and `best` the MAP."""
    about = {"explore": _tree, "bayes": _problem, "machines": _machines, "channel": _bit}
    if page == "strategies" and state.question == "Robots":
        return {"p": lambda: state.noise} | {
            robot.lower(): partial(long_run, robot, state.noise) for robot in ROBOTS
        }
    return about[page](state) if page in about else {}


def _noise(p: float) -> Facts:
    def r() -> float:
        if not p:
            raise InputError("At p = 0 it is infinite.")
        return float(r_of(exact_noise(p)))

    return {"p": lambda: p, "right": lambda: 1 - p, "r": r, "c": lambda: r() ** 2}


def _tree(state: Any) -> Facts:
    view, p, sides = state.view, state.p, branches_of(state.view)
    if state.rule:
        found = worth(view, [(short_chance(p), state.rule)])
        moves = found.chances(view.tree.children(0))
        return {
            "p": lambda: p,
            "chance": lambda: moves.item(0),
            "best": lambda: _best(sides.names, found.best_moves()[0]),
            "best_chance": lambda: float(moves.max()),
        }

    def best_leaf() -> int:
        return best_leaves_at(view, p)[0]

    def best_leaf_name() -> Best:
        names = [leaf_name(view, leaf) for leaf in best_leaves_at(view, p)]
        return _best(names, tuple(range(len(names))), spoken=names[0])

    def has_flipped() -> str:
        return "No" if {*best_branches_at(view, 0)} & {*best_branches_at(view, p)} else "Yes"

    def flip() -> float:
        if not (found := flips(view)):
            raise InputError("This tree's decision does not flip.")
        return found[0]

    return {
        **_noise(p),
        "chance": lambda: float(branch_posterior(view, p)[0]),
        "best": lambda: _best(sides.names, best_branches_at(view, p)),
        "best_if_reliable": lambda: _best(sides.names, best_branches_at(view, 0)),
        "has_flipped": has_flipped,
        "best_chance": lambda: float(branch_posterior(view, p).max()),
        "best_leaf": best_leaf_name,
        "best_leaves": lambda: len(best_leaves_at(view, p)),
        "best_leaf_chance": lambda: float(leaf_posterior(view, p).max()),
        "best_leaf_side": lambda: sides.names[view.tree.path(view.tree.leaves[best_leaf()])[0]],
        "flip": flip,
    }


def _problem(state: Any) -> Facts:
    numbers, ask = state.numbers, state.ask
    dial = Dial(numbers, state.drag, is_free=False)
    if not dial.is_possible:
        raise InputError("Its evidence is impossible.")
    update = dial.update

    def trend() -> str:
        before, after = update.priors[ask, 0], shares(update.factors)[ask, 0]
        return "Stays" if isclose(before, after) else "Rises" if after > before else "Falls"

    facts: dict[str, Callable[[], float | str]] = {
        "name": lambda: numbers.names[ask],
        "prior": lambda: float(update.priors[ask, 0]),
        "chance": lambda: float(shares(update.factors)[ask, 0]),
        "best": lambda: _best(numbers.names, update.best[0]),
        "trend": trend,
        "best_chance": lambda: float(shares(update.factors).max()),
    }
    if numbers.kinds:
        facts["next"] = lambda: float(dial.chance_of_next(0, shares(update.factors))[0])
    if numbers.costs:
        facts["action"] = lambda: _best(numbers.actions, dial.best[0])
    if numbers.beta:
        facts["chance"] = facts["next"]
    return facts


def _machines(state: Any) -> Facts:
    machines, outcomes = state.machines, state.played[1][: state.seen]
    counts = int(outcomes.sum()), len(outcomes) - int(outcomes.sum())
    return {
        "wins": lambda: counts[0],
        "losses": lambda: counts[1],
        "chance": lambda: float(machines.posterior(*counts)[0]),
        "best": lambda: _best(state.names, machines.most_likely(*counts)),
        "best_chance": lambda: float(machines.posterior(*counts).max()),
        "next": lambda: float(machines.chance_of_win(machines.posterior(*counts))),
    }


def _bit(state: Any) -> Facts:
    bits, prior = state.bits, exact_noise(state.prior)
    noises = [exact_noise(state.p), HALF]  # With a second noise, p = 0 gives the limit.
    factors = cancelled(bit_factors(bits, prior, noises))

    def chances(copies: str) -> list[float]:
        return [float(each) for each in shares(cancelled(bit_factors(copies, prior, noises)))[:, 0]]

    return {
        **_noise(state.p),
        "bits": lambda: ", ".join(bits),
        "copies": lambda: len(bits),
        "prior": lambda: state.prior,
        "share_of_ones": lambda: bits.count("1") / len(bits),
        "chance": lambda: chances(bits)[1],
        "chance_if_all_agree": lambda: chances("1" * len(bits))[1],
        "best": lambda: _best(["0", "1"], leaders(factors)[0]),
        "best_chance": lambda: max(chances(bits)),
        "majority_error": lambda: majority_error(len(bits), state.p),
    }
