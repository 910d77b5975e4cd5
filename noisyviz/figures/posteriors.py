"""A view's posteriors: of its branches against p, of its leaves, and of p itself."""

from html import escape

import numpy as np
import plotly.graph_objects as go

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
DASHES = ("solid", "dash", "dot", "dashdot", "longdash")


def branch_chart(view: AnyView, dark: bool = False) -> go.Figure:
    """Each branch's posterior against the assumed noise, with a line at each flip."""
    view = view if checked_view(view).is_plain else PAGE.checked(view.explicit())
    contest, sides, noises = branch_contest(view), branches_of(view), np.linspace(0, 0.5, 251)
    table = posterior_table(contest.groups, combined(contest.groups), noises)
    figure = _figure("Assumed noise p", "Chance of the prize").update_yaxes(tickformat=".0%")
    for place, (name, colour) in enumerate(zip(sides.names, sides.colours, strict=True)):
        line = {"color": named_colour(colour).on(dark), "dash": DASHES[place % len(DASHES)]}
        figure.add_scatter(x=noises, y=table[place], name=_as_text(name), line=line)
    if decisions := contest.decisions:
        for tie in decisions.ties:
            text = f"{tie.kind} {edge_texts(decisions)[tie.p]}"
            figure.add_vline(tie.p, line={"dash": "dash", "width": 1}, annotation_text=text)
    return figure


def leaf_chart(view: AnyView, p: Noise, dark: bool = False) -> go.Figure:
    """A bar for each leaf, from left to right. Of a large tree, the likeliest 64."""
    view, sides = checked_view(view).explicit(), branches_of(view)
    chances = leaf_posterior(view, p)
    shown = np.sort(np.argsort(-chances, kind="stable")[:MOST_BARS]).tolist()
    branches = [view.tree.path(view.tree.leaves[leaf])[:1] for leaf in shown]
    some = f"The likeliest {MOST_BARS} of {len(chances):,} leaves" * (len(chances) > MOST_BARS)
    figure = _figure(some, f"Chance of the prize at p = {simplest(exact_noise(p))}").update_yaxes(
        tickformat=".3~%"
    )
    return figure.update_xaxes(type="category").add_bar(
        x=[_as_text(leaf_name(view, leaf)) for leaf in shown],
        y=chances[shown],
        marker_color=[named_colour(sides.colour(branch)).on(dark) for branch in branches],
    )


def noise_chart(view: AnyView, p: Noise | None = None, dark: bool = False) -> go.Figure:
    """What the view says about the noise, its 95% interval, and an assumed noise if given."""
    found, ink = noise_posterior(view), PALETTE["ink"].on(dark)
    figure = _figure("Noise p", "Posterior density").update_layout(showlegend=False, height=280)
    figure.add_scatter(x=found.p, y=found.density, name="", line_color=ink)
    figure.add_vrect(*found.interval, fillcolor=ink, opacity=0.12, line_width=0)
    if p is not None:
        p = float(exact_noise(p))
        line = {"dash": "dash", "width": 1, "color": ink}
        side = "top left" if p > 0.25 else "top right"
        figure.add_vline(p, line=line, annotation_text="assumed", annotation_position=side)
    return figure.update_xaxes(range=[0, 0.5]).update_yaxes(rangemode="tozero")


def _figure(x_title: str, y_title: str) -> go.Figure:
    layout = {
        "xaxis": {"title": x_title},
        "yaxis": {"title": y_title},
        "margin": {"l": 10, "r": 10, "t": 30, "b": 10},
        "font_size": 14,
        "dragmode": False,
    }
    return go.Figure(layout=layout)


def _as_text(name: str) -> str:
    """Plotly reads tags in its labels, and TeX between dollar signs."""
    return escape(name, quote=False).replace("$", "&#36;")
