"""A study's points as CSV."""

import csv
from io import StringIO

from noisyviz.model.studies import Point


def points_csv(points: list[Point], x_name: str, y_name: str) -> str:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(["series", x_name, y_name, "standard_error", "method"])
    for point in sorted(points, key=lambda point: point.series):
        method = "exact" if point.y.is_exact else "simulated"
        writer.writerow([point.series, point.x, point.y.value, point.y.standard_error, method])
    return text.getvalue()
