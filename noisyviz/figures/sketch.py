"""A still of a chart of rates, to show until plotly.js has arrived.

Places are percentages of the plot and sizes are pixels, so it stretches without distorting.
"""

from html import escape
from math import log10

from noisyviz.figures.theme import FONT, Spec
from noisyviz.stage.palette import NAMED, css_variables

VARIABLES = {shade: f"var(--{name})" for name, colour in NAMED.items() for shade in colour}
# Plotly's own dashes, and its marks at a size of 8.
DASHES = {"dot": "3", "dash": "9", "dashdot": "9 3 3 3", "longdash": "15"}
MARKS = {
    "circle": "M4 0A4 4 0 1 1-4 0 4 4 0 1 1 4 0Z",
    "square": "M4 4H-4V-4H4Z",
    "diamond": "M5 0 0 5-5 0 0-5Z",
    "triangle-up": "M-4.6 2H4.6L0-4Z",
    "triangle-down": "M-4.6-2H4.6L0 4Z",
    "pentagon": "M3.8-1.2 2.4 3.2H-2.4L-3.8-1.2 0-4Z",
}
STYLE = f"""<style>{css_variables(".sketch")}
.sketch {{ display: flex; flex-direction: column; box-sizing: border-box; background: var(--paper);
  padding: 16px 10px 52px 69px; font: 14px/1.5 {FONT}; color: var(--ink); }}
.sketch > div {{ display: flex; flex-wrap: wrap; column-gap: 6px; margin-bottom: 10px; }}
.sketch span {{ font-size: 13px; }}
.sketch > svg {{ flex: 1; width: 100%; min-height: 0; fill: var(--muted); text-anchor: middle; }}
.sketch svg {{ overflow: visible; }}
.sketch :is(line, path, polyline) {{ vector-effect: non-scaling-stroke; }}
</style>"""


def sketch(chart: Spec) -> str:
    """HTML for either theme. A chart whose ticks are left to Plotly only has its space kept."""
    layout = chart["layout"]
    x, y, height = layout["xaxis"], layout["yaxis"], f'style="height: {layout["height"]}px"'
    if "tickvals" not in x:
        return f'<div class="sketch" {height}></div>'
    x_title, y_title = escape(x["title"]["text"]), escape(y["title"]["text"])
    parts = [
        f'<text x="50%" y="100%" dy="41">{x_title}</text>',
        f'<svg y="50%"><text y="-52" transform="rotate(-90)">{y_title}</text></svg>',
    ]
    for tick, text in zip(x["tickvals"], x["ticktext"], strict=True):
        parts.append(f'<text x="{_share(x, tick):.1f}%" y="100%" dy="16">{escape(text)}</text>')
    for tick, text in zip(y["tickvals"], y["ticktext"], strict=True):
        down = f"{100 - _share(y, tick):.1f}%"
        parts.append(f'<line x2="100%" y1="{down}" y2="{down}" stroke="var(--rule)"/>')
        parts.append(f'<text x="-5" y="{down}" dy="5" text-anchor="end">{escape(text)}</text>')
    for trace in chart["data"]:
        points = zip(trace["x"], trace["y"], strict=True)
        places = [(_share(x, across), 100 - _share(y, up)) for across, up in points]
        parts.append(_curve(trace, places, places))
    legend = "".join(_key(trace) for trace in chart["data"] if trace.get("showlegend", True))
    return (
        f'{STYLE}<div class="sketch" {height} role="img" aria-label="{y_title} against {x_title}">'
        f"<div>{legend * layout['showlegend']}</div><svg>{''.join(parts)}</svg></div>"
    )


def _share(axis: Spec, value: float) -> float:
    low, high = map(float, axis["range"])
    return 100 * ((log10(value or 5e-324) if axis["type"] == "log" else value) - low) / (high - low)


def _key(trace: Spec) -> str:
    sample = _curve(trace, line=[(15, 60), (85, 60)], marks=[(50, 60)])
    return f'<span><svg width="40" height="12">{sample}</svg>{escape(trace["name"])}</span>'


def _curve(trace: Spec, line: list[tuple[float, float]], marks: list[tuple[float, float]]) -> str:
    look, marker = trace["line"], trace.get("marker", {"symbol": []})
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in line if "lines" in trace["mode"])
    dots = "".join(
        f'<svg x="{x:.1f}%" y="{y:.1f}%" {"fill" if "-open" in symbol else "stroke"}="none">'
        f'<path d="{MARKS[symbol.removesuffix("-open")]}" transform="scale({marker["size"] / 8})"/>'
        "</svg>"
        for (x, y), symbol in zip(marks, marker["symbol"], strict=False)
    )
    return (
        f'<g stroke="{VARIABLES[look["color"]]}" fill="{VARIABLES[look["color"]]}">'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="{corners}" '
        f'fill="none" stroke-width="{look["width"]}" '
        f'stroke-dasharray="{DASHES.get(look["dash"], "none")}"/></svg>{dots}</g>'
    )
