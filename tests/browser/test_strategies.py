import csv

import pytest
from playwright.sync_api import expect

from tests.browser.steps import scrolls_sideways


def test_every_question_has_its_chart_and_its_numbers(visit):
    page = visit("/strategies?levels=3&games=5000", size="phone", ready=".js-plotly-plot")
    expect(page.get_by_test_id("stPlotlyChart")).to_have_count(8, timeout=60_000)
    expect(page.get_by_role("button", name="CSV")).to_have_count(8)
    assert all(title.endswith("?") for title in page.get_by_role("heading").all_inner_texts())
    assert not scrolls_sideways(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").first.click()
    rows = csv.DictReader(download.value.path().read_text().splitlines())
    (row,) = (row for row in rows if (row["series"], row["p"]) == ("Bayes", "0.25"))
    assert (float(row["win_rate"]), row["method"]) == (pytest.approx(0.85912845), "exact")
