"""The working as a few steps beside the tree: from one supposed hiding place to the decision."""

from collections import Counter
from fractions import Fraction

import numpy as np

from noisyviz.model.flips.best_choices import branch_contest
from noisyviz.model.inference.bayes_rule import label_chances
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.lecture.rule import Factor, log_product
from noisyviz.model.noise import exact_noise
from noisyviz.model.paper.q_polynomial import phi_polynomials, value_at
from noisyviz.model.trees.dealing import leaf_priors, wrong_count
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.screens.explore.state import State
from noisyviz.stage.board import TITLES
from noisyviz.stage.parts import Action, Panel, Scene, Share, leads_to
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.scene import posteriors_at
from noisyviz.stage.sides import branches_of, leaf_name, shortened
from noisyviz.stage.steps import r_text, step_at
from noisyviz.stage.tree import tree_part
from noisyviz.stage.words import counted, equals, from_log, number, superscript

MOST_GROUPS = 5
MOST_TERMS = 6


def walkthrough_scene(state: State, narrow: bool) -> Scene:
    view, p, step = state.view, state.p, state.step
    leaf = supposed_leaf(state)
    posteriors = posteriors_at(view, [p]) if step >= 4 else None
    tree = tree_part(view, state.zoom, narrow, leaf if step in (2, 3) else None, posteriors)
    nodes = [
        node.but(
            is_active=step == 1 and leads_to(node.path, leaf),
            is_fixed=node.kind != "leaf" or step > 3,
            is_choosable=node.kind == "leaf" and step <= 3,
            about=node.about if step > 3 else None,
        )
        for node in tree.nodes
    ]
    actions = [
        Action("Back", {"type": "go", "by": -1}, "ArrowLeft"),
        Action("Next" if step < len(STEPS) else "Done", {"type": "go", "by": 1}, "ArrowRight"),
    ]
    panel = STEPS[step - 1](view, p, leaf).but(actions=actions, subject="working", look="large")
    hint = " Click another leaf to suppose that one." * (step <= 3)
    return Scene(
        tree.but(nodes=nodes),
        panel=panel,
        caption=f"The working at {step_at(p).p_text}: step {step} of {len(STEPS)}.{hint}",
        tools=[Action("Close the working", {"type": "go", "by": -step})],
        lines_above=1.3,
    )


def supposed_leaf(state: State) -> Path:
    """The likeliest, unless one was clicked."""
    view, leaves = state.view, state.view.tree.leaves
    if state.supposed and state.supposed[0] == view:
        return state.supposed[1]
    return view.tree.path(leaves[int(leaf_posterior(view, state.p).argmax())])


def _name(view: View, leaf: Path) -> str:
    return shortened(leaf_name(view, view.leaf_range(leaf).start), 20)


def _suppose(view: View, p: float, leaf: Path) -> Panel:
    remark = "Then every node on its path should show 1, and every other node should show 0."
    what = "the truth is" if view.details(leaf).name else "the prize is at"
    return Panel(f"Suppose that {what} {_name(view, leaf)}", remark, [])


def _wrong_labels(view: View, p: float, leaf: Path) -> Panel:
    is_seen = view.labels != UNOBSERVED
    wrong = wrong_count(view, leaf)
    marked = "Each has a ✕. " * bool(wrong)
    remark = f"{marked}That leaves {int(is_seen.sum()) - wrong:,} right."
    return Panel(f"Then {counted(wrong, 'label', 'labels')} would be wrong", remark, [])


def _likelihood(view: View, p: float, leaf: Path) -> Panel:
    chances, noise = label_chances(view, leaf, exact_noise(p)), exact_noise(p)
    terms = [_power(chance, times) for chance, times in chances.most_common() if chance != 1]
    product = " × ".join([*terms[:MOST_TERMS], *["…"] * (len(terms) > MOST_TERMS)]) or "1"
    own = ", unless it has its own rates" * bool(view.noises)
    remark = (
        f"A label is right with chance {_written(1 - noise)} and wrong with chance "
        f"{_written(noise)}{own}. Multiply them all: the likelihood of {_name(view, leaf)} is "
        f"{from_log(_log_likelihood(chances))}."
    )
    return Panel(product, remark, [])


def _written(chance: Fraction) -> str:
    return str(chance) if chance.denominator <= 20 else f"{float(chance):.6g}"


