"""Theorem 14's construction, with one request's numbers."""

from noisyviz.formats.latex import both_forms, written_out
from noisyviz.formats.levels import format_view
from noisyviz.model import lazy_flint as flint
from noisyviz.model.flips.decision_map import decision_map
from noisyviz.model.paper.q_polynomial import phi_polynomials
from noisyviz.model.paper.theorem_14 import (
    Construction,
    forest,
    forest_leaves,
    paths_in_spine,
    spine,
)
from noisyviz.screens.blocks import Blocks, Table, Text, columns
from noisyviz.screens.flips.picture import rough, swings
from noisyviz.stage.words import SIDES, counted, decision_name, edge_texts, how_many

MOST_ROWS = 6


def walkthrough(built: Construction) -> Blocks:
    polynomial = Text(
        "**1. The polynomial.** Left is better where $q > 0$. A flip at $p$ is a sign change "
        f"at $c = ((1-p)/p)^2$, and $c = 1$ is always a root.\n\n"
        f"$q = {both_forms(flint.fmpz_poly(list(built.polynomial)))}$"
    )
    middle = [_basis(built), _system(built), *_forests(built)] if built.copies else []
    edges = edge_texts(decision_map(built.view))
    rows = [["p", "Best", "Swing"]]
    for band, size in swings(built.view):
        span = f"{edges[band.start]} to {edges[band.end]}"
        rows.append([span, decision_name(band.best), rough(size) if size else "0"])
    yield columns(
        [polynomial, *middle, _embedding(built)],
        [Text("**How far P(Left) gets from ½**"), Table("Bands", rows)],
    )


def _basis(built: Construction) -> Text:
    sizes = sorted(built.copies)
    lines = [
        f"- $T_{i}$ = `{format_view(spine(i))}` adds "
        f"${written_out(flint.fmpz_poly([0, *(paths_in_spine(i, j) for j in range(1, i + 1))]))}$"
        for i in sizes[:4]
    ]
    if len(sizes) > 4:
        lines.append(f"- and so on, up to $T_{{{sizes[-1]}}}$")
    return Text(
        "**2. The basis trees.** The *spine* $T_i$ has one path of $i$ ones, and zeros elsewhere. "
        "A side's $\\Phi$ adds up $c^f$ over its paths, where $f$ counts the ones. Planted "
        "anywhere below zeros, a spine adds the same to it:\n" + "\n".join(lines)
    )


def _system(built: Construction) -> Text:
    powers = sorted(built.copies, reverse=True)
    lines = []
    for j in powers[:MOST_ROWS]:
        terms = [(paths_in_spine(i, j), i) for i in reversed(powers) if i >= j]
        total = " + ".join(f"{'' if count == 1 else count}x_{{{i}}}" for count, i in terms)
        lines.append(
            f"- $c^{{{j}}}$: ${total} = {built.polynomial[j]}$, so $x_{{{j}}} = {built.copies[j]}$"
        )
    if len(powers) > MOST_ROWS:
        lines.append("- and so on, down to $c^1$")
    return Text(
        "**3. The triangular system.** Let $x_i$ be the copies of $T_i$ on the left minus those on "
        "the right. Match each power of $c$, from the highest down:\n" + "\n".join(lines)
    )


def _forests(built: Construction) -> Blocks:
    yield Text(
        "**4. The two forests.** A positive $x_i$ goes on the left, a negative one on the right."
    )
    forests = [forest(built.copies, side) for side in (0, 1)]
    rows = [
        [f"T{i}", *(how_many(trees.get(i, 0)) for trees in forests)]
        for i in sorted(built.copies, reverse=True)
    ]
    leaves = ["Leaves", *(how_many(forest_leaves(trees)) for trees in forests)]
    yield Table("Copies of each spine", [["Spine", *SIDES], *rows, leaves])


def _embedding(built: Construction) -> Text:
    left, right = phi_polynomials(built.view)
    leaves = counted(2 ** (built.view.depth - 1), "leaf", "leaves")
    return Text(
        f"**5. The embedding.** Each side gets {leaves}, "
        "the least power of 2 that holds either forest. Spines are planted from the left, tallest "
        "first, and every other label is 0. The constant term needs no equation: with equally "
        "many leaves on each side $q_T(1) = 0$, as $q(1)$ is, so the all-zero paths supply it. "
        "Counting paths in the finished tree gives\n\n"
        rf"$\Phi_L = {written_out(left)}$"
        "\n\n"
        rf"$\Phi_R = {written_out(right)}$"
        "\n\n"
        rf"$q_T = \Phi_L - \Phi_R = {written_out(left - right)}$"
    )
