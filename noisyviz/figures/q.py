"""q_T against c, with its real roots."""

from fractions import Fraction

import numpy as np
import plotly.graph_objects as go
from flint import fmpz_poly

from noisyviz.model.flips.decision_map import decision_map
from noisyviz.model.flips.roots import real_roots
from noisyviz.model.noise import Noise, exact_noise, noise_of
from noisyviz.model.paper.q_polynomial import q_polynomial, value_at
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.palette import PALETTE, named_colour
from noisyviz.stage.steps import step_at
from noisyviz.stage.words import decision_name


def q_chart(view: AnyView, p: Noise, dark: bool = False) -> go.Figure:
    """It opens on the roots that matter, c ≥ 1, and holds more to zoom out to."""
    q, p = fmpz_poly(list(q_polynomial(view))), float(exact_noise(p))
    bound = Fraction(2 + max(map(abs, q_polynomial(view)), default=0))  # Cauchy's
    roots = [float(root.low) for root in real_roots([q], -bound, bound)]
    last = max([1.0, *roots])
    now = step_at(p).c
    far = max(4 * last, 10)
    ink = PALETTE["ink"].on(dark)

    # Sample each stretch between roots alike, so that a narrow dip is as smooth as a wide one.
    shown_to = 1.35 * last if last > 1 else 3
    breaks = sorted({min([0.0, *roots]) - 1, 0.0, *roots, shown_to, far})
    cs = np.unique(np.linspace(breaks[:-1], breaks[1:], 200))
    values = np.array([float(value_at(q, Fraction(c))) for c in cs])
    dips = values[(cs >= 1) & (cs <= (last if last > 1 else 2))]
    reach = 1.6 * float(np.abs(dips).max()) or 1

    slopes = [value_at(q.derivative(), Fraction(c)) for c in roots]

    figure = go.Figure()
    figure.add_scatter(x=cs, y=values, name="q<sub>T</sub>", mode="lines", line_color=ink)
    figure.add_scatter(
        x=roots,
        y=[0] * len(roots),
        name="roots",
        mode="markers+text",
        text=[f"c = {c:.4g}<br>p = {noise_of(c):.3g}" if c >= 1 else "" for c in roots],
        textposition=[f"top {'left' if slope > 0 else 'right'}" for slope in slopes],
        hovertext=[f"c = {c:.9g}" + (f", p = {noise_of(c):.9g}" if c > 0 else "") for c in roots],
        hoverinfo="text",
        marker={"size": 11, "color": PALETTE["paper"].on(dark), "line": {"width": 2, "color": ink}},
    )
    if now and now <= shown_to and abs(value_at(q, now)) <= reach:
        figure.add_scatter(
            x=[float(now)],
            y=[float(value_at(q, now))],
            name=f"assumed noise {p:.4g}",
            mode="markers",
            marker={"size": 11, "color": ink, "symbol": "diamond"},
        )
    for band in decision_map(view).bands:
        name = decision_name(band.best)
        start, end = (float(step_at(edge).c or far) for edge in (band.end, band.start))
        colour = named_colour(name).on(dark)
        figure.add_vrect(start, end, fillcolor=colour, opacity=0.16, line_width=0, layer="below")
        middle = (start + min(end, shown_to)) / 2
        figure.add_annotation(
            x=middle,
            y=0.03 if name == "Left" else 0.97,
            yref="paper",
            text=f"<b>{name}</b>",
            font_color=colour,
            showarrow=False,
        )
    figure.add_annotation(x=0.5, y=0.03, yref="paper", text="p > ½", showarrow=False)
    return figure.update_layout(
        xaxis={"title": "c (1 is p = ½; noise falls as c grows)", "range": [0.2, shown_to]},
        yaxis={"title": "q<sub>T</sub>(c)", "range": [-reach, reach], "zerolinecolor": ink},
        legend={"orientation": "h", "y": -0.25},
        margin={"l": 10, "r": 10, "t": 30, "b": 10},
        font_size=15,
    )
