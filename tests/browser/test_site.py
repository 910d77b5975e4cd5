"""What only the static site has: a time before Python, and a life with no connection."""

import json
import re
import shutil

import networkx
import openpyxl
import pytest
from playwright.sync_api import expect

import noisyviz as nv
from benchmarks.harness import (
    file_host,
    free_port,
    go_to,
    menu,
    settle,
    stage_slider,
    watch_for_faults,
)
from noisyviz.screens.menu import TITLES
from tests.browser.steps import CONTENT, button, expect_link, node, picture, verdict
from tests.browser.test_lesson import ANSWERS, STEPS

pytestmark = pytest.mark.hosts("site")


class LatePython:
    """Holds Python back until it is let through."""

    def __call__(self, page):
        self.page, self.held = page, []
        page.context.route("**/python.bin", lambda route: self.held.append(route))

    def arrive(self):
        while not self.held:
            self.page.wait_for_timeout(20)
        self.held.pop().continue_()
        settle(self.page)


def test_the_picture_is_dragged_before_python_and_no_click_is_lost(visit):
    page = visit(before=(python := LatePython()))
    expect(verdict(page)).to_have_text("Left 70.8%")
    expect(page.get_by_label("Loading Python")).to_be_attached()
    stage_slider(page).fill("0.42")
    expect(verdict(page)).to_have_text("Right 52.0%")
    node(page, (1,)).click()
    expect(page.get_by_text("What you did is kept")).to_be_visible()
    node(page, (0,)).click()
    python.arrive()
    expect_link(page, view="0/01/1010/10001110/1000000011111110", p="0.42")
    expect(page.get_by_label("Loading Python")).to_be_hidden()


def test_every_page_has_its_picture_before_python_by_link_and_by_menu(visit):
    page = visit("/play/", before=LatePython())
    for name, title in TITLES.items():
        if name != "class":
            go_to(page, title)
            expect(page).to_have_title(f"{title} · noisyviz")
            expect(page.locator(".stage, .chart").first).to_be_visible()
            page.reload()
            expect(page.locator(".stage, .chart").first).to_be_visible()


def test_start_here_is_finished_before_python_which_then_agrees(visit):
    page = visit("/lesson/", ready=".drawing", before=(python := LatePython()))
    for number in range(1, STEPS + 1):
        expect(page.get_by_text(f"Step {number} of {STEPS}")).to_be_visible()
        if answer := ANSWERS.get(number):
            button(page, answer).press("Enter")
            expect(page.get_by_text("Now try it")).to_contain_text("Yes: ")
            for slider in page.locator(".stage input").all():
                before = picture(page)
                slider.press("End")
                assert picture(page) != before
            button(page, "Explain").press("Enter")
            expect_link(page, step=str(number), explained="1")
        if number < STEPS:
            button(page, "Next step").press("Enter")
    expect_link(page, step=str(STEPS))
    before = page.url, page.locator(CONTENT).inner_text()
    python.arrive()
    assert (page.url, page.locator(CONTENT).inner_text()) == before


def test_a_link_to_another_tree_never_shows_the_built_one(visit):
    python = LatePython()
    page = visit("/?view=0/01/0100/00010000&p=0.42", ready="text=Loading this page", before=python)
    expect(page.locator(".stage")).to_have_count(0)
    python.arrive()
    expect(verdict(page)).to_have_text("Right 50.3%")


@pytest.mark.parametrize("missing", ["python.bin", "numpy.bin", "worker.js*"])
def test_without_python_the_page_says_so_and_keeps_what_works(visit, missing):
    visit.expected.append("404|is missing from this site")
    page = visit(before=lambda page: page.context.route(f"**/{missing}", _not_found))
    expect(page.get_by_role("alert")).to_contain_text("Python could not start")
    stage_slider(page).fill("0.42")
    expect(verdict(page)).to_have_text("Right 52.0%")
    go_to(page, "Machines")
    expect(page.locator(".bayes")).to_be_visible()


def _not_found(route):
    route.fulfill(status=404)


@pytest.mark.site
def test_each_package_that_is_fetched_late_works(visit, tmp_path):
    page = visit()
    rows = [["node", "parent", "observed"], ["root", "", 1], ["Café", "root", 1], ["b", "root", 0]]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "tree.xlsx")
    old_text = "\n".join(",".join(map(str, row)) for row in rows).replace("b,", "Thé,")
    (tmp_path / "tree.csv").write_bytes(old_text.encode("cp1252"))
    graph = nv.to_networkx(nv.load_view(tmp_path / "tree.xlsx"))
    linked = json.dumps(networkx.node_link_data(graph, edges="edges")).replace('"b"', '"c"')
    (tmp_path / "tree.json").write_text(linked)
    for ending, second in ("xlsx", "b"), ("csv", "Thé"), ("json", "c"):
        menu(page, "Open")
        page.locator("[type=file]").set_input_files(tmp_path / f"tree.{ending}")
        expect(page.locator(".leaf-name")).to_have_text(["Café", second])
    menu(page, "Share")
    expect(page.get_by_alt_text("A QR code")).to_be_visible()


def test_class_says_where_it_runs(visit):
    page = visit("/class/", ready="h2")
    expect(page.locator(CONTENT)).to_contain_text("noisyviz --share")


@pytest.mark.parametrize(
    "link",
    [
        pytest.param(
            "/?depth=12&noise=0.3&seed=18446744073709551615&truth=1&working=1",
            marks=pytest.mark.site,
        ),
        "/play?game=side&depth=4&noise=secret&seed=87&moves=RLR",
        "/machines?pulls=900000&seed=5",
    ],
)
def test_both_hosts_make_the_same_of_a_seed(visit, streamlit_address, link):
    here, there = visit(link, ready=".stage"), visit(link, at=streamlit_address, ready=".stage")
    settle(there)
    assert picture(here) == picture(there) != []
    assert here.locator("td").all_text_contents() == there.locator("td").all_text_contents()


@pytest.mark.site
def test_after_one_visit_it_works_offline_until_a_rebuilt_site_replaces_it(
    browser, site_folder, tmp_path
):
    folder, port = shutil.copytree(site_folder, tmp_path / "course"), free_port()
    version = re.search(r"page\.js\?(\w+)", (folder / "index.html").read_text("utf-8"))[1]
    with browser.new_context() as context:
        page = context.new_page()
        faults = watch_for_faults(page)
        with file_host(folder, port) as address:
            page.goto(f"{address}/play/")
            page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
        page.goto(f"{address}/?view=0/01/0100/00010000&p=0.42&working=1")
        expect(verdict(page)).to_have_text("Right 50.3%")
        expect(page.locator(".katex").first).to_be_visible()

        for file in [*folder.glob("*.js"), *folder.rglob("index.html")]:
            text = file.read_text("utf-8").replace(version, "rebuilt")
            file.write_text(text.replace("Start here", "Begin here"), "utf-8")
        with file_host(folder, port):
            page.reload()
            expect(page.get_by_label("Pages")).to_contain_text("Begin here")
            while page.evaluate("caches.keys()") != ["noisyviz /course/ rebuilt"]:
                assert page.evaluate("performance.now()") < 60_000
                page.wait_for_timeout(200)
        page.reload()
        expect(verdict(page)).to_have_text("Right 50.3%")
        expect(page.get_by_label("Pages")).to_contain_text("Begin here")
    assert faults == []
