"""The look that every chart shares. It travels inside each one, so no host has to know it."""

from typing import Any, TypeAlias

from noisyviz.stage.palette import PALETTE

# Exactly what plotly.js takes, for a chart or a part of one, and nothing that JSON cannot hold.
Spec: TypeAlias = dict[str, Any]

FONT = '"Source Sans", Calibri, Arial, sans-serif'
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "dot")


def themed(data: list[Spec], layout: Spec, dark: bool) -> Spec:
    # Dragging would trap a finger that means to scroll the page.
    usual = {"template": _template(dark), "height": 380, "dragmode": False}
    return {"data": data, "layout": usual | layout}


def axis(title: str, **settings: object) -> Spec:
    return {"title": {"text": title}, **settings}


def upright(kind: str, start: float, end: float, **settings: object) -> Spec:
    """A "line" or a "rect" of the plot's whole height."""
    return {"type": kind, "x0": start, "x1": end, "yref": "paper", "y0": 0, "y1": 1, **settings}


def _template(dark: bool) -> Spec:
    ink, muted, rule, paper = (PALETTE[name].on(dark) for name in ("ink", "muted", "rule", "paper"))
    each_axis = {
        "automargin": True,
        "color": muted,
        "gridcolor": rule,
        "zerolinecolor": rule,
        "title": {"font": {"size": 14}, "standoff": 12},
    }
    font = {"family": FONT, "size": 14, "color": ink}
    # Any larger, and a phone has room for only one name in a row.
    legend = {"font": {"size": 13}, "orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"}
    layout = {
        "font": font,
        "paper_bgcolor": paper,
        "plot_bgcolor": paper,
        "margin": {"l": 10, "r": 10, "t": 24, "b": 10},
        "xaxis": each_axis | {"showgrid": False, "zeroline": False},
        "yaxis": each_axis | {"ticklabelstandoff": 4},
        "legend": legend,
        "hoverlabel": {"bgcolor": paper, "bordercolor": muted, "font": font, "namelength": -1},
        "modebar": {"bgcolor": paper, "color": muted, "activecolor": ink},
        "annotationdefaults": {"showarrow": False},
        "shapedefaults": {"line": {"color": muted, "dash": "dash", "width": 1}},
    }
    return {"layout": layout}
