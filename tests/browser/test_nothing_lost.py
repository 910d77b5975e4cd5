"""What the screens' own tests cannot see: storage, history, focus, and slips of the hand."""

import csv
import re

import pytest
from playwright.sync_api import expect

import noisyviz as nv
from benchmarks.harness import go_to, menu, point_in, settle, stage_slider
from tests.browser.steps import (
    CHART,
    button,
    expect_caption,
    expect_link,
    link,
    node,
    verdict,
)
from tests.browser.test_any_tree import saved, upload
from tests.browser.test_every_page import COLLISIONS


def draw(page):
    node(page, (1,)).click()
    expect_link(page, view="0/01/0000")


@pytest.mark.hosts("streamlit")
def test_a_tree_outlasts_a_reload_and_reaches_class_in_another_tab(visit, address):
    lectern = visit("/class", ready="text=Open a room")
    button(lectern, "Open a room").click()
    page = lectern.context.new_page()
    page.goto(f"{address}/?view=0/00/0000")
    draw(page)
    go_to(page, "Play")
    expect_link(page, moves="-")
    page.reload()
    expect_caption(page, "Round 1")
    go_to(page, "Explore")
    expect_link(page, view="0/01/0000")

    menu(lectern, "Set up")
    lectern.get_by_text("The one in Explore").click()
    expect(lectern.get_by_text("Depth 2, at p = 0.25: your own tree")).to_be_visible()
    expect(lectern.get_by_alt_text("The tree in Explore")).to_be_in_viewport(ratio=1)


def test_the_app_works_where_storage_is_refused(visit):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"
    page = visit("/?view=0/00/0000", before=lambda page: page.add_init_script(refuse))
    settle(page)
    draw(page)
    go_to(page, "Algorithms")
    expect_link(page, view="0/01/0000", show="maxtree")


def test_a_move_stands_through_three_steps_back_and_a_reload(visit):
    page = visit("/play?seed=1&moves=-")
    for name, game in ("Pick a leaf", "leaf"), ("Pick a side", "side"):
        page.get_by_text(name).click()
        expect_link(page, game=game)
    button(page, "Left").click()
    expect_link(page, moves="L")
    for game in "side", "leaf", "side":
        page.go_back()
        expect_link(page, game=game, moves="L" if game == "side" else "-")
    page.goto(page.url.replace("moves=L", "moves=-"))
    expect(button(page, "Next round")).to_be_visible()


def test_sliding_and_stepping_leave_one_history_entry(visit):
    page = visit("/algorithms?show=a1&step=0")
    entries = page.evaluate("history.length")
    for step in range(1, 4):
        page.keyboard.press("ArrowRight")
        expect_link(page, step=str(step))
    assert page.evaluate("history.length") == entries
    page.get_by_text("(A2)").click()
    expect_link(page, show="a2")
    page.go_back()
    expect(verdict(page)).to_contain_text("Step 3 of")


def test_corrected_text_is_opened_by_one_slow_click(visit):
    page = visit()
    menu(page, "Open")
    page.get_by_role("textbox").fill("0/10/101")
    button(page, "Show this tree").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.get_by_role("textbox").fill("0/10/1010")
    page.mouse.click(*point_in(button(page, "Show this tree")), delay=500)
    expect_link(page, view="0/10/1010")


def test_a_name_is_kept_when_a_page_link_is_tapped(visit):
    page = visit("/?view=0/10")
    button(page, "Edit").click()
    page.get_by_role("textbox", name="Name").fill("Pump")
    go_to(page, "Play")
    expect_link(page, moves="-")
    page.reload()
    expect_caption(page, "Round 1")
    go_to(page, "Explore")
    expect(node(page, ())).to_have_accessible_name(re.compile("^Pump"))


def test_a_table_saved_during_the_sweep_is_at_the_noise_on_screen(visit):
    page = visit("/?p=0.5")
    button(page, "Play: sweep p").click()
    row = next(csv.DictReader(saved(page, "Table").read_text("utf-8-sig").splitlines()))
    assert float(row["p"]) == float(stage_slider(page).input_value()) < 0.5


def test_a_large_tree_is_saved_during_a_rerun(visit):
    page = visit("/?depth=13&noise=0.3&seed=1")
    menu(page, "Save")
    # A change of theme starts a rerun, as the click itself does.
    page.emulate_media(color_scheme="dark")
    with page.expect_download() as download:
        button(page, "CSV").click()
    assert nv.load_view(download.value.path()) == nv.deal(13, 0.3, 1).view


