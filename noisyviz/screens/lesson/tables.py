"""A page's picture as HTML that needs no app: what is given, and the working from there."""

from fractions import Fraction

import numpy as np

from noisyviz.exports.quiz import Drawing, table, text
from noisyviz.formats.problem import Kind, Numbers, spelled
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.lecture.rule import Factor, is_possible, log_product, shares, trials
from noisyviz.model.noise import Sensor, exact_noise, r_of
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.lesson.worked import MOST_MOVES, Page
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.sides import branches_of, leaf_name, turn_name
from noisyviz.stage.still import still
from noisyviz.stage.words import counted, equals, from_log, number


def can_show(page: Page) -> bool:
    if page.screen.name == EXPLORE:
        return len(page.state.view.tree.leaves) <= MOST_MOVES and not page.state.rule
    return page.screen.name in ("bayes", "machines", "channel")


def drawing(page: Page) -> Drawing | None:
    if page.screen.name != EXPLORE:
        return None
    view = page.state.view
    leaves = counted(len(view.tree.leaves), "leaf", "leaves")
    alt = f"A tree with {leaves}. Its root shows {_label(view, ())}. A table of the rest follows."
    return Drawing(still(view), alt)


def noise_told(page: Page) -> str:
    """A tree's drawing has no slider to say it."""
    if page.screen.name != EXPLORE:
        return ""
    usual = "" if page.state.view.is_plain else ", unless it has its own rate"
    return text("p", f"Each label is wrong with chance p = {page.state.p:g}{usual}.")


def givens(page: Page) -> str:
    return _paths(page.state.view) if page.screen.name == EXPLORE else _problem(_numbers(page))


def working(page: Page) -> str:
    if page.screen.name == EXPLORE:
        return _weights(page.state.view, page.state.p)
    return _products(_numbers(page))


def _label(view: View, path: Path) -> str:
    label, noise = view.label(path), view.details(path).noise
    if label == UNOBSERVED:
        return "no label"
    if isinstance(noise, Sensor):
        miss, false_alarm = map(spelled, noise)
        return f"{label} (miss {miss}, false alarm {false_alarm})"
    return str(label) if noise is None else f"{label} (error rate {spelled(noise)})"


def _way_to(leaf: Path) -> list[Path]:
    return [leaf[: depth + 1] for depth in range(len(leaf))]


def _labels(view: View, leaf: Path) -> str:
    return ", ".join(_label(view, path) for path in _way_to(leaf))


def _paths(view: View) -> str:
    rows = (
        [
            leaf_name(view, place),
            ", ".join(view.details(path).name or turn_name(view, path) for path in _way_to(leaf)),
            _labels(view, leaf),
            number(view.details(leaf).prior),
        ]
        for place, leaf in enumerate(view.tree.leaf_paths())
    )
    return table(
        "Each leaf's path, below the root", ["Leaf", "Way", "Labels", "Prior weight"], rows
    )


def _weights(view: View, p: float) -> str:
    chances = leaf_posterior(view, p).tolist()
    rule = "At p = 0 these are the limits as the noise vanishes."
    if p:
        rule = (
            f"Start from a leaf's prior. Each 1 on its path multiplies that by r = (1 − p)/p "
            f"{equals(r_of(exact_noise(p)))}, and each 0 divides it by r. "
            + "A node with its own rates has its own factor. " * bool(view.noises)
            + "A posterior is a share of the total weight."
        )
    least = Fraction(min(filter(None, chances)))
    rows = (
        [leaf_name(view, at), _labels(view, leaf), number(Fraction(x) / least), fine_percentage(x)]
        for at, (leaf, x) in enumerate(zip(view.tree.leaf_paths(), chances, strict=True))
    )
    sides = zip(branches_of(view).names, branch_posterior(view, p).tolist(), strict=True)
    totals = ", ".join(f"{name} {fine_percentage(chance)}" for name, chance in sides)
    return (
        text("p", rule)
        + table("The lightest leaf weighs 1", ["Leaf", "Labels", "Weight", "Posterior"], rows)
        + text("p", f"Adding up the leaves gives {totals}.")
    )


