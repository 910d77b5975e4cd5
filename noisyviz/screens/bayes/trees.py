"""A small tree as a Bayes problem: its leaves are the hypotheses, and its labels the evidence."""

from fractions import Fraction

from noisyviz.formats.fields import spell_path, write_link
from noisyviz.formats.problem import LONGEST_TEXT, SEPARATOR, Cell, Problem
from noisyviz.model.noise import as_sensor, exact_noise, simplest
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.screens.bayes.state import BAYES, FIELDS, State, with_problem
from noisyviz.screens.screen import Memory
from noisyviz.stage.sides import leaf_name, shortened

MOST_NODES = 31


def is_small(view: View) -> bool:
    return view.tree.size <= MOST_NODES and len(view.tree.leaves) > 1


def as_a_problem(view: View, p: float, followed: Path) -> Memory:
    """For the memory, where Bayes takes it up."""
    tree, leaves = view.tree, range(len(view.tree.leaves))
    nodes = [node for node, label in enumerate(view.labels) if label != UNOBSERVED]
    evidence, chances = [], []
    for node in nodes:
        name = _fitted(view.names.get(node) or spell_path(tree.path(node)), 20)
        evidence.append(f"{name} shows 1 / {name} shows 0")
        miss, false_alarm = as_sensor(view.noises.get(node, exact_noise(p)))
        chances += [
            _typed(1 - miss if leaf in tree.leaf_range(node) else false_alarm) for leaf in leaves
        ]
    names = [_fitted(leaf_name(view, leaf), LONGEST_TEXT - 4) for leaf in leaves]
    if len({name.casefold() for name in names}) < len(names):
        names = [f"{leaf + 1}: {name}" for leaf, name in enumerate(names)]
    problem = Problem(
        tuple(names),
        tuple(
            _typed(view.priors.get(leaf, Fraction(1))) if view.priors else ""
            for leaf in tree.leaves
        ),
        tuple(evidence),
        tuple(chances),
        *(tuple(str(int(view.labels[node] == label)) for node in nodes) for label in (1, 0)),
    )
    ask = view.leaf_range(followed).start
    state = State(hidden=False, ask=ask, drag=Cell("priors", ask))
    return {BAYES: write_link(FIELDS, with_problem(state, problem))}


def _fitted(name: str, letters: int) -> str:
    return shortened(name.replace(SEPARATOR, "¦").replace(" / ", "/"), letters)


def _typed(value: Fraction) -> str:
    """Hundreds of these must fit a link, so a long one is rounded."""
    exact = str(simplest(value))
    return (
        exact
        if len(exact) <= 7
        else f"{float(value):.5g}"
        if value < 0.999 or value > 1
        else str(float(value))
    )
