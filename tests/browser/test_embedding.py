"""Pages and saved pictures in real reveal.js slides, in a browser that refuses all storage."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.harness import (
    SIZES,
    chromium_options,
    file_host,
    menu,
    settle,
    stage_slider,
    watch_for_faults,
)
from tests.browser.steps import button, expect_link, node, saved, verdict

DECK = """<!doctype html><link rel=icon href="data:,"><link rel=stylesheet href=dist/reveal.css>
<div class=reveal><div class=slides>{}<section>Next</section><section>Last</section></div></div>
<script src=dist/reveal.js></script><script>Reveal.initialize({{ transition: "none" }})</script>"""
OUTSIDE_THE_FRAME = """all => all.filter((each) => {
    const { right, bottom } = each.getBoundingClientRect();
    return right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="session")
def reveal_js(tmp_path_factory):
    folder = tmp_path_factory.mktemp("npm")
    (folder / "package.json").write_text('{"dependencies": {"reveal.js": "6.0.2"}}')
    subprocess.run([sys.executable, "-m", "deno", "install", "-q"], cwd=folder, check=True)
    return folder / "node_modules/reveal.js/dist"


@pytest.fixture
def present(browser, reveal_js, tmp_path):
    """Shows a deck whose first slide is this HTML, from another site than the app's."""
    shutil.copytree(reveal_js, tmp_path / "deck/dist")
    (profile := tmp_path / "profile/Default").mkdir(parents=True)
    refusing = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile / "Preferences").write_text(json.dumps(refusing))
    options = chromium_options() | {"viewport": SIZES["laptop"]}
    with (
        file_host(tmp_path / "deck") as address,
        browser.browser_type.launch_persistent_context(profile.parent, **options) as context,
    ):
        slides = context.pages[0]
        faults = watch_for_faults(slides)

        def present(slide):
            (tmp_path / "deck/index.html").write_text(DECK.format(f"<section>{slide}</section>"))
            slides.goto(f"{address.replace('127.0.0.1', 'localhost')}/")
            return slides, slides.locator("iframe").element_handle().content_frame()

        yield present
        assert faults == []


def expect_the_keys_to_turn(slides):
    slides.wait_for_function("document.activeElement.tagName !== 'IFRAME'")
    for key, slide in ("ArrowRight", "Next"), ("Space", "Last"), ("PageUp", "Next"):
        slides.keyboard.press(key)
        expect(slides.locator("section.present")).to_have_text(slide)


def test_shares_embed_code_shows_the_page_in_slides_and_leaves_them_the_keys(visit, present):
    page = visit("/?view=0/01/0100/00010000&p=0.42")
    menu(page, "Share")
    expect(page.get_by_text("works only on this computer")).to_be_visible()
    slides, frame = present(page.locator("code", has_text="<iframe").inner_text())
    expect(verdict(frame)).to_have_text("Right 50.3%")
    assert frame.evaluate("try { !localStorage } catch { true }")
    expect(frame.get_by_role("link")).to_have_count(0)
    node(frame, (0,)).click()
    expect_link(frame, view="0/11/0100/00010000", embed="true")
    stage_slider(frame).click()
    expect_the_keys_to_turn(slides)
    assert slides.evaluate("history.length") == 2


@pytest.mark.parametrize(
    "name", ["", "lesson", "play", "algorithms", "bayes", "machines", "strategies"]
)
def test_an_embedded_page_fits_the_smallest_frame(visit, name):
    def shrink(page):
        page.set_viewport_size({"width": 900, "height": 450})

    page = visit(f"/{name}?embed=true", ready=".stage, .js-plotly-plot", before=shrink)
    settle(page)
    page.wait_for_timeout(500)
    shown = page.locator(":is(.stage, .js-plotly-plot, button):visible")
    assert shown.evaluate_all(OUTSIDE_THE_FRAME) == []
    expect(page.locator("header")).to_be_hidden()


@pytest.mark.hosts("streamlit")
def test_a_saved_picture_reveals_its_answer_in_slides(visit, present, tmp_path):
    page = visit("/?posteriors=0&verdict=0")
    saved(page, "HTML with Reveal").rename(tmp_path / "deck/figure.html")
    slides, frame = present("<iframe src=figure.html width=900 height=500></iframe>")
    expect(verdict(frame)).to_contain_text("?")
    stage_slider(frame).fill("0.42")
    button(frame, "Reveal").click()
    expect(verdict(frame)).to_have_text("Right 52.0%")
    button(frame, "Reveal").click()
    expect(verdict(frame)).to_contain_text("?")
    expect_the_keys_to_turn(slides)
