"""Every public function, on a small input and a large one."""

import operator
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import noisyviz as nv
from benchmarks.files import random_csv
from benchmarks.report import heading, median_ms, ms, row
from noisyviz import figures

P = 0.3
RATES = [0.5, 0.6, 0.9]

Input = tuple[str, Callable[[], Any]]  # its description, and how to make a fresh one


def dealt(depth: int) -> Input:
    return f"depth {depth}", lambda: nv.deal(depth, P, secrets.randbits(32)).view


def given(what: str, value: object) -> Input:
    return what, lambda: value


def cases(folder: Path) -> dict[str, tuple[Callable[[Any], object], Input, Input]]:
    def then(change: Callable[[Any], object], inputs: tuple[Input, Input]) -> tuple[Input, Input]:
        small, large = inputs
        return (small[0], lambda: change(small[1]())), (large[0], lambda: change(large[1]()))

    def at_p(function: Callable[..., object]) -> Callable[[Any], object]:
        return partial(function, p=P)

    views, traced, drawn = (dealt(4), dealt(22)), (dealt(4), dealt(12)), (dealt(4), dealt(16))
    depths = given("depth 4", 4), given("depth 22", 22)
    files = given("100 nodes", random_csv(folder, 100)), given("100,000", random_csv(folder, 10**5))
    loaded, errors = then(nv.load_view, files), (given("1%", 0.01), given("10⁻³⁰⁰", 1e-300))
    points = [figures.Point("Bayes", x, nv.Estimate(0.5)) for x in range(1000)]
    few, many = (given(f"{n:,} hypotheses", dict.fromkeys(range(n), P)) for n in (2, 1000))
    return {
        "Tree": (nv.Tree, given("depth 4", [2] * 4), given("depth 10,000", [1] * 10**4)),
        "View": (lambda view: nv.View(view.tree, view.labels), *views),
        "View, shown in a notebook": (lambda view: view._repr_html_(), *drawn),
        "parse_view": (nv.parse_view, *then(nv.format_view, views)),
        "format_view": (nv.format_view, *views),
        "deal": (partial(nv.deal, p=P, seed=1), *depths),
        "deal_flipping": (lambda view: nv.deal_flipping(view.depth, P, hash(view) % 10**9), *drawn),
        "uneven_tree": (partial(nv.uneven_tree, seed=1), *depths),
        "leaf_posterior": (at_p(nv.leaf_posterior), *views),
        "branch_posterior": (at_p(nv.branch_posterior), *views),
        "best_branches": (at_p(nv.best_branches), *views),
        "best_leaves": (at_p(nv.best_leaves), *views),
        "best_leaves, with sticky errors": (
            partial(nv.best_leaves, p=P, stickiness=0.4),
            dealt(4),
            dealt(20),
        ),
        "leaf_wins": (partial(nv.leaf_wins, p=P, players=2), *views),
        "posterior": (lambda chances: nv.posterior(chances, chances), few, many),
        "q_polynomial": (nv.q_polynomial, *views),
        "flips": (nv.flips, *views),
        "flips, with priors": (nv.flips, *loaded),
        "leaf_flips": (nv.leaf_flips, *loaded),
        "noise_posterior": (nv.noise_posterior, *views),
        "construct": (nv.construct, given("1 flip", 1), given("20", 20)),
        "load_view": (nv.load_view, *files),
        "save_view": (partial(nv.save_view, path=folder / "view.json"), *loaded),
        "save_picture": (partial(nv.save_picture, path=folder / "tree.svg", p=P), *views),
        "save_picture, as PNG": (partial(nv.save_picture, path=folder / "tree.png", p=P), *views),
        "to_networkx": (nv.to_networkx, *loaded),
        "from_networkx": (nv.from_networkx, *then(nv.to_networkx, loaded)),
        "algorithm_a1": (at_p(nv.algorithm_a1), *traced),
        "algorithm_a2": (at_p(nv.algorithm_a2), *traced),
        "algorithm_b1": (nv.algorithm_b1, *traced),
        "algorithm_b2": (at_p(nv.algorithm_b2), *traced),
        "theorem_4": (at_p(nv.theorem_4), *traced),
        "win_rate": (partial(nv.win_rate, "bayes", 1, p=P), given("depth 3", 3), given("200", 200)),
        "machine_posterior": (
            partial(nv.machine_posterior, RATES),
            given("3 pulls", "WWL"),
            given("a million", "WWLW" * 250_000),
        ),
        "majority_error": (at_p(nv.majority_error), given("3 copies", 3), given("10⁸", 10**8)),
        "repetitions_needed": (partial(nv.repetitions_needed, 0.499), *errors),
        "repetitions_by_chebyshev": (partial(nv.repetitions_by_chebyshev, 0.499), *errors),
        "branch_chart": (figures.branch_chart, *drawn),
        "leaf_chart": (at_p(figures.leaf_chart), *drawn),
        "noise_chart": (figures.noise_chart, *drawn),
        "q_chart": (at_p(figures.q_chart), *drawn),
        "rates_chart": (
            partial(figures.rates_chart, axes=figures.Axes("x", "y")),
            given("10 points", points[:10]),
            given("1,000", points),
        ),
    }


def run() -> None:
    heading("Every public function")
    with TemporaryDirectory() as folder:
        timed = cases(Path(folder))
        public = {name for module in (nv, figures) for name in module.__all__ if name.islower()}
        assert public <= {*timed}, public - {*timed}
        for name, (function, *inputs) in timed.items():
            times = (median_ms(function, map(operator.call, [make] * 3)) for _, make in inputs)
            sizes = " / ".join(what for what, _ in inputs)
            call, comma, rest = name.partition(",")
            row(f"`{call}`{comma}{rest}: {sizes}", " / ".join(map(ms, times)))
