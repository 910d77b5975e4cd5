"""The scene under a rule other than the paper's. Each step is exact, but flips fall between."""

from fractions import Fraction
from functools import lru_cache

from noisyviz.model.errors import InputError
from noisyviz.model.inference.worth import Worth, worth
from noisyviz.model.trees.rules import Rule, Sticky, Wins, short_chance
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.stage.bars import with_worth, without_branches, worth_table
from noisyviz.stage.branch_curves import chance_curves
from noisyviz.stage.curves import decisions_along, over_bands
from noisyviz.stage.parts import Scene, Slider
from noisyviz.stage.scene import Visibility
from noisyviz.stage.sides import branches_of
from noisyviz.stage.steps import GRID, chances_of_error, slider_part, step_at
from noisyviz.stage.tree import tree_part, with_wins, without_counts
from noisyviz.stage.verdict import asking, best_leaf_lines, decided, hidden_verdict

STICKINESS_NOTES = {
    0.0: "Errors are independent, as in the paper.",
    1.0: "Most views are impossible here, so this is the limit as the stickiness → 1.",
}
MOVERS = "You", "Rival"
PLAY = {
    1: "You take one leaf, so aim for the likeliest, ★.",
    2: "If both play their best, the game ends at ★.",
}


@lru_cache(maxsize=8)
def ruled_scene(
    view: View,
    p: float,
    rule: Rule,
    drags_stickiness: bool,
    visible: Visibility,
    zoom: Path = (),
    narrow: bool = False,
) -> Scene:
    """Where the rule is not defined for this tree, the scene's notice says why."""
    sides, tree = branches_of(view), tree_part(view, zoom, narrow, visible.prize)
    tree = without_counts(tree) if view.is_plain else tree
    verdict, is_sticky = hidden_verdict(sides, [""]), isinstance(rule, Sticky)
    if isinstance(rule, Wins):
        tree = with_wins(tree, MOVERS if rule.players == 2 else ())
        verdict = verdict.but(title="Which move is likelier to end in a win?")
    # Exact work grows with the square of the tree's size, so a large one gets fewer steps.
    gap = 0.005 if drags_stickiness else 0.002 if view.tree.size < 64 else 0.01
    slider, steps = _slider(p, rule, drags_stickiness, gap)
    try:
        found = worth(view, steps)
    except InputError as error:
        verdict = asking("No answer under this rule", "", [""])
        return Scene(tree, slider=slider, verdict=verdict, notice=str(error))
    if visible.posteriors:
        tree = with_worth(tree, view, found)
        verdict = verdict.but(lines=_leaf_lines(found) if is_sticky else [PLAY[len(rule.turns)]])
    if not visible.verdict:
        if not is_sticky:  # Where the best play ends is the verdict too.
            tree = tree.but(nodes=[node.but(best_at=node.best_at and []) for node in tree.nodes])
            verdict = verdict.but(lines=[""])
        return Scene(without_branches(tree), slider=slider, verdict=verdict)

    best, table = found.best_moves(), worth_table(found, view.tree.children(0))
    decisions, end = decisions_along(slider.values, best), slider.values[-1]
    verdict = decided(verdict, best, sides, table.max(axis=0), is_sticky and len(table) == 2)
    title = "Chance of each branch" if is_sticky else "Chance of a win after each move"
    curves = over_bands(
        [chance_curves(title, best, sides, table)],
        decisions,
        float,
        sides,
        on_top=None,
        edges={value: f"≈{value:g}" for value in slider.values},
        ticks=[(at := round(end * part / 5, 1), at) for part in (0, 5, 1, 2, 3, 4)],
    )
    curves = curves.but(footnote=f"No q(c) here. Flips are looked for in steps of {gap}.")
    return Scene(tree, slider=slider, verdict=verdict, curves=curves)


def _slider(
    p: float, rule: Rule, drags_stickiness: bool, gap: float
) -> tuple[Slider, list[tuple[Fraction, Rule]]]:
    grid = [step / round(1 / gap) for step in range(round(1 / gap) + 1)]
    if drags_stickiness and isinstance(rule, Sticky):
        values = sorted({*grid, now := float(rule.stickiness)})
        texts = [
            f"s = {each:.3f}" if round(each, 3) == each else f"s ≈ {each:.6g}" for each in values
        ]
        notes = {values.index(value): note for value, note in STICKINESS_NOTES.items()}
        aside = [f"at p = {p:.6g}"]
        slider = Slider(
            "Assumed stickiness", values, values, values.index(now), texts, aside, notes
        )
        noise = short_chance(p)
        steps: list[tuple[Fraction, Rule]] = [(noise, Sticky(short_chance(s))) for s in values]
        return slider.but(sweeps="the stickiness"), steps
    noises = sorted({p, *(each for each in grid if each <= 0.5)})
    slider = slider_part([GRID.get(each) or step_at(each) for each in noises], p, float)
    # Even at p = ½, a label that is sticky says something about its parent.
    notes = {0: slider.notes[0]} if isinstance(rule, Sticky) else dict(slider.notes)
    slider = slider.but(asides=chances_of_error(slider.values), notes=notes)
    return slider, [(short_chance(each), rule) for each in slider.values]


def _leaf_lines(found: Worth) -> list[str]:
    best = found.best_leaves()
    chances = worth_table(found, found.tree.leaves).max(axis=0)
    return best_leaf_lines(best.sum(axis=0).tolist(), chances)
