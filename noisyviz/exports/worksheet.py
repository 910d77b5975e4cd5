"""Printable worksheets with a different tree for each student, and their answer key."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from html import escape
from importlib.resources import files
from string import Template

import numpy as np

from noisyviz.formats.latex import written_out
from noisyviz.formats.levels import format_view
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.flips.decision_map import flips
from noisyviz.model.inference.decisions import best_branches, best_leaves
from noisyviz.model.inference.posterior import leaf_posterior
from noisyviz.model.noise import HALF, c_of, simplest
from noisyviz.model.paper.q_polynomial import ones_below_root, phi_polynomials, value_at
from noisyviz.model.trees.dealing import MAX_SEED, deal
from noisyviz.model.trees.view import View
from noisyviz.stage.percentages import percentage
from noisyviz.stage.still import still
from noisyviz.stage.words import decision_name, superscript

MOST_SHEETS = 1000
QUESTIONS = (
    "Under each leaf, write f: the number of ones on its path, leaving out the root.",
    "A leaf weighs c to the power f, where c = ((1 − p)/p)². Find c.",
    "Add up the weights on each side.",
    "What is the chance that the prize is on the left? Which side would you choose?",
    "Which leaf or leaves would you choose, and what chance does each have?",
    "Write left minus right as a polynomial in c. Does the better side change at any c > 1?",
)
ANSWERS = ("1. f", "2. c", "3. Left, right", "4. P(Left), side", "5. Leaves", "6. q(c); flips at p")


def worksheets(count: object, seed: object, depth: object, p: Fraction) -> tuple[str, str]:
    """The students' sheets, which hold no answer, and the key."""
    count = whole_number(count, "The count", 1, MOST_SHEETS)
    seed, depth = (
        whole_number(seed, "The seed", 0, MAX_SEED),
        whole_number(depth, "The depth", 2, 4),
    )
    if not 0 < p < HALF:
        raise InputError("A worksheet needs a noise p strictly between 0 and 0.5.")
    numbered = list(enumerate(_different_views(count, seed, depth, p), start=1))
    intro = (
        "One leaf hides a prize, and all are equally likely. The true labels are 1 on its path and "
        f"0 elsewhere. Each label below is wrong with chance p = {simplest(p)}."
    )
    sheets = "".join(
        f'<section><h1>Sheet {number}</h1><p class="name">Name</p><p>{intro}</p>{still(view)}'
        f"<ol>{_each('li', QUESTIONS)}</ol>"
        f"<small>This tree as text: {format_view(view)}</small></section>"
        for number, view in numbered
    )
    rows = "".join(f"<tr>{_each('td', [str(n), *_answers(view, p)])}</tr>" for n, view in numbered)
    key = (
        f"<h1>Answer key: seed {seed}, depth {depth}, p = {simplest(p)}</h1>"
        f"<table><thead><tr>{_each('th', ['Sheet', *ANSWERS])}</tr></thead>{rows}</table>"
    )
    page = Template((files(__package__) / "sheets.html").read_text("utf-8")).substitute
    return page(title="Worksheets", body=sheets), page(title="Answer key", body=key)


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _different_views(count: int, seed: int, depth: int, p: Fraction) -> Iterator[View]:
    """They differ below the root, whose label changes no answer."""
    seen: set[bytes] = set()
    for draw in np.random.default_rng(seed).integers(2**63, size=40 * count + 200).tolist():
        view = deal(depth, p, draw).view
        if view.labels[1:].tobytes() not in seen:
            seen.add(view.labels[1:].tobytes())
            yield view
        if len(seen) == count:
            return
    raise InputError(
        f"Only {len(seen)} different trees came up at depth {depth} and p = {simplest(p)}. "
        "Use a greater depth or more noise."
    )


def _answers(view: View, p: Fraction) -> list[str]:
    c, leaves = c_of(p), best_leaves(view, p)
    phis = phi_polynomials(view)
    left, right = (value_at(phi, c) for phi in phis)
    q = written_out(phis[0] - phis[1], superscript).replace("-", "−")
    return [
        " ".join(str(ones_below_root(view, score)) for score in view.evidence.scores.tolist()),
        _figure(c),
        f"{_figure(left)}, {_figure(right)}",
        f"{percentage(float(left / (left + right)))}, {decision_name(best_branches(view, p))}",
        ", ".join(str(leaf + 1) for leaf in leaves)
        + f": {percentage(leaf_posterior(view, p)[leaves[0]])}",
        f"{q}; {', '.join(f'{flip:.3f}' for flip in flips(view)) or 'none'}",
    ]


def _figure(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else f"{float(value):.2f}"
