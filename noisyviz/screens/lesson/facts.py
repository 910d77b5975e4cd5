"""The lesson's steps, with every number in their prose computed from their pictures."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from noisyviz.formats.levels import parse_view
from noisyviz.model.flips.decision_map import flips
from noisyviz.model.inference.decisions import best_branches, best_leaves
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.lecture.channel import bit_factors, majority_error
from noisyviz.model.lecture.rule import leaders, shares
from noisyviz.model.noise import c_of, exact_noise, r_of
from noisyviz.model.strategies.win_rates import win_rate
from noisyviz.model.trees.view import View
from noisyviz.screens.channel.state import State as Channel
from noisyviz.stage.words import SIDES, decision_name


@dataclass(frozen=True)
class Step:
    title: str
    question: str
    options: tuple[str, ...]
    answer: int
    task: str
    explanation: str
    picture: Channel | View
    p: float


WRITTEN = tomllib.loads((files(__package__) / "lesson.toml").read_text("utf-8"))["step"]
STEPS = len(WRITTEN)


@cache
def lesson_step(number: int) -> Step:
    """Counted from 1. Each is worked out when it is reached, since the trees need exact flips."""
    written = WRITTEN[number - 1]
    p, noise = written["p"], exact_noise(written["p"])
    picture: Channel | View
    if "bits" in written:
        picture = Channel(bits=written["bits"], prior=written.get("prior", 0.5))
        facts = _about_bits(picture, p)
    else:
        picture = parse_view(written["view"])
        facts = _about_tree(picture, p)
    facts |= {"p": p, "right": 1 - p, "r": float(r_of(noise)), "c": float(c_of(noise))}
    question, answer, task, why = (
        written[part].format_map(facts) for part in ("question", "answer", "try", "explain")
    )
    options = tuple(option.format_map(facts) for option in written["options"])
    return Step(written["title"], question, options, options.index(answer), task, why, picture, p)


def _about_bits(channel: Channel, p: float) -> dict[str, object]:
    noise, prior, copies = exact_noise(p), exact_noise(channel.prior), len(channel.bits)
    factors = bit_factors(channel.bits, prior, [noise])
    return {
        "bits": ", ".join(channel.bits),
        "copies": copies,
        "prior": channel.prior,
        "prior_odds": float((1 - prior) / prior),
        "one": shares(factors)[1, 0],
        "one_if_all_agree": shares(bit_factors("1" * copies, prior, [noise]))[1, 0],
        "share_of_ones": channel.bits.count("1") / copies,
        "bit": leaders(factors)[0][0],
        "majority_error": majority_error(copies, p),
    }


def _about_tree(view: View, p: float) -> dict[str, object]:
    best, leaves = best_leaves(view, p), view.labels[view.tree.levels[-1]]
    showing_one = int(leaves.argmax())
    if showing_one in best:
        about_best_leaf = f"Leaf {showing_one + 1}" + ", tied with others" * (len(best) > 1)
    else:
        about_best_leaf = "A leaf that shows 0"
    first, last = (
        win_rate("shannon", 1, view.depth, p, lookahead=d).value for d in (1, view.depth)
    )
    return {
        "side": decision_name(best_branches(view, p)),
        "side_chance": branch_posterior(view, p).max(),
        "leaf_showing_one": showing_one + 1,
        "about_best_leaf": about_best_leaf,
        "best_leaves": len(best),
        "best_leaf_chance": leaf_posterior(view, p).max(),
        "best_leaf_side": SIDES[2 * best[0] // len(leaves)].lower(),
        "flip": next(iter(flips(view)), None),
        "shannon_first": first,
        "shannon_last": last,
        "better_level": "Just below the root" if first > last else "The leaves",
        "bayes": win_rate("bayes", 1, view.depth, p).value,
    }