def _numbers(page: Page) -> Numbers:
    """Machines and Channel are Bayes problems with one kind of evidence."""
    state = page.state
    if page.screen.name == "machines":
        outcomes = state.played[1][: state.seen]
        wins = int(outcomes.sum())
        pulls = Kind(("Win", "Loss"), state.machines.rates, (wins, len(outcomes) - wins))
        return Numbers(tuple(state.names), state.machines.prior, (pulls,))
    if page.screen.name == "channel":
        p, prior = exact_noise(state.p), exact_noise(state.prior)
        counts = state.bits.count("1"), state.bits.count("0")
        copies = Kind(("A copy reads 1", "A copy reads 0"), (p, 1 - p), counts)
        return Numbers(("0 was sent", "1 was sent"), (1 - prior, prior), (copies,))
    numbers: Numbers = state.numbers
    return numbers


def _problem(numbers: Numbers) -> str:
    seen = [
        f"{name} ({counted(count, 'time', 'times')})"
        for kind in numbers.kinds
        for name, count in zip(kind.names, kind.counts, strict=True)
        if count
    ]
    evidence = f"Seen: {', '.join(seen) or 'nothing'}."
    if sum(sum(kind.counts) for kind in numbers.kinds) > 1:
        evidence += " These are independent, given the hypothesis."
    if numbers.beta:
        prior = f"The prior is Beta{numbers.beta}, on a grid of {len(numbers.names)} biases."
        return text("p", f"{prior} {evidence}")
    columns = {"Hypothesis": numbers.names, "Prior": tuple(map(spelled, _priors(numbers)))}
    chances = [(f"Chance of “{k.names[0]}”", tuple(map(spelled, k.chances))) for k in numbers.kinds]
    costs = [("Cost of missing it", tuple(map(number, numbers.costs))), ("Action", numbers.actions)]
    shown = [*columns.items(), *chances, *costs * bool(numbers.costs)]
    return _by_columns("Priors and likelihoods", shown) + text("p", evidence)


def _products(numbers: Numbers) -> str:
    if numbers.beta:
        (alpha, beta), (seen, unseen) = numbers.beta, numbers.kinds[0].counts
        after = alpha + seen, beta + unseen
        return text("p", f"Add the counts to α and β. The posterior is Beta{after}, on the grid.")
    priors = _priors(numbers)
    likelihood = [each for kind in numbers.kinds for each in trials(kind.chances, *kind.counts)]
    factors = [Factor(priors), *likelihood]
    if not is_possible(factors).all():
        return ""  # A perfect channel whose copies disagree has only a limit.
    posterior = shares(factors)[:, 0].tolist()

    def products(some: list[Factor]) -> tuple[str, ...]:
        return tuple(map(from_log, np.broadcast_to(log_product(some)[:, 0], len(priors)).tolist()))

    columns = [
        ("Hypothesis", numbers.names),
        ("Prior", tuple(map(number, priors))),
        ("Likelihood of all that was seen", products(likelihood)),
        ("Product", products(factors)),
        ("Posterior", tuple(map(fine_percentage, posterior))),
    ]
    if numbers.costs:
        stakes = (x * float(cost) for x, cost in zip(posterior, numbers.costs, strict=True))
        columns.append(("Posterior × cost", tuple(map(number, stakes))))
    return _by_columns("Multiply, then divide each product by their sum", columns)


def _priors(numbers: Numbers) -> list[Fraction]:
    total = sum(numbers.prior)
    return [each / total for each in numbers.prior]


def _by_columns(caption: str, columns: list[tuple[str, tuple[str, ...]]]) -> str:
    heads, cells = zip(*columns, strict=True)
    return table(caption, heads, zip(*cells, strict=True))
