"""The recursions for l and w, and the depth at which floating point gives out."""

from functools import lru_cache

from noisyviz.model.inference.posterior import branch_posterior
from noisyviz.model.paper.theorem_4 import until_underflow
from noisyviz.screens.blocks import Block, Table, Text, columns
from noisyviz.stage.words import number

RECURSIONS = (
    "**The recursions.** A subtree with no prize has none on either side. One with the prize has "
    "it on either side equally often. With $v$ the label at its root, and at a leaf only the "
    "factor after the dot:",
    r"$\ell = \ell_L \, \ell_R \cdot (1-p)^{1-v} p^v$",
    r"$w = \tfrac12 (\ell_L \, w_R + w_L \, \ell_R) \cdot (1-p)^v p^{1-v}$",
    r"$P(\text{Left}) = w_L \, \ell_R / (w_L \, \ell_R + \ell_L \, w_R)$",
)


def underflow(p: float) -> Block:
    rows = _rows(p)
    why = (
        "**Why Φ exists.** Every label shrinks both terms. On trees dealt at "
        f"$p = {p}$, floating point rounds Theorem 4 to 0/0 at about **depth {rows[-1][0]}**. "
        r"Φ is $w/\ell$ times a factor that is the same on both sides, so the small numbers "
        "cancel before they are multiplied."
    )
    table = Table("Underflow", [["Depth", "Denominator", "By Theorem 4", "By Φ"], *rows])
    return columns(
        [Text("\n\n".join([*RECURSIONS, why]))],
        [Text("**The better side's chance, in floating point**"), table],
    )


@lru_cache(maxsize=64)
def _rows(p: float) -> list[list[str]]:
    return [
        [
            str(view.depth),
            number(left + right),
            number(max(left, right) / (left + right)) if left + right else "0/0",
            number(branch_posterior(view, p).max()),
        ]
        for view, left, right in until_underflow(p, seed=1)
    ]
