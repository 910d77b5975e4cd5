from playwright.sync_api import expect

from benchmarks.harness import go_to, point_in, stage_slider
from tests.browser.steps import button, expect_link, node, scrolls_sideways, verdict


def test_a_maxtree_is_labelled_and_won(visit):
    page = visit("/algorithms", size="phone")
    node(page, (0, 1, 0)).tap()
    expect(page.locator(".node").first).to_have_text("?")
    button(page, "End").tap()
    expect(verdict(page)).to_contain_text("A prize!")
    expect(page.locator(".node.label-1")).to_have_count(4)
    assert not scrolls_sideways(page)


def test_stepping_forward_and_back_through_explores_tree(visit):
    page = visit("/?view=0/10/1000&p=0.25")
    go_to(page, "Algorithms")
    page.get_by_text("(A1)").click()
    expect_link(page, show="a1", view="0/10/1000")
    button(page, "Next").click(click_count=5)
    page.keyboard.press("ArrowLeft")
    expect(verdict(page)).to_contain_text("Φ = (9 + 1) × c = 90.")
    expect(page.locator(".tag")).to_have_text(["90", "9", "1"])
    expect(page.locator("[aria-current=step]")).to_have_text("1. Compute Φ on the left.")
    expect_link(page, step="4")


def test_b1_and_b2_part_ways_while_the_slider_is_held(visit):
    page = visit("/algorithms?show=lemmas")
    expect(page.get_by_role("region", name="Underflow")).to_contain_text("0/0")
    page.get_by_text("B1 against B2").click()
    pins = page.locator(".pin:visible")
    expect(pins).to_have_text(["B1", "B2"])
    assert point_in(pins.first)[0] == point_in(pins.last)[0]
    page.mouse.move(*point_in(stage_slider(page), 0.85))
    page.mouse.down()
    expect(verdict(page)).to_contain_text("Right")
    assert point_in(pins.last)[0] > point_in(node(page, ()))[0] > point_in(pins.first)[0]


def test_the_keys_work_after_choosing_and_the_tree_follows_to_explore_and_back(visit):
    page = visit("/algorithms?view=1/01/0011")
    page.get_by_text("(A2)").click()
    expect(page.locator(".stage")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect_link(page, show="a2", step="1")
    go_to(page, "Explore")
    expect_link(page, view="1/01/0011", step=None)
    go_to(page, "Algorithms")
    expect_link(page, view="1/01/0011", step="1")
