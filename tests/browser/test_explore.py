import re

import pytest
from playwright.sync_api import expect

import noisyviz as nv
from benchmarks.harness import free_port, menu, server, stage_slider
from noisyviz.formats.gallery import GALLERY
from noisyviz.model.trees.dealing import true_labels
from tests.browser.steps import (
    CHART,
    SERVER_STOPPED,
    button,
    choose,
    expect_caption,
    expect_link,
    link,
    node,
    picture,
    scrolls_sideways,
    verdict,
)


def paste(page, text):
    page.get_by_role("textbox").fill(text)
    button(page, "Show this tree").click()


def test_the_documented_link(visit):
    expect(verdict(visit("/?view=0/01/0100/00010000&p=0.42"))).to_have_text("Right 50.3%")


def test_the_gallery(visit):
    page = visit()
    for exhibit in reversed(GALLERY):
        menu(page, "Gallery")
        button(page, exhibit.name).click()
        expect_link(page, view=nv.format_view(exhibit.view) if exhibit.view.is_plain else None)
        expect_caption(page, exhibit.shows)
        expect(button(page, exhibit.name)).to_be_hidden()


def test_dealing_revealing_and_changing_the_true_noise(visit):
    page = visit()
    menu(page, "Deal")
    page.get_by_label("Seed").fill("seven")
    button(page, "Deal a tree").click()
    expect(page.get_by_role("alert")).to_contain_text("The seed must be a whole number")
    page.get_by_label("Seed").fill("7")
    button(page, "Deal a tree").click()
    expect_link(page, depth="4", noise="0.3", seed="7", p="0.3")
    expect(page.locator(".truth")).to_have_count(0)

    page.get_by_text("Reveal the truth").click()
    dealt = nv.deal(4, 0.3, 7)
    wrong = dealt.view.labels != true_labels(dealt.view.tree, dealt.prize)
    expect(page.locator(".stage .wrong")).to_have_count(int(wrong.sum()))
    expect(page.locator(".truth-1")).to_have_count(5)

    page.get_by_role("slider", name="True noise").press("Home")
    expect_link(page, noise="0.0", p="0.3")
    expect(page.locator(".stage .wrong")).to_have_count(0)
    button(page, "Undo").click()
    expect_link(page, noise="0.3")
    expect(page.locator("[data-testid=stSliderThumbValue], .reading")).to_have_text("0.3")


def test_find_one_that_flips(visit):
    page = visit("/?depth=7&noise=0.25&seed=1")
    menu(page, "Deal")
    button(page, "Find one that flips").click()
    expect_link(page, p="0.25")
    flips = nv.flips(nv.deal(7, 0.25, int(link(page)["seed"])).view)
    expect(page.locator(".mark").first).to_have_text(f"flip {flips[0]:.3f}")


def test_placing_the_prize_and_corrupting_it(visit):
    page = visit("/?view=0/00/0000")
    button(page, "Place the prize").click()
    node(page, (1,)).click()
    expect_caption(page, "The prize hides at a leaf")
    node(page, (1, 0)).click()
    expect_link(page, view="0/00/0000", prize="RL", truth="1")
    expect(page.locator(".stage .wrong")).to_have_count(3)
    button(page, "Corrupt it").click()
    expect_link(page, view=None, depth="2", prize="RL", noise="0.25")


def test_a_mistake_in_pasted_text_keeps_the_text_and_the_tree(visit):
    page = visit()
    menu(page, "Open")
    paste(page, "1\n01\n001")
    expect(page.get_by_role("alert")).to_contain_text("Level 2 should have 4 but has 3")
    expect(page.get_by_role("textbox")).to_have_value("1\n01\n001")
    expect(page.locator(".node")).to_have_count(31)
    paste(page, "1\n01\n0010")
    expect_link(page, view="1/01/0010")
    node(page, (0,)).click()
    expect_link(page, view="1/11/0010")
    menu(page, "Open")
    expect(page.get_by_role("textbox")).to_have_value("1\n11\n0010")


def test_a_tree_too_large_for_a_link_is_offered_as_a_file(visit):
    page, text = visit(), nv.format_view(nv.deal(13, 0.3, 1).view)
    menu(page, "Open")
    paste(page, text)
    expect(page.get_by_role("alert")).to_contain_text("too large for a link")
    with page.expect_download() as download:
        button(page, "Save it as a file").click()
    assert nv.format_view(nv.load_view(download.value.path())) == text
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Open the file that you saved")


