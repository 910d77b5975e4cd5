"""A view's posteriors: of its branches against p, of its leaves, and of p itself."""

from html import escape

import numpy as np

from noisyviz.figures.theme import DASHES, Spec, axis, themed, upright
from noisyviz.formats.limits import PAGE
from noisyviz.model.flips.best_choices import branch_contest
from noisyviz.model.inference.noise_posterior import noise_posterior
from noisyviz.model.inference.posterior import leaf_posterior, posterior_table
from noisyviz.model.noise import Noise, exact_noise, simplest
from noisyviz.model.trees.view import AnyView, checked_view
from noisyviz.model.trees.weights import combined
from noisyviz.stage.palette import PALETTE, named_colour
from noisyviz.stage.sides import branches_of, leaf_name
from noisyviz.stage.words import edge_texts

MOST_BARS = 64


def branch_chart(view: AnyView, dark: bool = False) -> Spec:
    """Each branch's posterior against the assumed noise, with a line at each flip."""
    view = view if checked_view(view).is_plain else PAGE.checked(view.explicit())
    contest, sides, noises = branch_contest(view), branches_of(view), np.linspace(0, 0.5, 251)
    table = posterior_table(contest.groups, combined(contest.groups), noises)
    curves = [
        {
            "type": "scatter",
            "name": _as_text(name),
            "x": noises.tolist(),
            "y": table[place].tolist(),
            "line": {"color": named_colour(colour).on(dark), "dash": DASHES[place % len(DASHES)]},
        }
        for place, (name, colour) in enumerate(zip(sides.names, sides.colours, strict=True))
    ]
    marks = {}
    if decisions := contest.decisions:
        marks = {tie.p: f"{tie.kind} {edge_texts(decisions)[tie.p]}" for tie in decisions.ties}
    layout = {
        "xaxis": axis("Assumed noise p"),
        "yaxis": axis("Chance of the prize", tickformat=".0%"),
        "shapes": [upright("line", p, p) for p in marks],
        "annotations": [_beside_line(p, text) for p, text in marks.items()],
    }
    return themed(curves, layout, dark)


def leaf_chart(view: AnyView, p: Noise, dark: bool = False) -> Spec:
    """A bar for each leaf, from left to right. Of a large tree, the likeliest 64."""
    view, sides = checked_view(view).explicit(), branches_of(view)
    chances = leaf_posterior(view, p)
    shown = np.sort(np.argsort(-chances, kind="stable")[:MOST_BARS]).tolist()
    branches = [view.tree.path(view.tree.leaves[leaf])[:1] for leaf in shown]
    some = f"The likeliest {MOST_BARS} of {len(chances):,} leaves" * (len(chances) > MOST_BARS)
    bars = {
        "type": "bar",
        "x": [_as_text(leaf_name(view, leaf)) for leaf in shown],
        "y": chances[shown].tolist(),
        "marker": {"color": [named_colour(sides.colour(branch)).on(dark) for branch in branches]},
    }
    layout = {
        "xaxis": axis(some, type="category"),
        "yaxis": axis(f"Chance of the prize at p = {simplest(exact_noise(p))}", tickformat=".3~%"),
    }
    return themed([bars], layout, dark)


def noise_chart(view: AnyView, p: Noise | None = None, dark: bool = False) -> Spec:
    """What the view says about the noise, its 95% interval, and an assumed noise if given."""
    found, ink = noise_posterior(view), PALETTE["ink"].on(dark)
    curve = {
        "type": "scatter",
        "name": "",
        "x": found.p.tolist(),
        "y": found.density.tolist(),
        "line": {"color": ink},
    }
    low, high = map(float, found.interval)
    layout: Spec = {
        "xaxis": axis("Noise p", range=[0, 0.5]),
        "yaxis": axis("Posterior density", rangemode="tozero"),
        "shapes": [upright("rect", low, high, fillcolor=ink, opacity=0.12, line={"width": 0})],
        "height": 280,
    }
    if p is not None:
        p = float(exact_noise(p))
        layout["shapes"].append(upright("line", p, p))
        layout["annotations"] = [
            {"text": "assumed", "x": p, "y": 1, "yref": "paper", "yanchor": "bottom"}
        ]
    return themed([curve], layout, dark)


def _beside_line(p: float, text: str) -> Spec:
    side = "right" if p > 0.25 else "left"
    return {"text": text, "x": p, "xanchor": side, "y": 1, "yref": "paper", "yanchor": "top"}


def _as_text(name: str) -> str:
    """Plotly reads tags in its labels, and TeX between dollar signs."""
    return escape(name, quote=False).replace("$", "&#36;")
