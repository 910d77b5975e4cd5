"""What can be stepped through: each algorithm's lines in words, and its trace."""

from collections.abc import Callable
from dataclasses import dataclass

from noisyviz.model.noise import exact_noise
from noisyviz.model.paper.algorithms import trace_a1, trace_a2, trace_b1, trace_b2
from noisyviz.model.paper.maxtree import trace_maxtree
from noisyviz.model.paper.theorem_4 import trace_theorem_4
from noisyviz.model.paper.traces import Trace
from noisyviz.model.trees.view import View

MAXTREE, LEMMAS, THEOREM_21 = "maxtree", "lemmas", "b1-b2"


@dataclass(frozen=True)
class Topic:
    name: str
    purpose: str
    lines: dict[int, str]
    trace: Callable[[View, float], Trace[object]]
    costs: tuple[str, str, str] | None = None  # additions, multiplications, and who says so


def _trace_prizes(view: View, p: float) -> Trace[bool]:
    return trace_maxtree(view.depth, {leaf for leaf in view.tree.leaf_paths() if view.label(leaf)})


TOPICS = {
    MAXTREE: Topic(
        "MaxTree",
        "First, no noise. Click leaves to place any number of prizes, then press Next.",
        {
            0: "From the leaves up, label each node with the larger of its children's labels.",
            1: "From the root, follow the ones.",
        },
        _trace_prizes,
    ),
    LEMMAS: Topic(
        "ℓ and w",
        "The chance of a subtree's labels is ℓ (upper) without the prize, and w (lower) with it.",
        {
            0: "Find ℓ and w on the left (Lemmas 1 and 2).",
            1: "Find ℓ and w on the right.",
            2: "Weigh Left's w × Right's ℓ against the reverse (Theorem 4).",
        },
        lambda view, p: trace_theorem_4(view, exact_noise(p)),
    ),
    "a1": Topic(
        "Best side (A1)",
        "The best side: a node's Φ is the sum of its children's, times c if it shows 1.",
        {
            0: "0. Compute c = ((1 − p)/p)².",
            1: "1. Compute Φ on the left.",
            2: "2. Compute Φ on the right.",
            3: "3. Choose the larger.",
        },
        trace_a1,
        ("O(n)", "O(n)", "Theorem 9"),
    ),
    "a2": Topic(
        "By table (A2)",
        "The same side as A1, but it multiplies only to fill a small table of powers.",
        {
            0: "0. Compute c = ((1 − p)/p)².",
            1: "1. Tabulate the powers of c.",
            2: "2. Count the ones on each left path.",
            3: "3. Add up their powers to get Φ.",
            4: "4. Do both on the right.",
            5: "5. Choose the larger.",
        },
        trace_a2,
        ("O(n)", "O(log n)", "Theorem 10"),
    ),
    "b1": Topic(
        "Best leaf (B1)",
        "The best leaf, by counting alone. It never looks at p.",
        {1: "1. Count the ones on the path to each node.", 2: "2. Choose a leaf with the most."},
        lambda view, p: trace_b1(view),
        ("O(n)", "none", "Theorem 20"),
    ),
    "b2": Topic(
        "Fork by fork (B2)",
        "A1 at every fork. It sounds right, but it can miss the best leaf.",
        {
            0: "Compute c = ((1 − p)/p)².",
            1: "Compute Φ for both children.",
            2: "Step to the larger, and repeat.",
            3: "Choose the leaf reached.",
        },
        trace_b2,
        ("O(n)", "O(n)", "Order"),
    ),
}
