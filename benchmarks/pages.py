"""The pages in Chromium. Explore runs against a plain baseline under the same settings."""

import secrets
import statistics
import time
from collections.abc import Callable
from itertools import pairwise, product
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
from playwright.sync_api import Browser, CDPSession, Locator, Page

import noisyviz as nv
from benchmarks.harness import SIZES, STREAMLIT, chromium, go_to, point_in, server, stage_slider
from benchmarks.report import heading, ms, race, row
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.link import recipe_link
from noisyviz.formats.recipe import Recipe

STAGE = "document.querySelector('.stBidiComponent [data-testid], .stage-place').shadowRoot"
STAGE_TREE = f"() => {STAGE}.querySelector('.tree .still').textContent"
# A step in a duel moves the token, and changes no text.
STAGE_SHAPES = f"() => {STAGE}.querySelector('.tree .still').innerHTML"
STAGE_MARKER = f"(marker => () => marker.getAttribute('cx'))({STAGE}.querySelector('.marker'))"
BASELINE_TITLE = "() => document.querySelector('.gtitle')?.textContent"


def visit(browser: Browser, url: str, ready: str) -> Page:
    page = browser.new_page(viewport=SIZES["laptop"], service_workers="block")
    page.add_init_script(path=Path(__file__).with_name("probe.js"))
    page.goto(url)
    page.locator(ready).first.wait_for()
    page.wait_for_timeout(1000)
    return page


def dealt(address: str, depth: int) -> str:
    return f"{address}/?depth={depth}&noise=0.3&seed={secrets.randbelow(10**6)}"


def click_ms(page: Page, targets: list[Locator], read: str, clicks: int = 15) -> float:
    """The median time from a click to the frame that shows it."""
    times = []
    for click in range(clicks):
        page.mouse.move(*point_in(targets[click % len(targets)]))
        page.wait_for_timeout(150)
        page.evaluate(f"() => {{ window.repaint = probe.untilRepaint({read}) }}")
        page.mouse.down()
        page.mouse.up()
        times.append(page.evaluate("Promise.race([repaint, new Promise(r => setTimeout(r, 2e4))])"))
        page.wait_for_timeout(500)
    return float(statistics.median(times))


def by_script(page: Page, devtools: CDPSession) -> None:
    """One input event a frame: the cost of the picture alone."""
    stage_slider(page).evaluate("input => probe.wiggle(input)")


def by_mouse(page: Page, devtools: CDPSession) -> None:
    """About 110 events a second, which adds hit tests and Streamlit's own listeners."""
    (start, y), (end, _) = (point_in(stage_slider(page), share) for share in (0.05, 0.95))
    xs = [*np.linspace(start, end, 200), *np.linspace(end, start, 200)]
    for kind, x in [("mousePressed", start), *(("mouseMoved", x) for x in xs)]:
        # Like a real mouse, and unlike Playwright's, this does not wait for the page to answer.
        event = {"type": kind, "x": round(x), "y": round(y), "button": "left", "clickCount": 1}
        devtools.send("Input.emulateTouchFromMouseEvent", event)
        time.sleep(0.008)


def by_sweeps(page: Page, devtools: CDPSession) -> None:
    """A new step in each frame, even on a slider with few of them."""
    stage_slider(page).evaluate("input => probe.wiggle(input, 25)")


def drag(page: Page, move: Callable[[Page, CDPSession], None], slowdown: int) -> tuple[float, int]:
    """New pictures a second, and messages sent to the server, while the slider moves."""
    devtools = page.context.new_cdp_session(page)
    sent: list[object] = []
    devtools.send("Network.enable")
    for message in "Network.webSocketFrameSent", "Network.requestWillBeSent":
        devtools.on(message, lambda details: sent.append(details))
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(f"() => {{ window.stopFilm = probe.film({STAGE_MARKER}) }}")
    move(page, devtools)
    frames, messages = page.evaluate("stopFilm()"), len(sent)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.mouse.click(*point_in(stage_slider(page)))
    page.wait_for_timeout(400)
    changes = [at for (_, before), (at, after) in pairwise(frames) if after != before]
    return 1000 * (len(changes) - 1) / (changes[-1] - changes[0]), messages


