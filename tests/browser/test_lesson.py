import re

import pytest
from playwright.sync_api import expect

from benchmarks.harness import ROOT, stage_slider
from tests.browser.steps import (
    CONTENT,
    button,
    expect_link,
    node,
    scrolls_sideways,
    verdict,
)

# By step. The others ask nothing.
ANSWERS = {
    2: "80%",
    3: "80%",
    5: "0",
    6: "2%",
    8: "Left",
    9: "5",
    10: "Right",
    11: "Left",
    12: "Near",
}
STEPS = 13


def test_every_task_of_start_here_is_done_by_touch_and_it_ends_in_a_match(visit):
    page = visit("/", size="phone")

    def tap(target):
        page.wait_for_timeout(350)  # Any sooner, and it would be the second half of a double tap.
        (button(page, target) if isinstance(target, str) else target).tap()

    def expect_words(words):
        expect(page.locator(CONTENT)).to_contain_text(words)

    tasks = {
        1: [("Send a 1", "Struck! 1 became 0"), ("Send a 0", "1 of 2")],
        3: [("Copy 3: 0", "You have changed the picture")],
        7: [
            (node(page, (1, 0, 1)), "Its path lights up"),
            ("Let the noise strike", "3 labels are struck"),
            ("Hide the truth", "all that a player sees"),
        ],
        8: [(node(page, (1,)), "You have changed the picture")],
        9: [(page.locator(".pointer").nth(4), "Leaf 5: 3 ones on its path")],
        12: [("Deal more", "You have changed the picture")],
    }
    tap("Start here")
    for number in range(1, STEPS + 1):
        expect_words(f"Step {number} of {STEPS}")
        if answer := ANSWERS.get(number):
            expect(page.locator(".stage .alone")).to_be_visible()
            tap(answer)
            expect_words(f"Yes: {'Leaf ' * (number == 9)}{answer}")
        if number == 9:
            expect(page.locator(".verdict")).to_contain_text("Which leaf hides the prize?2 leaves")
        for target, words in tasks.get(number, ()):
            tap(target)
            expect_words(words)
        if number == 7:  # The way on stands out only when the picture has no more to show.
            expect(button(page, "Next step")).not_to_have_attribute("kind", "primary")
            button(page, "Done").press("Enter")
            expect(button(page, "Next step")).to_be_focused(timeout=30_000)
        if answer:
            tap("Explain")
            expect_link(page, step=str(number), explained="1")
        assert not scrolls_sideways(page)
        tap("Next step" if number < STEPS else "Now play the computer")
    expect(verdict(page)).to_contain_text("Which side")


def test_a_step_has_its_own_link_and_the_front_of_the_story_leads_back_to_it(visit, address):
    page = visit("/lesson?step=11")
    button(page, "Right").click()
    expect(page.get_by_text("Now try it")).to_contain_text("You said “Right”. The answer is Left")
    expect(stage_slider(page)).to_have_value("0.1")
    page.goto(f"{address}/lesson")
    button(page, "Go on from step 11").click()
    expect_link(page, step="11")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_errors_land_one_by_one_unless_motion_is_unwelcome_and_a_key_skips(visit, motion, moves):
    page = visit("/?depth=4&noise=0.3&seed=7&replay=2")
    page.emulate_media(reduced_motion=motion)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.made = [];
        SVGElement.prototype.animate = function (...given) {
            made.push(animate.apply(this, given));
            made.at(-1).pause();
            return made.at(-1);
        };
    }""")
    button(page, "Let the noise strike").click()
    expect(verdict(page)).to_contain_text("struck")
    delays = page.evaluate("made.map((each) => each.effect.getTiming().delay)")
    assert (len({*delays}) > 3) == moves
    expect(page.locator(".unstruck").last).to_have_css("opacity", str(int(moves)))
    page.keyboard.press("Shift")
    expect(page.locator(".wrong").last).to_have_css("opacity", "1")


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
