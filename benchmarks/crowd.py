"""Many people in Explore at once, and what the largest requests do to everybody else."""

import asyncio
import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import numpy as np
from playwright.sync_api import Page

from benchmarks.files import random_csv
from benchmarks.harness import chromium, menu, server, server_megabytes, settle
from benchmarks.report import heading, ms, row
from benchmarks.visitors import Visitor
from noisyviz.formats.limits import PAGE
from noisyviz.formats.link import recipe_link
from noisyviz.screens.explore.state import State, deal

USERS, ARRIVING_S, EVERY_S, CLICKS = 300, 10, 5, 6


async def crowd(address: str, depth: int, uneven: bool) -> None:
    async def arrive(visitor: Visitor) -> float:
        await asyncio.sleep(random.uniform(0, ARRIVING_S))
        began = time.perf_counter()
        await visitor.arrive()
        return 1000 * (time.perf_counter() - began)

    async def click(visitor: Visitor) -> float:
        tree = trees[visitor]
        return await visitor.click(list(tree.path(random.randrange(1, min(31, tree.size)))))

    async def explore(visitor: Visitor) -> list[float]:
        """By the clock, so that a slow server does not lighten its own load."""
        times, due = [], time.perf_counter() + random.uniform(0, EVERY_S)
        for _ in range(CLICKS):
            await asyncio.sleep(due - time.perf_counter())
            times.append(await click(visitor))
            due += random.uniform(0.8, 1.2) * EVERY_S
        return times

    seeds = random.sample(range(10**6), USERS)
    recipes = (deal(State(), depth, 0.3, seed, uneven).recipe for seed in seeds)
    trees = {Visitor(address, urlencode(recipe_link(each))): each.view.tree for each in recipes}
    visitors, what = list(trees), f"{USERS} in Explore, {'uneven, ' * uneven}depth {depth}"
    arrivals = await asyncio.gather(*map(arrive, visitors))
    row(f"{what}: p95 of arriving", ms(float(np.percentile(arrivals, 95))))
    times = np.concatenate(await asyncio.gather(*map(explore, visitors)))
    p95 = float(np.percentile(times, 95))
    ours = f"{ms(p95)}; {server_megabytes(address):.0f} MB"
    row(f"{what}: p95 of a click", ours, "", "", "< 100 ms", p95 < 100)
    slowest = np.max(await asyncio.gather(*map(click, visitors)))
    row(f"{what}: the slowest if all click at once", ms(float(slowest)))
    await asyncio.gather(*(visitor.socket.close() for visitor in visitors))


async def worst_wait(address: str, is_over: threading.Event) -> float:
    visitor, waits = Visitor(address), [0.0]
    await visitor.arrive()
    while not is_over.is_set():
        waits.append(await visitor.click([0]))
        await asyncio.sleep(0.03)
    await visitor.socket.close()
    return max(waits)


def largest_requests(folder: Path) -> dict[str, tuple[str, Callable[[Page], None] | None]]:
    def opening(file: Path) -> Callable[[Page], None]:
        def upload(page: Page) -> None:
            menu(page, "Open")
            page.locator("input[type=file]").set_input_files(file)
            page.locator(".stHtml [role=alert]").first.wait_for(timeout=120_000)

        return upload

    def save_everything(page: Page) -> None:
        menu(page, "Save")
        for name in "JSON", "CSV", "HTML", "Table":
            with page.expect_download(timeout=60_000):
                page.get_by_role("button", name=name, exact=True).click()

    def search(page: Page) -> None:
        menu(page, "Deal")
        page.get_by_role("button", name="Find one that flips").click()

    full = PAGE.megabytes * 10**6 - 100
    (folder / "list.json").write_text("[" + "[]," * (full // 3) + "[]]")
    (folder / "rows.csv").write_text("node,parent,observed\n" + "a\n" * (full // 2 - 50))
    (folder / "blank.csv").write_text("node,parent,observed\n" + "\n" * (full - 50))
    (folder / "words.csv").write_bytes(b"caf\xe9 " * (full // 5))
    (folder / "spaces.txt").write_text("0" + " " * full)
    deepest = "/?depth=16&noise=0.3&seed=1"
    return {
        "Explore, depth 16, every panel open": (f"{deepest}&working=1&chart=1&estimate=1", None),
        "Explore, depth 16, every download": (deepest, save_everything),
        "A search for a flip that fails": ("/?depth=16&noise=0&seed=1", search),
        "A CSV of 131,071 nodes": ("/", opening(random_csv(folder, PAGE.nodes))),
        "25 MB of JSON": ("/", opening(folder / "list.json")),
        "25 MB of short rows": ("/", opening(folder / "rows.csv")),
        "25 MB of empty rows": ("/", opening(folder / "blank.csv")),
        "25 MB of words": ("/", opening(folder / "words.csv")),
        "25 MB of spaces": ("/", opening(folder / "spaces.txt")),
        "20 flips": ("/flips?flips=20", None),
        "Six flips, close together": ("/flips?at=0.101,0.102,0.103,0.104,0.105,0.106", None),
        "Algorithms, underflow": ("/algorithms?show=lemmas&p=0.01", None),
        "Strategies, depth 6, 100,000 games": ("/strategies?depth=6&games=100000", None),
        "Machines, a million pulls": ("/machines?pulls=1000000", None),
        "Channel, the longest message": (f"/channel?show=message&bits={'1' * 25}", None),
        "Channel, the least error": ("/channel?show=repetitions&p=0.499&error=1e-300", None),
    }


def run() -> None:
    heading("Many users")
    for depth, uneven in (4, False), (8, False), (16, False), (8, True):
        with server() as address:
            asyncio.run(crowd(address, depth, uneven))
    with (
        server() as address,
        chromium() as browser,
        TemporaryDirectory() as folder,
        ThreadPoolExecutor(1) as other,
    ):
        for what, (link, act) in largest_requests(Path(folder)).items():
            page, is_over = browser.new_page(), threading.Event()
            waited = other.submit(asyncio.run, worst_wait(address, is_over))
            try:
                page.goto(address + link)
                page.wait_for_timeout(1500)
                settle(page)
                if act:
                    act(page)
                    page.wait_for_timeout(500)
                    settle(page)
                else:
                    assert not page.get_by_text("was left out").count(), what
            finally:
                is_over.set()
            wait = waited.result()
            row(f"Another user's longest wait: {what}", ms(wait), "", "", "< 1 s", wait < 1000)
            page.close()