def report_drags(page: Page, what: str) -> None:
    for name, move, slowdown in (
        ("mouse", by_mouse, 1),
        ("script, CPU ÷ 4", by_script, 4),
        ("mouse, CPU ÷ 4", by_mouse, 4),
    ):
        rate, messages = drag(page, move, slowdown)
        ours = f"{rate:.0f} pictures/s, {messages} messages"
        row(f"{what}, by {name}", ours, "", "", "≥ 58, none", rate >= 58 and not messages)


def run() -> None:
    heading("Pages")
    baseline = (*STREAMLIT, "benchmarks/baseline.py", "--server.port")
    with server() as ours, server(baseline) as theirs, chromium() as browser:
        for depth, goal in (4, 3), (8, 6), (16, None):
            compare(browser, ours, theirs, depth, goal)
        any_tree(browser, ours)
        play(browser, ours)
        flips_and_algorithms(browser, ours)
        lecture(browser, ours)
        bayes(browser, ours)
        motion(browser, ours)
        for what, took in first_chart(browser, ours).items():
            title = f"Strategies: first chart {what}, from the menu"
            row(title, ms(took), "", "", "< 1 s", took < 1000)


def compare(browser: Browser, ours: str, theirs: str, depth: int, goal: int | None) -> None:
    page = visit(browser, dealt(ours, depth), ".node")
    report_drags(page, f"Drag, depth {depth}")
    nodes = page.locator("[data-path]")
    our_click = click_ms(page, nodes.all()[1:], STAGE_TREE)
    page.close()
    if goal is None:
        row(f"Node click, depth {depth}", ms(our_click))
        return

    page = visit(browser, dealt(theirs, depth), ".point")
    points = page.locator(".scatterlayer").first.locator(".trace").last.locator(".point")
    their_click = click_ms(page, points.all()[1:8], BASELINE_TITLE)
    race(f"Node click, depth {depth}", our_click, "baseline", their_click, goal)
    page.close()


def play(browser: Browser, address: str) -> None:
    for (game, name), depth in product({"side": "Play", "duel": "A duel"}.items(), (4, 8)):
        page = visit(browser, f"{address}/play?game={game}&depth={depth}", ".node")
        first_button = page.locator(".actions button").first
        took = click_ms(page, [first_button], STAGE_SHAPES)
        row(f"{name}: a move or the next round, depth {depth}", ms(took))
        page.close()


def flips_and_algorithms(browser: Browser, address: str) -> None:
    page = visit(browser, f"{address}/flips?flips=20", ".node")
    report_drags(page, "Drag, 20 flips")
    page.close()
    for depth in 4, 8:
        view = nv.format_view(nv.deal(depth, 0.3, secrets.randbits(32)).view)
        page = visit(browser, f"{address}/algorithms?show=a1&step=1&view={view}", ".node")
        took = click_ms(page, [page.get_by_role("button", name="Next")], STAGE_TREE)
        row(f"Algorithms: a step of A1, depth {depth}", ms(took))
        page.close()


def lecture(browser: Browser, address: str) -> None:
    board = f"() => {STAGE}.querySelector('.bayes').textContent"
    for what, link, target in (
        ("Machines, 10 pulls", "machines?pulls=7", ".tools button"),
        ("Machines, 900,000 pulls", "machines?pulls=900000", ".tools button"),
        ("Channel, 3 copies", "channel", ".chips button"),
        ("Channel, 25 copies", f"channel?bits={secrets.randbits(25):025b}", ".chips button"),
        ("Lesson", "lesson?step=3&guess=1", ".chips button"),
    ):
        page = visit(browser, f"{address}/{link}", ".bayes")
        took = click_ms(page, [page.locator(target).first], board, clicks=7)
        row(f"{what}: a click", ms(took))
        # With few pulls the slider has fewer steps than the drag has frames.
        if link != "machines?pulls=7":
            row(f"{what}: a drag", f"{drag(page, by_mouse, 1)[0]:.0f} pictures/s")
        page.close()


