"""Model values in, Plotly figures out. Each function takes `dark` last, for a dark background."""

from noisyviz.figures.posteriors import branch_chart, leaf_chart, noise_chart
from noisyviz.figures.q import q_chart
from noisyviz.figures.rates import confidence_chart as confidence_chart
from noisyviz.figures.rates import rates_chart
from noisyviz.formats.points import Axes, Point

__all__ = ["Axes", "Point", "branch_chart", "leaf_chart", "noise_chart", "q_chart", "rates_chart"]