def test_strategies_keeps_its_question_and_follows_the_theme(visit):
    page = visit("/strategies?games=5000&depth=2", ready=CHART)
    page.get_by_text("Looking further", exact=True).click()
    expect_link(page, question="Looking further")
    go_to(page, "Play")
    expect_link(page, moves="-")
    page.go_back()
    expect(page.get_by_role("heading")).to_contain_text("Does looking further help?")
    page.get_by_role("button", name="Main menu").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    expect(page.locator(".js-line").first).to_have_css("stroke", "rgb(238, 241, 246)")


def test_a_slip_of_the_hand_makes_no_move(visit):
    page = visit("/play?game=leaf&depth=6&seed=1&moves=LLLLLL")
    button(page, "Next round").press("Enter")
    expect_link(page, moves="LLLLLL.-")
    page.keyboard.press("Enter")
    page.get_by_role("button", name=re.compile("^Zoom in")).first.dblclick(delay=100)
    expect(button(page, "Whole tree")).to_be_visible()
    page.keyboard.press("Enter")
    page.wait_for_timeout(300)
    assert link(page)["moves"] == "LLLLLL.-"

    page.get_by_text("Pick a side").click()
    expect(verdict(page)).to_contain_text("Which side")
    page.wait_for_timeout(300)  # A new match takes the focus, once any menu has closed.
    button(page, "Right").press("Enter")
    for moves in "R", "R.-":
        expect_link(page, moves=moves)
        page.keyboard.press("Enter")
    page.wait_for_timeout(300)
    assert link(page)["moves"] == "R.-"


@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize("name", ["Outpatient waiting room", "北京市海淀区泵站"])
def test_long_leaf_names_neither_overlap_nor_vanish(visit, size, name):
    page = visit(size=size)
    menu(page, "Open")
    upload(page, "node,parent,observed\nr,,1\n" + "".join(f"{name}{n},r,1\n" for n in range(12)))
    expect(page.locator(".leaf-name")).to_have_text(
        [re.compile(f"^{name[:2]}.*{n}$") for n in range(12)]
    )
    assert page.locator(".stage").evaluate(COLLISIONS) == []


def test_next_is_in_view_on_a_phone(visit):
    page = visit("/algorithms?show=a2&step=9", "phone")
    page.set_viewport_size({"width": 390, "height": 720})
    settle(page)
    expect(button(page, "Next")).to_be_in_viewport(ratio=1)
    expect(node(page, (1, 1, 1, 1))).to_be_in_viewport()


def test_deal_first_opens_with_the_focus_on_its_first_control(visit):
    page = visit()
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Deal").press("Enter")
    expect(page.get_by_role("slider", name="Depth")).to_be_focused()


def test_back_from_a_button_that_changes_page_finds_the_page_as_it_was(visit):
    page = visit("/flips?at=0.4&p=0.3")
    button(page, "Open in Explore").click()
    expect_caption(page, "from the last page")
    expect_link(page, view=nv.format_view(nv.construct(at=[0.4])))
    page.go_back()
    expect_caption(page, "1 flip")
    expect_link(page, at="0.4")
    page.go_forward()
    expect(button(page, "Place the prize")).to_be_visible()


@pytest.mark.parametrize("held_ms", [0, 300])
def test_a_file_asked_for_straight_after_typing_has_what_was_typed(visit, held_ms):
    page = visit("/channel?show=repetitions", ready=CHART)
    page.get_by_label("Noise, p").fill("0.1")
    with page.expect_download() as download:
        button(page, "CSV").click(delay=held_ms)
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    first = next(row for row in rows if "Exact" in row.values())
    assert float(first["error"]) == pytest.approx(0.1)


def test_a_widget_used_during_the_sweep_leaves_the_noise_where_it_is(visit):
    page = visit("/?p=0")
    button(page, "Play: sweep p").click()
    page.wait_for_timeout(800)
    page.get_by_text("Formulas, and every leaf").click()
    expect_link(page, working="1")
    assert float(link(page)["p"]) == float(stage_slider(page).input_value()) > 0.02


def test_a_double_tap_on_an_answer_does_not_skip_the_task(visit):
    page = visit("/lesson?step=2", "phone", ready=".drawing")
    button(page, "20%").tap()
    button(page, "Explain").evaluate(
        """button => button.dispatchEvent(
            new PointerEvent("click", { bubbles: true, detail: 2, pointerType: "touch" }))"""
    )
    page.wait_for_timeout(500)
    assert link(page) == {"step": "2", "guess": "1"}


def test_a_double_click_does_not_press_the_button_that_takes_its_place(visit):
    page = visit("/lesson?step=2", ready=".drawing")
    button(page, "20%").click()
    button(page, "Explain").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(500)
    assert link(page) == {"step": "2", "guess": "1"}
