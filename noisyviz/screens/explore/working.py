"""The working for one view at one assumed noise, as Markdown with typeset formulas."""

from collections import Counter
from fractions import Fraction

import numpy as np

from noisyviz.formats.latex import both_forms
from noisyviz.model.flips.decision_map import decision_map
from noisyviz.model.inference.noise_posterior import noise_posterior
from noisyviz.model.inference.posterior import exact_shares, leaf_posterior
from noisyviz.model.noise import exact_noise, r_of, simplest
from noisyviz.model.paper.q_polynomial import ones_below_root, phi_polynomials, value_at
from noisyviz.model.trees.view import View, branch_weights
from noisyviz.model.trees.weights import weight_at
from noisyviz.stage.sides import leaf_name
from noisyviz.stage.steps import r_text, step_at
from noisyviz.stage.words import SIDES, counted, decision_name, equals, number, superscript

MOST_LEAF_ROWS = 32


def frequency_sentence(view: View, p: float) -> str:
    left, right = map(_of_a_thousand, exact_shares(branch_weights(view), exact_noise(p)))
    noise = "as the noise goes to 0" if p == 0 else f"when each label is wrong with chance {p:.6g}"
    return (
        f"**Of 1,000 trees that look like this**, {noise}, **{left}** hide the prize "
        f"on the left and **{right}** on the right."
    )


def _of_a_thousand(share: Fraction) -> str:
    count = round(1000 * share)
    return {0: "next to none", 1000: "just about all"}.get(count, f"about {count}")


def formulas(view: View, p: float) -> str:
    decisions = decision_map(view)
    step = step_at(p, decisions)
    left, right = phi_polynomials(view)
    lines = [
        "Posterior ∝ prior × likelihood, and every leaf has the same prior. If the prize is below "
        "a node, a 1 there is $r = (1-p)/p$ times likelier than otherwise, and a 0 is $r$ times "
        "less likely. So a 1 in place of a 0 is worth $c = r^2$, and a path with $f$ ones has "
        "weight $c^f$. The root is on every path and is left out. Add up each side:",
        rf"$\Phi_L = {both_forms(left)}$",
        rf"$\Phi_R = {both_forms(right)}$",
        rf"$q_T = \Phi_L - \Phi_R = {both_forms(left - right)}$",
    ]
    decision = decision_name(decisions.best_at(p))
    if step.c is None:
        lines.append(
            rf"As $p \to 0$, $c \to \infty$ and only the paths with the most ones count: "
            f"**{decision}**."
        )
    else:
        sign = {"Left": ">", "Right": "<", "Either": "="}[decision]
        values = [equals(value_at(side, step.c)) for side in (left, right)]
        lines.append(
            rf"At {step.p_text}, {step.c_text}: $\Phi_L$ {values[0]} and $\Phi_R$ {values[1]}. "
            rf"So $q_T {sign} 0$ and the decision is **{decision}**, "
            r"with $P(\text{Left}) = \Phi_L / (\Phi_L + \Phi_R)$."
        )
    return "\n\n".join(lines)


def leaf_table(view: View, p: float) -> list[list[str]]:
    """A row for each leaf of a small tree. In a large one, leaves that are alike share a row."""
    c = step_at(p).c
    scores = view.evidence.scores.tolist()
    half = len(scores) // 2
    is_small = len(scores) <= MOST_LEAF_ROWS
    if is_small:
        groups = [
            (f"{leaf_name(view, i).removeprefix('Leaf ')} {SIDES[i // half]}", score, 1)
            for i, score in enumerate(scores)
        ]
    else:
        groups = [
            (f"{counted(count, 'leaf', 'leaves')}, {side}", score, count)
            for side, part in zip(SIDES, (scores[:half], scores[half:]), strict=True)
            for score, count in sorted(Counter(part).items(), reverse=True)
        ]
    shares = exact_shares([{score: count} for _, score, count in groups], exact_noise(p))
    # Fractions of a long decimal are unreadable, and a tie's p is seldom a decimal at all.
    is_exact = is_small and round(p, 3) == p
    rows = [["Leaf", "Prior", "Ones f", "Weight", "Posterior", *["Exactly"] * is_exact]]
    for (name, score, count), share in zip(groups, shares, strict=True):
        ones = ones_below_root(view, score)
        weight = ("" if count == 1 else f"{count:,} × ") + f"c{superscript(ones)}"
        if c is not None:
            weight += f" {equals(count * c**ones)}"
        row = [name, f"{count}/{len(scores)}", str(ones), weight, number(share)]
        rows.append([*row, str(share)] if is_exact else row)
    return rows


def any_formulas(p: float) -> str:
    return f"{ANY_TREE}\n\nAt {step_at(p).p_text}, {r_text(p)}."


ANY_TREE = (
    "Posterior ∝ prior × likelihood. If the prize is below a node, a 1 there is $r = (1-p)/p$ "
    "times likelier than otherwise, and a 0 is $r$ times less likely. So a leaf weighs\n\n"
    r"$$\text{prior} \times \text{own} \times r^{\text{score}}$$"
    "\n\nIts **score** is the ones minus the zeros on its path, among the labels read at $p$. "
    "A label with its own chances of a miss, $m$, and of a false alarm, $a$, goes into **own** "
    "instead: $(1-m)/a$ for a 1, and $m/(1-a)$ for a 0. One own error rate is both. "
    "A certain label only rules leaves out, and an unobserved node counts for "
    "nothing.\n\nThe paper's $q_T(c)$ counts just the ones, with $c = r^2$, and compares two "
    "sides. That is enough only on a complete binary tree with equal priors and every label read "
    "at $p$."
)


def any_leaf_table(view: View, p: float) -> list[list[str]]:
    """The leaves from left to right, or of a large tree the likeliest."""
    chances, evidence = leaf_posterior(view, p), view.evidence
    is_small = len(chances) <= MOST_LEAF_ROWS
    likeliest = np.argsort(-chances, kind="stable")[:MOST_LEAF_ROWS].tolist()
    leaves = sorted(likeliest) if is_small else likeliest
    rows = [
        ["Leaf" if is_small else "Likeliest leaves", "Prior", "Own", "Score", "Weight", "Posterior"]
    ]
    for leaf in leaves:
        prior = view.priors.get(view.tree.leaves[leaf], Fraction(1))
        is_possible = evidence.log_factors[leaf] > -np.inf
        cells = ["–", "–", "0", "ruled out"]
        if is_possible:
            ((score, factor),) = (weights := evidence.leaf_weights(leaf)).items()
            weight = number(weight_at(weights, r_of(exact_noise(p)))) if p else "–"
            cells = [number(factor / prior), number(score), weight, number(float(chances[leaf]))]
        rows.append([leaf_name(view, leaf), str(simplest(prior)), *cells])
    return rows


def noise_sentence(view: View, true_noise: float | None) -> str:
    found = noise_posterior(view)
    if np.allclose(found.density, 2):
        return "These labels are equally likely at every $p$, so they say nothing about it."
    low, high = found.interval
    digits = 2 if high - low > 0.05 else 3 if high - low > 0.005 else 5
    truth = "" if true_noise is None else f" This tree was dealt at {true_noise}."
    return (
        "True labels are 0 except along one path, so each stray 1 is evidence of noise. If every "
        f"$p$ from 0 to ½ was equally likely beforehand, then after "
        f"{counted(found.labels, 'label', 'labels')} the likeliest is "
        f"**{found.likeliest:.{digits}f}**, and $p$ lies from **{low:.{digits}f} to "
        f"{high:.{digits}f}** with chance 95% (shaded).{truth}"
    )