def bayes(browser: Browser, address: str) -> None:
    counts = f"() => {STAGE}.querySelector('.counters').textContent"
    explore = visit(browser, dealt(address, 4), ".node")
    in_explore = click_ms(explore, explore.locator("[data-path]").all()[1:], STAGE_TREE)
    explore.close()
    for what, link in (
        ("2 hypotheses", "preset=taxis"),
        ("1,000 figures", "preset=taxis&show=figures"),
        ("101 hypotheses", "preset=coin"),
    ):
        page = visit(browser, f"{address}/bayes?hide=0&{link}", ".counters")
        more = page.get_by_label("One more").all()
        race(f"Bayes, {what}: a click", click_ms(page, more, counts), "Explore", in_explore, 1)
        rate, _ = drag(page, by_sweeps, 1)
        row(f"Bayes, {what}: a drag", f"{rate:.0f} pictures/s", "", "", "≥ 58", rate >= 58)
        page.close()


def motion(browser: Browser, address: str) -> None:
    for what, link, label in (
        ("A reveal", "play?depth=4", "Left"),
        ("Errors landing", "?depth=4&noise=0.3&seed=7&replay=2", "Let the noise strike"),
        ("The wire", "channel?show=wire", "Send a 1"),
    ):
        page = visit(browser, f"{address}/{link}", ".actions button")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        moving = f"() => {STAGE}.getAnimations().length"
        page.evaluate(f"() => {{ window.stopFilm = probe.film({moving}) }}")
        page.get_by_role("button", name=label, exact=True).click()
        page.wait_for_timeout(3000)
        # The first frame lays out the new picture, as it must with no motion too.
        began, *times = (at for at, count in page.evaluate("stopFilm()") if count)
        rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
        ours = f"{ms(times[0] - began)}, then {rate:.0f} frames/s"
        row(f"{what}, CPU ÷ 4", ours, "", "", "≥ 58", rate >= 58)
        page.close()


def first_chart(browser: Browser, address: str) -> dict[str, float]:
    """With an empty browser cache, once an earlier visitor has computed the points."""
    for _ in range(2):
        page = visit(browser, f"{address}/", ".node")
        began = time.perf_counter()
        go_to(page, "Strategies")
        times = {}
        for what, mark in ("sketched", ".sketch path, .point"), ("interactive", ".point"):
            page.wait_for_function(f"() => document.querySelector('{mark}')")
            times[what] = 1000 * (time.perf_counter() - began)
        page.close()
    return times


def any_tree(browser: Browser, address: str) -> None:
    def drawn(view: nv.View) -> str:
        return f"{address}/?{urlencode(recipe_link(Recipe(view)))}"

    uneven = nv.deal(nv.uneven_tree(16, secrets.randbits(32)), 0.3, 1).view
    links = {"the leak": drawn(GALLERY[-1].view), "uneven, depth 16": drawn(uneven)}
    for rule, depth in product(("sticky", "duel"), (4, 8)):
        links[f"{rule}, depth {depth}"] = f"{dealt(address, depth)}&dealt={rule}&rule={rule}"
    for what, link in links.items():
        page = visit(browser, link, ".node")
        row(f"Drag, {what}", f"{drag(page, by_sweeps, 1)[0]:.0f} pictures/s")
        took = click_ms(page, page.locator("[data-path]").all()[1:], STAGE_TREE, clicks=7)
        row(f"Node click, {what}", ms(took))
        page.close()