def _power(chance: Fraction, times: int) -> str:
    return f"({_written(chance)}){superscript(times)}" if times > 1 else _written(chance)


def _log_likelihood(chances: Counter[Fraction]) -> float:
    return float(log_product([Factor(list(chances) or [1], list(chances.values()) or 1)]).sum())


def _every_leaf(view: View, p: float, leaf: Path) -> Panel:
    """Leaves with the same prior and posterior share a row."""
    priors, posteriors = leaf_priors(view), leaf_posterior(view, p)
    with np.errstate(divide="ignore"):
        alike = -np.log(np.stack([posteriors, priors], axis=1)).round(9)
    _, firsts, counts = np.unique(alike, axis=0, return_index=True, return_counts=True)
    rows = [["Leaf", *TITLES]]
    for first, count in zip(firsts[:MOST_GROUPS].tolist(), counts.tolist(), strict=False):
        chances = label_chances(view, view.tree.path(view.tree.leaves[first]), exact_noise(p))
        name = shortened(leaf_name(view, first), 10) if count == 1 else f"{count:,} leaves"
        prior, posterior = (fine_percentage(float(each[first])) for each in (priors, posteriors))
        rows.append([name, prior, from_log(_log_likelihood(chances)), posterior])
    left_out = int(counts[MOST_GROUPS:].sum())
    remark = "Multiply each leaf's prior by its likelihood, and rescale to 100%."
    remark += " A row of several leaves gives each one's numbers." * bool(
        counts[:MOST_GROUPS].max() > 1
    )
    remark += f" Not listed: {counted(left_out, 'leaf', 'leaves')}." * bool(left_out)
    remark += " With no noise, these posteriors are the limit as p → 0." * (p == 0)
    return Panel("The same for every leaf", remark, [], scores=rows)


def _add_up(view: View, p: float, leaf: Path) -> Panel:
    sides, chances = branches_of(view), branch_posterior(view, p).tolist()
    (best,) = branch_contest(view).best_at([p])
    shown = sorted(sorted(range(len(chances)), key=chances.__getitem__)[-MOST_GROUPS:])
    tally = [
        Share(
            shortened(sides.names[at], 20),
            fine_percentage(chances[at]),
            chances[at],
            sides.colours[at],
        )
        for at in shown
    ]
    noun = "side" if len(chances) == 2 else "branch"
    choice = (
        f"{sides.name(best)} has the most." if len(best) == 1 else "There is a tie for the most."
    )
    return Panel(
        f"Add up each {noun}",
        f"The prize is at just one leaf, so chances add. {choice}",
        [],
        tally=tally,
    )


def _cancel(view: View, p: float, leaf: Path) -> Panel:
    shared = "The leaves' likelihoods share most of their factors."
    if not view.is_plain:
        remark = (
            f"{shared} What is left is r = (1 − p)/p for each 1 on a leaf's path, and 1/r for each "
            f"0. Here {r_text(p)}. Priors and own rates stay as they are."
        )
        return Panel("A short cut: cancel", remark, [])
    step, (left, right) = step_at(p), phi_polynomials(view)
    remark = (
        f"{shared} What is left is c = ((1 − p)/p)² for each of the f ones on a leaf's path, below "
        f"the root. Here {step.c_text}. The paper's q is Left's sum minus Right's."
    )
    rows = [["Side", "Sum of cᶠ"]]
    for name, phi in ("Left", left), ("Right", right), ("q", left - right):
        value = f" {equals(value_at(phi, step.c))}" if step.c else ""
        rows.append([name, _polynomial(list(map(int, phi.coeffs()))) + value])
    return Panel("A short cut: each leaf weighs cᶠ", remark, [], scores=rows)


def _polynomial(coefficients: list[int]) -> str:
    terms = [
        ("− " if each < 0 else "+ ")
        + number(abs(each)) * (abs(each) > 1 or not power)
        + "c" * bool(power)
        + superscript(power) * (power > 1)
        for power, each in reversed(list(enumerate(coefficients)))
        if each
    ]
    return " ".join([*terms[:4], *["+ …"] * bool(terms[4:])]).removeprefix("+ ") or "0"


STEPS = _suppose, _wrong_labels, _likelihood, _every_leaf, _add_up, _cancel
