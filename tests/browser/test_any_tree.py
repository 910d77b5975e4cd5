import csv
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import noisyviz as nv
from benchmarks.harness import menu, server, settle, stage_slider
from noisyviz.exports.worksheet import worksheets
from noisyviz.formats.gallery import GALLERY
from noisyviz.screens.lesson.homework import bank_of, with_deals
from noisyviz.screens.lesson.shelf import bundled
from tests.browser.steps import (
    CHART,
    STAGE,
    button,
    expect_caption,
    expect_link,
    node,
    picture,
    saved,
    scrolls_sideways,
    verdict,
)

HOSTILE = "node,parent,observed,prior\n</script>,,1\n<b>x</b>,</script>,1\n=1+1,</script>,0,9\n"


def fill(page, field, text):
    page.get_by_role("textbox", name=field).fill(text)
    page.keyboard.press("Enter")


def upload(page, text):
    file = {"name": "tree.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_drawing_the_check_value(visit, size):
    page = visit("/?view=1/11/0010", size)
    press = (lambda target: target.tap()) if size == "phone" else (lambda target: target.click())
    press(button(page, "Edit"))
    for leaf, nodes in ((0, 1), 6), ((0, 0), 5):
        press(node(page, leaf))
        expect(node(page, leaf)).to_have_attribute("tabindex", "0")
        press(button(page, "Remove"))
        expect(page.locator(".node")).to_have_count(nodes)
    fill(page, "Own error rate", "10")
    expect_caption(page, "from 0 to 1")
    expect(page.get_by_role("textbox", name="Own error rate")).to_have_value("10")
    fill(page, "Own error rate", "10%")
    press(node(page, (1, 0)))
    expect(node(page, (1, 0))).to_have_attribute("tabindex", "0")
    fill(page, "Own error rate", "2/5")
    fill(page, "Prior weight", "2")
    expect(page.locator(".bar-chance")).to_have_text(["47.4%", "47.4%", "5.3%"])
    expect(page.locator(".best-leaf")).to_contain_text("2 tie")
    assert Axe().run(page, context=STAGE).response["violations"] == []
    assert not scrolls_sideways(page)
    press(button(page, "Undo"))
    expect(page.locator(".bar-chance")).to_have_text(["62.1%", "31.0%", "6.9%"])
    expect(page.get_by_role("textbox", name="Prior weight")).to_have_value("")


def test_drawing_by_keyboard_and_the_link_keeps_it(visit):
    page = visit("/?view=0/10")
    button(page, "Edit").press("Enter")
    expect(page.get_by_role("group", name="Edit Root")).to_be_visible()
    node(page, ()).press("a")
    expect(verdict(page)).to_have_text("Branch 1 81.8%")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("group", name="Edit Leaf 1")).to_be_visible()
    page.keyboard.press("u")
    page.keyboard.press("Tab")
    page.keyboard.type("a cellar\n")
    expect(verdict(page)).to_have_text("a cellar 60.0%")
    page.wait_for_timeout(300)
    settle(page)
    expect_link(page, view=None)
    drawn = picture(page)
    page.reload()
    expect(verdict(page)).to_have_text("a cellar 60.0%")
    assert picture(page) == drawn


def test_an_edit_reaches_the_node_that_it_was_meant_for(visit):
    page = visit("/?view=0/10/1000")
    button(page, "Edit").click()
    prior, leaves = page.get_by_role("textbox", name="Prior weight"), page.locator(".column")
    for leaf, typed in ((0, 0), "2"), ((0, 1), "1,500"), ((1, 0), "7"):
        node(page, leaf).click()
        expect(node(page, leaf)).to_have_attribute("tabindex", "0")
        if typed == "7":
            expect_caption(page, "That value was not set. The prior “1,500” could be")
        prior.press_sequentially(typed)
        if typed == "2":
            prior.press("Backspace")
    node(page, (0, 0)).click()
    expect(leaves.filter(has_text="×")).to_have_text(["3×77.1%"])
    for key in "ArrowUp", "ArrowRight", "Delete":
        page.keyboard.press(key)
    expect(page.locator(".node")).to_have_text(["0", "1", "1", "0"])


def test_text_typed_in_the_open_menu_outlasts_the_menu(visit):
    page = visit()
    menu(page, "Open")
    settle(page)
    page.get_by_role("textbox").fill("node,parent")
    page.get_by_text("finds a hidden prize").click()
    expect(page.get_by_role("textbox")).to_be_hidden()
    menu(page, "Open")
    expect(page.get_by_role("textbox")).to_have_value("node,parent")


