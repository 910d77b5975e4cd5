import csv
import re

import pytest
from playwright.sync_api import expect

from benchmarks.harness import settle
from tests.browser.steps import CHART, scrolls_sideways


def test_every_question_has_its_chart_and_its_numbers(visit):
    page = visit("/strategies?depth=3&games=5000", size="phone", ready=CHART)
    for name, title, charts in [
        ("Looking further", "Does looking further help?", 1),
        ("Small mistakes", "what does B2 lose to B1?", 2),
        ("Honesty", "Is the posterior honest?", 1),
        ("Deep trees", "still be solved?", 2),
        ("Who wins", "Who wins how often?", 2),
    ]:
        page.get_by_text(name, exact=True).click()
        expect(page.get_by_role("heading")).to_contain_text(title)
        settle(page)
        expect(page.locator(CHART)).to_have_count(charts)
        expect(page.get_by_role("button", name="CSV")).to_have_count(charts)
        plots = page.locator(".nsewdrag")
        expect(plots).to_have_count(charts)
        assert all(
            min(plot.bounding_box()[side] for side in ("width", "height")) > 140
            for plot in plots.all()
        )
        assert not scrolls_sideways(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").first.click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    (row,) = (row for row in rows if (row["series"], row["p"]) == ("Bayes", "0.25"))
    assert (float(row["win_rate"]), row["method"]) == (pytest.approx(0.85912845), "exact")


def test_the_keyboard_hides_and_shows_a_line(visit):
    page = visit("/strategies?question=Looking+further&games=5000", ready=CHART)
    settle(page)
    lines, toggle = page.locator(".scatterlayer .trace"), page.get_by_label("Hide or show Bayes")
    count = lines.count()
    toggle.first.focus()
    for key, shown in ("Enter", count - 1), (" ", count):
        page.keyboard.press(key)
        expect(lines).to_have_count(shown)
        expect(toggle.first).to_be_focused()


def test_a_chart_is_sketched_until_plotly_has_come(visit):
    held = []

    def hold_plotly(page):
        page.route(re.compile("/plotly[^/]*js", re.IGNORECASE), lambda route: held.append(route))

    page = visit("/strategies", ready=".sketch:visible", before=hold_plotly)
    expect(page.locator(".sketch").first).to_contain_text("Bayes")
    expect(page.locator(CHART)).to_have_count(0)
    while not held:
        page.wait_for_timeout(20)
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator(CHART)).to_have_count(2)
    expect(page.locator(".sketch:visible")).to_have_count(0)
