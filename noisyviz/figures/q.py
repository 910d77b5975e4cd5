"""q_T against c, with its real roots."""

from fractions import Fraction

import numpy as np

from noisyviz.figures.theme import Spec, axis, themed, upright
from noisyviz.model.flips.decision_map import decision_map
from noisyviz.model.flips.roots import real_roots
from noisyviz.model.noise import Noise, exact_noise, noise_of
from noisyviz.model.paper.q_polynomial import q_polynomial, value_at
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.palette import PALETTE, named_colour
from noisyviz.stage.steps import step_at
from noisyviz.stage.words import decision_name


def q_chart(view: AnyView, p: Noise, dark: bool = False) -> Spec:
    """It opens on the roots that matter, c ≥ 1, and holds more to zoom out to."""
    from flint import fmpz_poly  # A large download in a browser, which most charts do without.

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

    curve = {"x": cs.tolist(), "y": values.tolist(), "mode": "lines", "line": {"color": ink}}
    data = [{"type": "scatter", "name": "q<sub>T</sub>", **curve}, _root_marks(roots, slopes, dark)]
    if now and now <= shown_to and abs(value_at(q, now)) <= reach:
        data.append(
            {
                "type": "scatter",
                "name": f"assumed noise {p:.4g}",
                "x": [float(now)],
                "y": [float(value_at(q, now))],
                "mode": "markers",
                "marker": {"size": 11, "color": ink, "symbol": "diamond"},
            }
        )
    shades, labels = [], [_label("p > ½", 0.5, ink)]
    for band in decision_map(view).bands:
        name = decision_name(band.best)
        start, end = (float(step_at(edge).c or far) for edge in (band.end, band.start))
        colour = named_colour(name).on(dark)
        look = {"fillcolor": colour, "opacity": 0.16, "line": {"width": 0}, "layer": "below"}
        shades.append(upright("rect", start, end, **look))
        middle = (start + min(end, shown_to)) / 2
        labels.append(_label(f"<b>{name}</b>", middle, colour, is_low=name == "Left"))
    layout = {
        "xaxis": axis("c (1 is p = ½; noise falls as c grows)", range=[0.2, shown_to]),
        "yaxis": axis("q<sub>T</sub>(c)", range=[-reach, reach], zerolinecolor=ink),
        "shapes": shades,
        "annotations": labels,
        # The buttons for zooming stand above the plot.
        "legend": {"y": 0, "yref": "container"},
        "margin": {"t": 30},
        "height": 450,
        "dragmode": "zoom",
    }
    return themed(data, layout, dark)


def _root_marks(roots: list[float], slopes: list[Fraction], dark: bool) -> Spec:
    ring = {"width": 2, "color": PALETTE["ink"].on(dark)}
    return {
        "type": "scatter",
        "name": "roots",
        "x": roots,
        "y": [0] * len(roots),
        "mode": "markers+text",
        "text": [f"c = {c:.4g}<br>p = {noise_of(c):.3g}" if c >= 1 else "" for c in roots],
        "textposition": [f"top {'left' if slope > 0 else 'right'}" for slope in slopes],
        "hovertext": [
            f"c = {c:.9g}" + (f", p = {noise_of(c):.9g}" if c > 0 else "") for c in roots
        ],
        "hoverinfo": "text",
        "marker": {"size": 11, "color": PALETTE["paper"].on(dark), "line": ring},
    }


def _label(text: str, c: float, colour: str, is_low: bool = True) -> Spec:
    height = 0.03 if is_low else 0.97
    return {"text": text, "x": c, "y": height, "yref": "paper", "font": {"color": colour}}
