"""Explore in Chromium, against the plain Streamlit baseline under the same settings."""

import secrets
import statistics
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

from benchmarks.harness import STREAMLIT, chromium, noise_slider, point_in, server
from benchmarks.report import heading, ms, race, row

STAGE = "document.querySelector('.stBidiComponent [data-testid]').shadowRoot"
STAGE_TREE = f"() => {STAGE}.querySelector('.tree svg').textContent"
STAGE_MARKER = f"() => {STAGE}.querySelector('.marker').getAttribute('cx')"
BASELINE_TITLE = "() => document.querySelector('.gtitle')?.textContent"


def visit(browser: Browser, url: str, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(path=Path(__file__).with_name("probe.js"))
    page.goto(url)
    page.locator(ready).first.wait_for()
    page.wait_for_timeout(1000)
    return page


def dealt(address: str, depth: int) -> str:
    return f"{address}/?depth={depth}&noise=0.3&seed={secrets.randbelow(10**6)}"


def click_ms(page: Page, target: Callable[[int], Locator], read: str, clicks: int = 15) -> float:
    """The median time from a click to the frame that shows it."""
    times = []
    for click in range(clicks):
        page.mouse.move(*point_in(target(click)))
        page.wait_for_timeout(150)
        page.evaluate(f"() => {{ window.repaint = probe.untilRepaint({read}) }}")
        page.mouse.down()
        page.mouse.up()
        times.append(page.evaluate("Promise.race([repaint, new Promise(r => setTimeout(r, 2e4))])"))
        page.wait_for_timeout(500)
    return float(statistics.median(times))


def drag(page: Page, what: str, slowdown: int) -> None:
    """Drag to and fro with real mouse events, and count the frames that show a new picture."""
    devtools = page.context.new_cdp_session(page)
    sent: list[object] = []
    devtools.send("Network.enable")
    devtools.on("Network.webSocketFrameSent", lambda frame: sent.append(frame))
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    start, end = (point_in(noise_slider(page), share) for share in (0.05, 0.95))
    page.mouse.move(*start)
    page.mouse.down()
    page.evaluate(f"() => {{ window.stopFilm = probe.film({STAGE_MARKER}) }}")
    for target in end, start, end:
        page.mouse.move(*target, steps=80)
    frames = page.evaluate("stopFilm()")
    messages = len(sent)
    page.mouse.up()
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    changes = [time for (_, before), (time, after) in pairwise(frames) if after != before]
    rate = 1000 * (len(changes) - 1) / (changes[-1] - changes[0])
    ours = f"{rate:.1f} pictures/s, {messages} messages"
    row(f"{what}, CPU ÷ {slowdown}", ours, "", "", "60/s, none", rate >= 58 and not messages)
    page.wait_for_timeout(300)


def run() -> None:
    heading("Explore")
    baseline = (*STREAMLIT, "benchmarks/baseline.py", "--server.port")
    began = time.perf_counter()
    with server() as ours:
        row("Start until the port is open", ms(1000 * (time.perf_counter() - began)))
        with server(baseline) as theirs, chromium() as browser:
            for depth, goal in (4, 3), (8, 6), (16, None):
                compare(browser, ours, theirs, depth, goal)


def compare(browser: Browser, ours: str, theirs: str, depth: int, goal: int | None) -> None:
    page = visit(browser, dealt(ours, depth), ".node")
    for slowdown in 1, 4:
        drag(page, f"Drag, depth {depth}", slowdown)
    nodes = page.locator("[data-path]")
    our_click = click_ms(page, lambda click: nodes.nth(1 + click), STAGE_TREE)
    page.close()
    if goal is None:
        row(f"Node click, depth {depth}", ms(our_click))
        return

    page = visit(browser, dealt(theirs, depth), ".point")
    points = page.locator(".scatterlayer").first.locator(".trace").last.locator(".point")
    their_click = click_ms(page, lambda click: points.nth(1 + click % 7), BASELINE_TITLE)
    race(f"Node click, depth {depth}", our_click, "baseline", their_click, goal)
    page.close()
