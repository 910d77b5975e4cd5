"""One view at one noise: its posteriors, both decisions and its flips."""

from collections.abc import Iterator
from heapq import nlargest

import numpy as np

from noisyviz.formats.spreadsheet import csv_bytes
from noisyviz.model.flips.best_choices import (
    best_branches_at,
    best_leaves_at,
    branch_contest,
    leaf_contest,
)
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.noise import Noise, simplest
from noisyviz.model.trees.view import View
from noisyviz.stage.parts import Json
from noisyviz.stage.sides import branches_of, leaf_name
from noisyviz.stage.words import counted

MOST_LISTED = 32


def analysis(view: View, p: Noise) -> Json:
    """Keys are the library's functions. Flips past their limit are None, and `notes` says why."""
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


def analysis_text(view: View, p: Noise) -> str:
    found = analysis(view, p)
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


def posterior_csv(view: View, p: Noise) -> bytes:
    sizes = [len(view.leaf_range((child,))) for child in range(view.child_count(()))]
    branches, best = np.repeat(branches_of(view).names, sizes).tolist(), {*best_leaves_at(view, p)}
    chances = leaf_posterior(view, p).tolist()
    rows: list[tuple[object, ...]] = [("leaf", "branch", "prior", "p", "posterior", "best")]
    for leaf, node in enumerate(view.tree.leaves):
        name, is_best = leaf_name(view, leaf), int(leaf in best)
        prior = simplest(view.priors[node]) if node in view.priors else 1
        rows.append((name, branches[leaf], prior, float(p), chances[leaf], is_best))
    return csv_bytes(rows)
