"""Model values in, charts out. Each function takes `dark` last, for a dark background.

The modules build plain dicts, which is all that a page needs. Only the library's users get
Plotly's own figures, because Plotly is large and slow to import.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import signature
from typing import TYPE_CHECKING, ParamSpec

from noisyviz.figures import posteriors, q, rates
from noisyviz.figures.theme import Spec
from noisyviz.formats.points import Axes, Point

if TYPE_CHECKING:
    import plotly.graph_objects as go

__all__ = ["Axes", "Point", "branch_chart", "leaf_chart", "noise_chart", "q_chart", "rates_chart"]

Arguments = ParamSpec("Arguments")

_CHARTS: dict[str, Callable[..., Spec]] = {
    "confidence_chart": rates.confidence_chart,
    "branch_chart": posteriors.branch_chart,
    "leaf_chart": posteriors.leaf_chart,
    "noise_chart": posteriors.noise_chart,
    "q_chart": q.q_chart,
    "rates_chart": rates.rates_chart,
}


def spec(name: str, arguments: Sequence[object], dark: bool) -> Spec:
    """A page's `Chart` block, as plotly.js takes it."""
    return _CHARTS[name](*arguments, dark=dark)


def config(is_zoomable: bool) -> Spec:
    """What plotly.js takes beside a spec. Left alone, it offers to send the chart to its makers."""
    unwanted = dict.fromkeys(["displaylogo", "showSendToCloud", "showTips"], False)
    return unwanted | {
        "displayModeBar": is_zoomable,
        "modeBarButtonsToRemove": ["lasso2d", "select2d"],
    }


def _as_figure(chart: Callable[Arguments, Spec]) -> Callable[Arguments, "go.Figure"]:
    @wraps(chart, assigned=("__name__", "__qualname__", "__doc__"))
    def figure(*arguments: Arguments.args, **named: Arguments.kwargs) -> "go.Figure":
        import plotly.graph_objects as go

        return go.Figure(chart(*arguments, **named))

    # Otherwise help() would promise a dict.
    vars(figure)["__signature__"] = signature(chart).replace(return_annotation="go.Figure")
    return figure


branch_chart = _as_figure(posteriors.branch_chart)
leaf_chart = _as_figure(posteriors.leaf_chart)
noise_chart = _as_figure(posteriors.noise_chart)
q_chart = _as_figure(q.q_chart)
rates_chart = _as_figure(rates.rates_chart)
