"""The working for one view at one assumed noise, as Markdown with typeset formulas."""

from collections import Counter
from fractions import Fraction

from noisyviz.formats.latex import both_forms
from noisyviz.model.flips import decision_map
from noisyviz.model.noise import exact_noise
from noisyviz.model.polynomials import phi_polynomials, value_at
from noisyviz.model.posterior import exact_shares
from noisyviz.model.view import View, branch_weights, leaf_scores
from noisyviz.stage.steps import step_at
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
    scores = leaf_scores(view.tree, view.labels).tolist()
    half = len(scores) // 2
    is_small = len(scores) <= MOST_LEAF_ROWS
    if is_small:
        groups = [(f"{i + 1} {SIDES[i // half]}", score, 1) for i, score in enumerate(scores)]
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
        ones = (score + view.depth + 1) // 2 - view.label(())
        weight = ("" if count == 1 else f"{count:,} × ") + f"c{superscript(ones)}"
        if c is not None:
            weight += f" {equals(count * c**ones)}"
        row = [name, f"{count}/{len(scores)}", str(ones), weight, number(share)]
        rows.append([*row, str(share)] if is_exact else row)
    return rows
