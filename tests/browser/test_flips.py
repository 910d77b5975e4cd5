from playwright.sync_api import expect

from benchmarks.harness import stage_slider
from tests.browser.steps import button, expect_caption, expect_link, node, scrolls_sideways, verdict


def test_twenty_flips_are_decided_exactly_and_their_size_is_told(visit):
    page = visit("/flips?flips=20&p=0.19", size="phone")
    expect_caption(
        page, "20 flips, at depth 73. In its flattest band P(Left) gets only about 3.1×10⁻¹⁷"
    )
    expect(verdict(page)).to_have_text("Right just over 50%")
    expect(page.locator(".title").first).to_contain_text("½ − ")
    for key in "ArrowRight", "Shift+ArrowRight":
        stage_slider(page).press(key)
    expect(verdict(page)).to_have_text("Left just over 50%")
    button(page, "Zoom to the tallest spine").click()
    expect(page.locator(".node.label-1")).to_have_count(4)
    page.get_by_text("Show the construction").click()
    expect(page.get_by_text("5. The embedding")).to_be_visible()
    assert page.locator(".katex-error").count() == 0
    assert not scrolls_sideways(page)


def test_asking_for_places_mending_a_mistake_and_opening_the_result(visit):
    page = visit("/flips")
    page.get_by_text("Where", exact=True).click()
    box = page.get_by_role("textbox")
    box.fill("1/3, 0.7")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("strictly between 0 and 1/2, so not at 0.7")
    expect(box).to_have_value("1/3, 0.7")
    box.fill("1/3, 0.25")
    box.press("Enter")
    expect_link(page, at="1/3, 0.25")
    page.reload()
    page.get_by_role("button", name="Open in Explore").click()
    expect_caption(page, "the tree from the last page")
    expect(page.locator(".mark")).to_have_text(["flip 0.250", "flip 0.333"])


def test_a_puzzle_is_checked_live(visit):
    page = visit("/flips", "phone")
    page.get_by_text("Puzzles").click()
    for path in (1,), (0, 1), (0, 1, 1):
        expect_caption(page, "Not yet")
        node(page, path).click()
    expect(page.get_by_text("This tree flips at p = 0.414")).to_be_in_viewport()
    expect_link(page, puzzle="once", view="0/01/0100/00010000")
