import re

import pytest
from playwright.sync_api import expect

from benchmarks.harness import ROOT, stage_slider
from tests.browser.steps import (
    CONTENT,
    button,
    expect_caption,
    expect_link,
    scrolls_sideways,
    verdict,
)

ANSWERS = [
    "80%",
    "80%",
    "0",
    "Left",
    "Leaf 4, tied with others",
    "Right",
    "Left",
    "Just below the root",
]


def test_the_lesson_on_a_phone_ends_in_a_match(visit):
    page = visit("/lesson", size="phone", ready=".drawing")

    def tap(label):
        page.wait_for_timeout(450)  # Any sooner, and it would be the second half of a double tap.
        button(page, label).tap()

    for number, answer in enumerate(ANSWERS, start=1):
        expect(page.get_by_text(f"Step {number} of 8")).to_be_visible()
        expect(page.locator(".stage .alone")).to_be_visible()
        tap(answer)
        expect(page.get_by_text("Now try it")).to_contain_text(f"Yes: {answer}")
        expect(verdict(page)).to_contain_text("%")
        page.locator(".stage input").press("End")
        tap("Explain")
        expect_link(page, step=str(number), explained="1")
        assert not scrolls_sideways(page)
        tap("Next step" if number < 8 else "Now play the computer")
    expect_caption(page, "Round 1 of 10")


def test_a_step_has_its_own_link_and_a_wrong_guess_is_corrected(visit):
    page = visit("/lesson?step=7")
    button(page, "Right").click()
    expect(page.get_by_text("Now try it")).to_contain_text("You said “Right”. The answer is Left")
    expect(stage_slider(page)).to_have_value("0.1")


TEACHING = [
    (link[1], re.findall(r"\*\*(.+?)\*\*", line))
    for line in (ROOT / "docs/teaching.md").read_text("utf-8").splitlines()
    if (link := re.search(r"\]\(http://localhost:8501(/.*?)\)", line))
]


@pytest.mark.parametrize(("link", "shown"), TEACHING, ids=[link[:40] for link, _ in TEACHING])
def test_each_teaching_link_shows_what_the_notes_say(visit, link, shown):
    page = visit(link, ready=".stage, .js-plotly-plot")
    assert shown
    for text in shown:
        expect(page.locator(CONTENT)).to_contain_text(text)
    expect(page.get_by_role("alert")).to_have_count(0)