def test_a_reload_and_the_back_button_lose_nothing(visit):
    page = visit("/?depth=4&noise=0.3&seed=7&truth=1")
    dealt = picture(page)
    node(page, (0, 1)).click()
    expect_link(page, p="0.3")
    edited = picture(page)
    stage_slider(page).press("ArrowLeft")
    expect_link(page, p="0.29")
    slid = picture(page)
    page.reload()
    node(page, ()).wait_for()
    assert picture(page) == slid
    page.go_back()
    expect(page.locator(".readout")).to_contain_text("0.300")
    assert picture(page) == dealt != edited


@pytest.mark.hosts("streamlit")
def test_a_restarted_server_takes_each_click_once(visit):
    visit.expected += [SERVER_STOPPED]
    port = free_port()
    with server(port=port) as address:
        page = visit("/?view=0/00", at=address)
        node(page, (0,)).click()
        expect_link(page, view="0/10")
    node(page, (1,)).click()
    with server(port=port):
        expect_link(page, view="0/11")
        menu(page, "Gallery")
        button(page, "Always tied").click()
        expect_link(page, view="0/10/0011")


def test_a_damaged_link_is_explained_as_text_and_the_rest_is_used(visit):
    page = visit("/?view=0/10/1000&p=<b>![x](//e.test/x)", size="phone")
    expect(page.get_by_role("alert")).to_contain_text("not “<b>![x](//e.test/x)”")
    expect(page.locator(".node")).to_have_count(7)
    node(page, (1,)).tap()
    expect_link(page, view="0/11/1000", p="0.25")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_hiding_the_answers_for_a_prediction(visit):
    page = visit()
    menu(page, "Hide")
    page.get_by_text("Show the verdict").click()
    page.get_by_text("Show the posteriors").click()
    expect_link(page, verdict="0", posteriors="0")
    expect(page.locator(".stage")).not_to_contain_text(re.compile("%(?! wrong)|flip"))
    page.get_by_text("Show the verdict").click()
    expect(page.locator(".mark")).to_have_text("flip 0.382")


def test_the_working_and_the_chart_are_one_click_away(visit):
    page = visit(size="phone")
    page.get_by_text("Formulas, and every leaf").click()
    expect(page.get_by_text("Of 1,000 trees").locator("..")).to_contain_text("about 708")
    expect(page.get_by_role("cell", name="6561/10576")).to_be_visible()
    expect(page.locator(".katex").first).to_be_visible()
    page.get_by_text("Zoomable chart").click()
    expect(page.locator(CHART)).to_contain_text("2.618")
    expect_link(page, working="1", chart="1")
    assert page.locator(".katex-error").count() == 0
    assert not scrolls_sideways(page)


def test_what_surrounds_the_stage_keeps_up_with_it(visit):
    page = visit("/?view=0/10")
    button(page, "Place the prize").click()
    node(page, (0,)).click()
    expect(button(page, "Corrupt it")).to_be_visible()
    button(page, "Undo").click()
    expect(button(page, "Corrupt it")).to_be_hidden()

    button(page, "Edit").click()
    page.get_by_text("Formulas, and every leaf").click()
    expect(page.get_by_text("Zoomable chart")).to_be_visible()
    button(page, "Add a child").click()
    expect(page.get_by_text("Zoomable chart")).to_be_hidden()
    button(page, "Undo").click()
    sentence = page.get_by_text("Of 1,000 trees").locator("..")
    expect(sentence).to_contain_text("about 900")
    button(page, "Edit").click()
    node(page, (1,)).click()
    expect(sentence).to_contain_text("about 500")
    expect_link(page, view="0/11", working="1")


def test_the_back_button_keeps_a_tree_too_large_for_a_link(visit):
    page = visit()
    menu(page, "Open")
    paste(page, nv.format_view(nv.deal(12, 0.3, 1).view))
    expect_link(page, view="too-large")
    page.get_by_role("button", name=re.compile("^Zoom in")).first.click()
    expect_link(page, zoom="LLLL")
    page.go_back()
    expect(button(page, "Whole tree")).to_be_hidden()
    expect_caption(page, "depth 12")


def test_a_new_tree_stops_the_sweep(visit):
    page = visit("/?depth=4&noise=0.3&seed=1")
    button(page, "Play: sweep p").click()
    menu(page, "Deal")
    button(page, "Find one that flips").click()
    expect(button(page, "Play: sweep p")).to_be_visible(timeout=3000)
    expect(page.locator(".readout")).to_contain_text("0.300")


def test_dragging_the_stickiness_flips_figure_4(visit):
    page = visit()
    menu(page, "Rule")
    choose(page.get_by_role("combobox"), "Sticky errors")
    expect(verdict(page)).to_have_text("Left 70.0%")
    page.keyboard.press("Escape")
    stage_slider(page).fill("0.5")
    expect(verdict(page)).to_have_text("Right 83.5%")
    expect_link(page, rule="sticky_0.5", p="0.25")
    page.reload()
    expect(verdict(page)).to_have_text("Right 83.5%")
