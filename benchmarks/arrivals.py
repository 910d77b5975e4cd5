"""A first visit to each page: an empty browser, by the page's address."""

import statistics
import time

from playwright.sync_api import Browser, Page

from benchmarks.harness import PAGES, SIZES, chromium, server
from benchmarks.report import heading, ms, row

USABLE = {
    "class": "text=Open a room",
    "join": "form",
    "strategies": ".sketch path, .scatterlayer .point",
    "lesson": ".drawing text",
    "bayes": ".bayes",
    "machines": ".bayes",
    "channel": ".bayes",
}
BYTES = """["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, each) => sum + each.transferSize, 0)"""


def until_shown(page: Page, url: str, selector: str) -> float:
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    # Playwright's own waiting backs off to half a second between looks.
    while not page.locator(selector).count():
        assert time.perf_counter() - began < 60, url
        time.sleep(0.01)
    return 1000 * (time.perf_counter() - began)


def first_visit(browser: Browser, address: str, name: str) -> tuple[float, float]:
    """Milliseconds until the page can be used, and the megabytes fetched."""
    page = browser.new_page(viewport=SIZES["laptop"])
    took = until_shown(page, f"{address}/{name}", USABLE.get(name.rstrip("/"), ".node"))
    page.wait_for_load_state("networkidle")
    megabytes = page.evaluate(BYTES) / 1e6
    page.close()
    return took, megabytes


def run() -> None:
    heading("A first visit, until the picture can be used")
    with chromium() as browser:
        began = time.perf_counter()
        with server() as address:
            listening = 1000 * (time.perf_counter() - began)
            row("Cold start, until the port is open", ms(listening))
            row("Cold start, until Explore", ms(listening + first_visit(browser, address, "")[0]))
            for name in PAGES:
                (cold, _), *warm = (first_visit(browser, address, name) for _ in range(4))
                took = statistics.median(each for each, _ in warm)
                ours = f"{ms(took)}, {warm[-1][1]:.2f} MB"
                row(f"`/{name}`", ours, f"its first visitor {ms(cold)}", "", "< 1 s", took < 1000)
