from xml.etree import ElementTree

from playwright.sync_api import expect

from benchmarks.harness import menu, point_in, settle, stage_slider
from tests.browser.steps import button, choose, expect_link, node, saved, scrolls_sideways, verdict


def test_a_guess_a_second_test_and_a_drag_by_touch(visit):
    page = visit("/bayes", size="phone", ready=".bayes")
    expect(page.locator(".bayes")).not_to_contain_text("1.94")
    button(page, "Over 90%").tap()
    expect(page.locator(".tale")).to_contain_text("You guessed over 90%: it is 1.94%")
    expect(page.locator(".bayes")).to_contain_text("11/566")
    page.mouse.move(*point_in(stage_slider(page), 0.6))
    page.mouse.down()
    expect(verdict(page)).to_contain_text("Ill")
    expect(page.get_by_text("11/566")).to_be_hidden()
    page.mouse.up()
    stage_slider(page).press("Home")
    stage_slider(page).press("ArrowRight")
    expect_link(page, priors="1 in 1,000,000|")
    place = point_in(button(page, "One more: Positive"))
    for _ in range(4):
        page.touchscreen.tap(*place)
    expect_link(page, seen="5")
    page.reload()
    expect(verdict(page)).to_have_text("Ill 75.3%")
    assert not scrolls_sideways(page)


def test_a_problem_is_typed_in_with_the_tab_key(visit):
    page = visit("/bayes?hide=0&show=edit", ready=".sheet")
    settle(page)
    page.get_by_label("Hypothesis 1").select_text()
    for text in "<i>Rain</i>", "Dry", "1 in 4", "", "Clouds / Clear", "0,9", "nine":
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    expect(page.locator(".caption")).to_contain_text("not “nine”")
    page.get_by_label("P(Clouds | Dry)").first.fill("1/10")
    button(page, "Add costs").click()
    page.get_by_label("Cost of missing Dry").fill("3")
    page.keyboard.press("Enter")
    expect(verdict(page)).to_have_text("Either")
    page.get_by_text("Table", exact=True).click()
    expect(page.locator(".bayes")).to_contain_text("<i>Rain</i>")
    page.go_back()
    expect(page.get_by_label("Prior of Dry")).to_be_visible()


def test_each_view_is_saved_as_a_picture_and_html_keeps_its_slider(visit):
    page = visit("/bayes?hide=0&preset=taxis", ready=".bayes")
    for view, words in ("Figures", "Blue: 120 left of 150"), ("Odds", "1 : 1.42"):
        page.get_by_text(view, exact=True).click()
        expect(page.locator(".board")).to_contain_text(words)
        assert words in {*ElementTree.parse(saved(page, "SVG")).getroot().itertext()}
        page.keyboard.press("Escape")
    menu(page, "Drag")
    choose(page.get_by_role("combobox").first, "Count of Says blue")
    expect_link(page, drag="seen-1")
    page.keyboard.press("Escape")
    button(page, "Ask first").click()
    expect_link(page, hide=None)
    html = saved(page, "HTML with Reveal").read_text("utf-8")
    (page := page.context.new_page()).set_content(html)
    expect(verdict(page)).to_contain_text("How likely")
    button(page, "Reveal").click()
    expect(verdict(page)).to_have_text("Green 58.6%")
    stage_slider(page).press("ArrowRight")
    expect(verdict(page)).to_have_text("Blue 73.8%")


def test_a_clicker_steps_through_the_working_which_opens_in_bayes(visit):
    page = visit()
    button(page, "Show the working").click()
    expect(verdict(page)).to_contain_text("Suppose that the prize is at Leaf 1")
    node(page, (1, 0, 0, 0)).click()
    for key, words in ("PageDown", "14 labels"), ("ArrowRight", "(1/4)¹⁴"), ("PageUp", "14 labels"):
        page.keyboard.press(key)
        expect(verdict(page)).to_contain_text(words)
    button(page, "Open in Bayes").click()
    expect(page.locator(".verdict")).to_contain_text("Leaf 9: 6.25% before, 6.89% now")
    expect(verdict(page)).to_have_text("Leaf 1 62.0%")
    page.go_back()
    expect(verdict(page)).to_contain_text("14 labels")
