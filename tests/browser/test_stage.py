import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import noisyviz as nv
from benchmarks.harness import point_in, stage_slider
from noisyviz.formats.gallery import FIGURE_4
from tests.browser.steps import (
    STAGE,
    button,
    expect_caption,
    expect_link,
    link,
    node,
    picture,
    scrolls_sideways,
    verdict,
)

TOUCH = "0/10/0101/00010111/0000000000110010/00000000000000000000000000000001"


def test_the_verdict_changes_while_the_button_is_down_with_no_round_trip(visit):
    page = visit()
    expect(verdict(page)).to_have_text("Left 70.8%")
    expect(stage_slider(page)).to_have_accessible_name("Assumed noise")
    page.wait_for_load_state("networkidle")
    sent = []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on("Network.webSocketFrameSent", lambda frame: sent.append(frame))
    page.on("request", lambda request: sent.append(request))
    markers = page.locator(".marker")
    before = [marker.bounding_box()["x"] for marker in markers.all()]

    page.mouse.move(*point_in(stage_slider(page)))
    page.mouse.down()
    page.mouse.move(*point_in(stage_slider(page), 0.85), steps=5)
    expect(verdict(page)).to_contain_text("Right")
    p = float(stage_slider(page).input_value())
    expect(verdict(page)).to_have_text(f"Right {nv.branch_posterior(FIGURE_4.view, p)[1]:.1%}")
    assert page.locator(".bar-chance").all_text_contents() == [
        f"{chance:.1%}" for chance in nv.leaf_posterior(FIGURE_4.view, p)
    ]
    assert [m.bounding_box()["x"] > x for m, x in zip(markers.all(), before, strict=True)] == [1, 1]
    assert sent == []
    page.mouse.up()
    expect_link(page, p=str(p))


def test_a_finger_drags_the_slider_and_taps_a_node(visit):
    page = visit(size="phone")
    devtools = page.context.new_cdp_session(page)
    for kind, share in ("touchStart", 0.5), ("touchMove", 0.7), ("touchMove", 0.85):
        x, y = point_in(stage_slider(page), share)
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    expect(verdict(page)).to_contain_text("Right")
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    node(page, (1, 1, 1, 1)).tap()
    expect_link(page, view="0/10/1010/10001110/1000000011111111")


@pytest.mark.parametrize("posts", ["on", "blocked"])
def test_20_fast_clicks_all_count(visit, posts):
    page = visit("/?view=0/00/0000/00000000/0000000000000000")
    if posts == "blocked":
        visit.expected += ["ERR_FAILED .*/stage-events"]
        page.route("**/stage-events*", lambda route: route.abort())
    leaves = nv.Tree.binary(4).leaf_paths()
    points = [point_in(node(page, path)) for path in [*leaves, (0,), (1, 1), (1, 1), (1, 1)]]
    for x, y in points:
        page.mouse.click(x, y)
    expect_link(page, view="0/10/0001/00000000/1111111111111111")
    expect(page.locator(".node.label-1")).to_have_count(18)
    for _ in points:
        page.keyboard.press("Control+z")
    expect_link(page, view="0/00/0000/00000000/0000000000000000")
    button(page, "Redo").click()
    expect_link(page, view="0/00/0000/00000000/1000000000000000")


def test_the_keyboard_stops_on_the_flip_and_the_link_keeps_it(visit):
    page = visit("/?p=0.38")
    stage_slider(page).press("ArrowRight")
    expect(verdict(page)).to_have_text("Either 50% each")
    expect_link(page, p=str(nv.flips(FIGURE_4.view)[0]))
    page.reload()
    expect(verdict(page)).to_have_text("Either 50% each")
    stage_slider(page).press("Home")
    expect(page.locator(".note")).to_contain_text("limit as p → 0")
    stage_slider(page).press("End")
    expect_link(page, p="0.5")
    expect(page.locator(".star:visible")).to_have_count(16)


def test_a_narrow_lead_never_reads_as_a_tie(visit):
    expect(verdict(visit(f"/?view={TOUCH}&p=0.42"))).to_have_text("Left 50.003%")


def test_nodes_are_reached_and_toggled_by_keyboard(visit):
    page = visit()
    node(page, ()).focus()
    page.keyboard.press("Enter")
    expect_caption(page, "changes no posterior")
    for key in "ArrowDown", "ArrowRight", "Space":
        page.keyboard.press(key)
    expect_link(page, view="1/11/1010/10001110/1000000011111110")


def test_play_sweeps_through_the_flip_and_can_be_paused(visit):
    page = visit("/?view=0/01/0111/00010000/0000000100000000")
    button(page, "Play: sweep p").click()
    expect(verdict(page)).to_contain_text("Right")
    button(page, "Pause the sweep").click()
    expect_link(page, p=stage_slider(page).input_value())
    assert float(link(page)["p"]) > 0.28


def test_pointing_at_a_leaf_lights_its_path_and_counts_its_ones(visit):
    page = visit()
    node(page, (1, 0, 0, 1)).hover()
    expect(page.locator(".tip")).to_have_text("Leaf 10: 3 ones on its path · 6.9%")
    assert page.locator(".node.lit").all_text_contents() == ["0", "0", "1", "1", "1"]


def test_a_deep_tree_zooms_down_to_its_leaves_and_back(visit):
    page = visit("/?depth=16&noise=0.2&seed=5")
    for zoom in "RRRR", "R" * 8, "R" * 12:
        assert page.locator(".node").count() <= 100
        page.get_by_role("button", name=re.compile("^Zoom in")).last.click()
        expect_link(page, zoom=zoom)
    expect(page.get_by_role("button", name=re.compile("^Leaf 65,536"))).to_be_visible()
    seen = picture(page)
    page.reload()
    button(page, "Whole tree").wait_for()
    assert picture(page) == seen
    button(page, "Whole tree").click()
    expect_link(page, zoom=None)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_it_fits_the_screen_and_is_accessible(visit, size, scheme):
    page = visit("/?depth=6&noise=0.3&seed=5&truth=1", size, scheme)
    expect(page.locator(".wedge")).to_have_count(8 if size == "phone" else 16)
    button(page, "New errors").wait_for()
    page.wait_for_load_state("networkidle")
    lowest = page.locator(".stage .slider" if size == "phone" else ".stage").bounding_box()
    assert lowest["y"] + lowest["height"] <= page.viewport_size["height"]
    assert not scrolls_sideways(page)
    assert Axe().run(page, context=STAGE).response["violations"] == []