def test_an_uneven_deal_and_what_it_says_about_the_noise(visit):
    page = visit()
    menu(page, "Deal")
    page.get_by_text("Uneven shape").click()
    page.get_by_label("Seed").fill("4")
    button(page, "Deal a tree").click()
    view = nv.deal(nv.uneven_tree(4, 4), 0.3, 4).view
    expect(page.locator(".node")).to_have_count(view.tree.size)
    expect(page.locator(".curves")).to_contain_text("No q(c) here")
    page.get_by_text("What the labels say about the noise").click()
    likeliest = f"{nv.noise_posterior(view).likeliest:.2f}"
    expect(page.get_by_text("stray 1")).to_contain_text(f"the likeliest is {likeliest}")
    expect(page.locator(CHART)).to_contain_text("Posterior density")


def test_a_bad_file_keeps_the_tree_and_names_stay_text_in_every_download(visit):
    page = visit()
    menu(page, "Open")
    upload(page, HOSTILE + "<i>y</i>,<i>y</i>,1")
    expect(page.get_by_role("alert")).to_contain_text("Row 5 “<i>y</i>”: Following the parents")
    expect(page.locator(".node")).to_have_count(31)
    upload(page, HOSTILE)
    expect(page.locator(".leaf-name")).to_have_text(["<b>x</b>", "=1+1"])
    page.get_by_text("Formulas, and every leaf").click()
    expect(page.get_by_role("cell").first).to_have_text("<b>x</b>")

    view = nv.load_view(saved(page, "JSON"))
    assert list(view.names.values()) == ["</script>", "<b>x</b>", "=1+1"]
    assert nv.load_view(saved(page, "CSV")) == view
    table = list(csv.DictReader(saved(page, "Table").read_text("utf-8-sig").splitlines()))
    assert [row["leaf"] for row in table] == ["<b>x</b>", "'=1+1"]
    assert [float(row["posterior"]) for row in table] == pytest.approx([0.5, 0.5])
    texts = {*ElementTree.parse(saved(page, "SVG")).getroot().itertext()}
    assert {"<b>x</b>", "=1+1", "Either", "flip 0.250"} <= texts
    assert saved(page, "PNG").read_bytes().startswith(b"\x89PNG")
    html = saved(page, "HTML").read_text("utf-8")
    (page := page.context.new_page()).set_content(html)
    expect(page.locator(".leaf-name")).to_have_text(["<b>x</b>", "=1+1"])


@pytest.mark.hosts("streamlit")
def test_the_exported_html_flips_with_the_server_stopped(visit, browser, tmp_path):
    with server() as address:
        page = visit("/?depth=16&noise=0.3&seed=2", at=address)
        assert saved(page, "HTML").stat().st_size < 300_000
        page.goto(address)
        file = saved(page, "HTML").rename(tmp_path / "figure.html")
        page.goto("about:blank")
    with browser.new_context(offline=True) as offline:
        page = offline.new_page()
        page.goto(file.as_uri())
        expect(verdict(page)).to_have_text("Left 70.8%")
        stage_slider(page).fill("0.42")
        expect(verdict(page)).to_have_text("Right 52.0%")
        page.set_viewport_size({"width": 390, "height": 844})
        expect(verdict(page)).to_have_text("Right 52.0%")
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_view_displays_itself_and_worksheets_print_on_two_pages_each(browser):
    with browser.new_context(offline=True) as offline:
        page = offline.new_page()
        page.set_content(GALLERY[-1].view._repr_html_())
        expect(verdict(page.frame_locator("iframe"))).to_have_text("North or Town 44% each")
        expect(page.get_by_role("img")).to_be_hidden()
        # This is what an untrusted notebook does.
        page.evaluate("document.querySelectorAll('iframe, style').forEach((e) => e.remove())")
        expect(page.get_by_role("img")).to_be_visible()
        assert page.get_by_role("img").evaluate("(image) => image.naturalWidth") > 700
        page.set_content(
            worksheets(bank_of(with_deals(bundled("bank"), 4, None), 3, 1), 3)[0].decode()
        )
        expect(page.get_by_role("img")).to_have_count(9)
        assert page.pdf(format="A4").count(b"/Type /Page\n") == 6
