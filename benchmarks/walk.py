"""A seeded random walk through the app in Chromium. `make walk` takes 5,000 steps."""

import random
import sys
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Error, Page

from benchmarks.harness import (
    PAGES,
    SITE_PAGES,
    SIZES,
    build_site,
    chromium,
    file_host,
    server,
    watch_for_faults,
)
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.menu import MENU

CONTROLS = ":is(button, summary, label, [role=option], .pointer):visible"
KEYS = (
    *("Tab", "Tab", "Shift+Tab", "Enter", "Space", "Escape", "Home", "End", "a", "u", "Delete"),
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Control+z", "Control+y"),
)
TEXTS = (
    *("", "0", "1", "0.3", "1/3", "10%", "-1", "1e999", "1,500", "9" * 40, "nan", "WWL", "2,-3,1"),
    *(
        "0.1, 0.2",
        "0/10/1010",
        "node,parent,observed\na,,1\nb,a,0",
        "<b>x</b>",
        "$x$ *y* [z](",
        "北",
    ),
)
# Streamlit's own menu prints and records, and opens its makers' site.
OURS = "[data-testid=stMain], [data-testid=stPopoverBody], [role=listbox], body > main"


class Walker:
    def __init__(self, page: Page, address: str, pages: Sequence[str], seed: int) -> None:
        self.pages = pages
        self.page, self.address, self.draw = page, address, random.Random(seed)

    def _point(self, selector: str) -> tuple[float, float] | None:
        """Nodes far outnumber everything else, so half the time they are passed over."""
        skipped = ":not(.targets *)" * (self.draw.random() < 0.5)
        found = self.page.locator(OURS).locator(selector + skipped)
        if not (count := found.count()):
            return None
        target = found.nth(self.draw.randrange(count))
        target.evaluate("each => each.scrollIntoView({ block: 'nearest' })")
        box = target.bounding_box()
        return box and (box["x"] + box["width"] * self.draw.random(), box["y"] + box["height"] / 2)

    def click(self) -> None:
        if point := self._point(CONTROLS):
            self.page.mouse.click(*point, click_count=self.draw.choice([1, 1, 1, 2]))

    def key(self) -> None:
        is_ours = "!document.activeElement.closest('header, [data-testid*=MainMenu]')"
        if self.page.evaluate(is_ours):
            self.page.keyboard.press(self.draw.choice(KEYS))

    def type(self) -> None:
        if point := self._point(":is(textarea, input[type=text], input[type=number]):visible"):
            self.page.mouse.click(*point, click_count=3)
            self.page.keyboard.insert_text(self.draw.choice(TEXTS))
            self.page.keyboard.press("Enter")

    def drag(self) -> None:
        if point := self._point(":is(.track input, [data-testid=stSlider], [type=range]):visible"):
            self.page.mouse.move(*point)
            self.page.mouse.down()
            self.page.mouse.move(point[0] + self.draw.randint(-200, 200), point[1], steps=3)
            self.page.mouse.up()

    def switch(self) -> None:
        """By the menu where it is in sight, which keeps the session. Otherwise by address."""
        name = self.draw.choice(["", "", "class", *self.pages])
        sections = self.page.locator(
            "header :is([data-testid=stTopNavSection], nav button):visible"
        )
        for section in sections.all():
            if (name or EXPLORE) in MENU.get(section.inner_text().split("\n")[0], ()):
                section.click()
        link = self.page.locator(
            f":is(a[href$='/{name}'], a[data-page='{name or 'explore'}']):visible"
        )
        if link.count() and self.draw.random() < 0.8:
            link.first.click()
        else:
            self.page.goto(f"{self.address}/{name}")
            self._wait()

    def reload(self) -> None:
        self.page.reload()
        self._wait()

    def back(self) -> None:
        self.page.go_back()
        if not self.page.url.startswith(self.address):
            self.page.go_forward()
        self._wait()

    def resize(self) -> None:
        self.page.set_viewport_size(self.draw.choice(list(SIZES.values())))

    def _wait(self) -> None:
        self.page.locator(OURS).locator(":is(button, h2):visible").first.wait_for(timeout=10_000)


HOW_OFTEN = {
    "click": 50,
    "key": 22,
    "type": 10,
    "drag": 8,
    "switch": 5,
    "reload": 1,
    "back": 2,
    "resize": 2,
}


def walk(
    browser: Browser, address: str, pages: Sequence[str], steps: int, seed: int
) -> tuple[list[str], Counter[str]]:
    """The faults that were met, each with the steps before it, and the steps taken on each page."""
    faults: list[str] = []
    visited: Counter[str] = Counter()
    page = browser.new_page(viewport=SIZES["laptop"])
    page.set_default_timeout(1000)
    page.set_default_navigation_timeout(20_000)
    page.on("popup", lambda other: other.close())
    page.on("filechooser", lambda _: None)
    seen, last = watch_for_faults(page), deque[str](maxlen=4)
    walker = Walker(page, address, pages, seed)
    page.goto(f"{address}/")
    for _ in range(steps):
        (action,) = walker.draw.choices(list(HOW_OFTEN), list(HOW_OFTEN.values()))
        last.append(f"{action} at {page.url[len(address) :][:200]}")
        visited[page.url[len(address) :].partition("?")[0]] += 1
        # A control may vanish under the walker, as under a person.
        with suppress(Error):
            getattr(walker, action)()
            page.wait_for_timeout(walker.draw.choice([0, 30, 150]))
            seen += page.get_by_test_id("stException").all_inner_texts()
        faults += [f"{fault}\n  after {list(last)}" for fault in seen[:1]]
        seen.clear()
    page.close()
    return faults, visited


def walk_served(browser: Browser, steps: int, seed: int) -> tuple[list[str], Counter[str]]:
    """Under Streamlit, where a traceback may reach only the server's log."""
    with TemporaryDirectory() as folder, server(log=(log := Path(folder) / "log")) as address:
        faults, visited = walk(browser, address, PAGES, steps, seed)
        written = log.read_text("utf-8")
    return faults + [written] * ("Traceback" in written), visited


if __name__ == "__main__":
    steps, seed = map(int, sys.argv[1:] or ["5000", "1"])
    with (
        chromium() as running,
        TemporaryDirectory() as scratch,
        file_host(build_site(Path(scratch, "course"))) as site,
    ):
        walks = {
            "the site": walk(running, site, SITE_PAGES, steps, seed),
            "Streamlit": walk_served(running, steps, seed),
        }
    for host, (found, pages) in walks.items():
        print(*found, f"{len(found)} faults in {steps:,} steps on {host}: {dict(pages)}", sep="\n")
    sys.exit(any(found for found, _ in walks.values()))
