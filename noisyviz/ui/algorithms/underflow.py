"""The recursions for l and w, and the depth at which floating point gives out."""

from functools import lru_cache

import streamlit as st

from noisyviz.model.likelihoods import until_underflow
from noisyviz.model.posterior import branch_posterior
from noisyviz.stage.words import number
from noisyviz.ui.table import show_table


def underflow(p: float) -> None:
    rows = _rows(p)
    words, table = st.columns(2, gap="large")
    words.markdown(
        "**The recursions.** A subtree with no prize has none on either side. One with the prize "
        "has it on either side equally often. With $v$ the label at its root:\n\n"
        r"$\ell = \ell_L \, \ell_R \cdot (1-p)^{1-v} p^v$"
        "\n\n"
        r"$w = \tfrac12 (\ell_L \, w_R + w_L \, \ell_R) \cdot (1-p)^v p^{1-v}$"
        "\n\n"
        "**Why Φ exists.** Each label multiplies $\\ell$ and $w$ by under 1. On trees dealt at "
        f"$p = {p}$, floating point rounds Theorem 4 to 0/0 at about **depth {rows[-1][0]}**. "
        "Φ is $w/\\ell$ times a constant, so the small factors cancel before they are multiplied."
    )
    with table:
        show_table("Underflow", [["Depth", "Its denominator", "Theorem 4", "With Φ"], *rows])


@lru_cache(maxsize=64)
def _rows(p: float) -> list[list[str]]:
    return [
        [
            str(view.depth),
            number(left + right),
            number(left / (left + right)) if left + right else "0/0",
            number(branch_posterior(view, p)[0]),
        ]
        for view, left, right in until_underflow(p, seed=1)
    ]
