"""One view at one noise: its posteriors, both decisions and its flips."""

from collections.abc import Iterator
from heapq import nlargest

import numpy as np

from noisyviz.formats.rule import spell_rule
from noisyviz.formats.spreadsheet import csv_bytes
from noisyviz.model.flips.best_choices import (
    best_branches_at,
    best_leaves_at,
    branch_contest,
    leaf_contest,
)
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.inference.worth import worth
from noisyviz.model.noise import Noise, simplest
from noisyviz.model.trees.rules import Rule, Wins, short_chance
from noisyviz.model.trees.view import View
from noisyviz.stage.parts import Json
from noisyviz.stage.sides import branches_of, leaf_name
from noisyviz.stage.words import counted

MOST_LISTED = 32


def analysis(view: View, p: Noise, rule: Rule | None = None) -> Json:
    """Keys are the library's functions. Flips that are not known are None, and `notes` says why."""
    if rule:
        return _under(rule, view, p)
    branches, leaves = branch_contest(view), leaf_contest(view)
    return {
        "p": float(p),
        "branches": branches_of(view).names,
        "branch_posterior": branch_posterior(view, p).tolist(),
        "best_branches": best_branches_at(view, p),
        "flips": branches.decisions and branches.decisions.flips,
        "leaves": [leaf_name(view, leaf) for leaf in range(len(view.tree.leaves))],
        "leaf_posterior": leaf_posterior(view, p).tolist(),
        "best_leaves": best_leaves_at(view, p),
        "leaf_flips": leaves.decisions and leaves.decisions.flips,
        "notes": sorted({branches.refusal, leaves.refusal} - {""}),
    }


def _under(rule: Rule, view: View, p: Noise) -> Json:
    found, tree = worth(view, [(short_chance(p), rule)]), view.tree
    note = f"The rule is {spell_rule(rule)}, which has no exact flips."
    if isinstance(rule, Wins):
        note += " The chances are of a win, and the best leaves are where the best play ends."
    return {
        "p": float(p),
        "rule": spell_rule(rule),
        "branches": branches_of(view).names,
        "branch_posterior": found.chances(tree.children(0))[:, 0].tolist(),
        "best_branches": found.best_moves()[0],
        "flips": None,
        "leaves": [leaf_name(view, leaf) for leaf in range(len(tree.leaves))],
        "leaf_posterior": found.chances(tree.leaves)[:, 0].tolist(),
        "best_leaves": np.flatnonzero(found.best_leaves()).tolist(),
        "leaf_flips": None,
        "notes": [note],
    }


def analysis_text(view: View, p: Noise, rule: Rule | None = None) -> str:
    found = analysis(view, p, rule)
    limit = " (the limit)" if p in (0, 1) else ""
    lines = [
        f"{counted(view.tree.size, 'node', 'nodes')}, depth {view.depth:,}, p = {float(p)}{limit}"
    ]
    for game, names, chances, best, changes in (
        ("Game I, the best branch", "branches", "branch_posterior", "best_branches", "flips"),
        ("Game II, the best leaf", "leaves", "leaf_posterior", "best_leaves", "leaf_flips"),
    ):
        lines += ["", f"{game}: {_tied([found[names][each] for each in found[best]])}"]
        lines += _listed(found[names], found[chances])
        at = (
            "not known" if found[changes] is None else ", ".join(f"{p:.9g}" for p in found[changes])
        )
        lines.append(f"  Flips at p: {at or 'none'}")
    return "\n".join(lines + [f"\n{note}" for note in found["notes"]])


def _tied(names: list[str]) -> str:
    more = f" and {len(names) - 8:,} more" if len(names) > 8 else ""
    return names[0] if len(names) == 1 else f"a tie between {', '.join(names[:8])}{more}"


def _listed(names: list[str], chances: list[float]) -> Iterator[str]:
    shown = sorted(nlargest(MOST_LISTED, range(len(names)), key=chances.__getitem__))
    width = max(len(names[each]) for each in shown)
    for each in shown:
        chance = chances[each]
        yield f"  {names[each]:<{width}}  {chance:{'.2e' if 0 < chance < 1e-4 else '.6f'}}"
    if len(names) > MOST_LISTED:
        yield f"  These are the likeliest {MOST_LISTED} of {len(names):,}; --json lists all."


def posterior_csv(view: View, p: Noise, rule: Rule | None = None) -> bytes:
    sizes = [len(view.leaf_range((child,))) for child in range(view.child_count(()))]
    found = analysis(view, p, rule)
    branches, best = np.repeat(found["branches"], sizes).tolist(), {*found["best_leaves"]}
    names, chances = found["leaves"], found["leaf_posterior"]
    usual = simplest(rule.prior) if isinstance(rule, Wins) else 1
    rows: list[tuple[object, ...]] = [("leaf", "branch", "prior", "p", "posterior", "best")]
    for leaf, node in enumerate(view.tree.leaves):
        prior = simplest(view.priors[node]) if node in view.priors else usual
        rows.append(
            (names[leaf], branches[leaf], prior, float(p), chances[leaf], int(leaf in best))
        )
    return csv_bytes(rows)
