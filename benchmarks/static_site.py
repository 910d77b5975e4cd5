"""The static site, beside the Streamlit host and beside Pyodide with nothing of ours in it."""

import gzip
import shutil
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import psutil
from playwright.sync_api import Browser, Page, Response

from benchmarks.arrivals import USABLE, first_visit, until_shown
from benchmarks.harness import (
    SETTLED,
    SITE_PAGES,
    SIZES,
    build_site,
    chromium,
    file_host,
    server,
    settle,
)
from benchmarks.pages import STAGE_TREE, click_ms, dealt, first_chart, visit
from benchmarks.report import heading, ms, race, row
from noisyviz.hosts.browser.parts import pinned_parts

BARE_PYODIDE = """<script>new Worker("start.js", { type: "module" }).onmessage = () =>
    document.documentElement.append(document.createElement("output"))</script>"""
BARE_WORKER = 'import("./pyodide.mjs").then((it) => it.loadPyodide()).then(() => postMessage(1));'
PHONE_LINE = {"offline": False, "latency": 60, "downloadThroughput": 1.25e6, "uploadThroughput": -1}


def run() -> None:
    heading("The static site")
    with TemporaryDirectory() as scratch:
        bare = shutil.copytree(pinned_parts() / "pyodide", Path(scratch, "bare"))
        (bare / "index.html").write_text(BARE_PYODIDE)
        (bare / "start.js").write_text(BARE_WORKER)
        with (
            file_host(build_site(Path(scratch, "course"))) as site,
            file_host(bare) as alone,
            server() as served,
            chromium() as browser,
        ):
            first_pictures(browser, site, served)
            took = first_chart(browser, site)["sketched"]
            row("Strategies: first chart, from the menu", ms(took), "", "", "< 0.5 s", took < 500)
            engine(browser, site, alone)
            clicks(browser, site, served)


def first_pictures(browser: Browser, site: str, served: str) -> None:
    for name in (each for each in SITE_PAGES if each != "class"):
        folder = f"{name}/".lstrip("/")
        first_visit(browser, served, name)  # The server warms up.
        ours, theirs = (
            statistics.median(first_visit(browser, *where)[0] for _ in range(3))
            for where in ((site, folder), (served, name))
        )
        race(f"First picture of `/{name}`", ours, "Streamlit", theirs, 4)
        size = compressed_bytes(browser, f"{site}/{folder}", USABLE.get(name, ".node")) / 1e3
        row("The same, compressed", f"{size:.0f} KB", "", "", "≤ 150 KB", size <= 150)


def compressed_bytes(browser: Browser, url: str, shown: str) -> int:
    """What it takes to show this, with all else that could wait held back."""
    page = browser.new_page(service_workers="block")
    answers: list[Response] = []
    page.on("response", lambda answer: answers.append(answer))
    if shown != SETTLED:
        for later in "worker.js*", "plotly.js", "katex.*", "openings/*":
            page.route(f"**/{later}", lambda route: route.abort())
    page.goto(url)
    page.locator(shown).first.wait_for()
    size = sum(len(gzip.compress(each.body())) for each in answers if each.url.startswith("http"))
    page.close()
    return size


def engine(browser: Browser, site: str, alone: str) -> None:
    for name, most in ("play/", 10), ("", 17):
        size = compressed_bytes(browser, f"{site}/{name}", SETTLED) / 1e6
        row(f"The engine for `/{name}`", f"{size:.1f} MB", "", "", f"≤ {most} MB", size <= most)
    ours, theirs = (
        statistics.median(ready_ms(browser.new_page(), url, shown, visits=6)[1:])
        for url, shown in ((f"{site}/play/", SETTLED), (f"{alone}/", "output"))
    )
    share = f"{ours / theirs:.2f} of it"
    is_met = ours <= 1.5 * theirs
    row("Play ready, from the cache", ms(ours), f"Pyodide {ms(theirs)}", share, "≤ 1.5", is_met)
    for what, shown in ("first picture", ".node"), ("Play ready", SETTLED):
        with slow_phone(browser) as phone:
            first, again = ready_ms(phone, f"{site}/play/", shown, visits=2)
        row(f"A slow phone: {what}", ms(first), f"from the cache {ms(again)}")


def ready_ms(page: Page, url: str, shown: str, visits: int) -> list[float]:
    times = []
    for _ in range(visits):
        page.goto("about:blank")
        times.append(until_shown(page, url, shown))
    page.close()
    return times


@contextmanager
def slow_phone(browser: Browser) -> Iterator[Page]:
    """Chromium's own throttle spares workers, so we stop its pages three quarters of the time."""
    page, is_done = browser.new_page(viewport=SIZES["phone"]), Event()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", PHONE_LINE)

    def throttle() -> None:
        while not is_done.wait(0.02):
            stopped = renderers()
            for act, pause in (psutil.Process.suspend, 0.06), (psutil.Process.resume, 0):
                for each in filter(psutil.Process.is_running, stopped):
                    act(each)
                time.sleep(pause)

    (thread := Thread(target=throttle)).start()
    try:
        yield page
    finally:
        is_done.set()
        thread.join()


def renderers() -> list[psutil.Process]:
    everything = psutil.process_iter(["cmdline"])
    ours = psutil.Process().children(recursive=True)
    return [
        each
        for each in everything
        if each in ours and "--type=renderer" in " ".join(each.info["cmdline"] or ())
    ]


def clicks(browser: Browser, site: str, served: str) -> None:
    asked: list[object] = []
    for what, link, target in (
        ("A move in Play", "play?depth=4", ".actions button"),
        *((f"Node click, depth {n}", dealt("", n)[1:], "[data-path*='.']") for n in (4, 16)),
    ):
        times = []
        for address in served, site:
            page = visit(browser, f"{address}/{link}", ".node")
            settle(page)
            asked.clear()
            page.on("request", lambda request: asked.append(request))
            targets = page.locator(target).all()[: 1 if "play" in link else None]
            times.append(click_ms(page, targets, STAGE_TREE))
            held = max(m.rss - m.shared for m in map(psutil.Process.memory_info, renderers())) / 1e6
            page.close()
        race(what, times[1], "Streamlit", times[0], 1)
        is_met = held < 200 and not asked
        row("The same", f"{held:.0f} MB, {len(asked)} requests", "", "", "< 200 MB, none", is_met)
