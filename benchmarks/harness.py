"""A real server and a real Chromium, both on loopback."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import psutil
from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Locator,
    Page,
    Request,
    ViewportSize,
    sync_playwright,
)

from noisyviz.hosts.server.network import DATA_DIR
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.menu import MENU, TITLES

Result = TypeVar("Result")

ROOT = Path(__file__).parent.parent
STREAMLIT = (sys.executable, "-m", "streamlit", "run")
APP = (*STREAMLIT, "app.py", "--server.port")
COMMAND = sys.executable, "-c", "from noisyviz.cli import main; main()"
SITE_PAGES = tuple("" if name == EXPLORE else name for name in TITLES)
PAGES = (*SITE_PAGES, "join")
SETTLED = "[data-test-script-state=notRunning], main[aria-busy=false]"
SIZES: dict[str, ViewportSize] = {
    "laptop": {"width": 1280, "height": 720},
    "hall": {"width": 1920, "height": 1080},
    "phone": {"width": 390, "height": 844},
}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def server(
    command: Sequence[str] = APP,
    folder: Path = ROOT,
    port: int = 0,
    data: Path | None = None,
    log: Path | None = None,
) -> Iterator[str]:
    """Run a command that takes its port last, give its address, and at the end kill it."""
    port = port or free_port()
    with ExitStack() as stack:
        environment = os.environ | {
            "STREAMLIT_LOGGER_LEVEL": "warning",
            "STREAMLIT_LOGGER_ENABLE_RICH": "false",  # It would print tracebacks past the log.
            DATA_DIR: str(data or stack.enter_context(TemporaryDirectory())),
        }
        errors = stack.enter_context(log.open("w")) if log else None
        process = subprocess.Popen(
            [*command, str(port)],
            cwd=folder,
            env=environment,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        _wait_for(port)
        yield f"http://127.0.0.1:{port}"


@contextmanager
def file_host(folder: Path, port: int = 0) -> Iterator[str]:
    """The plainest of hosts, serving the folder under a path of its own name."""
    plain = sys.executable, "-m", "http.server", "--bind", "127.0.0.1"
    with server(plain, folder.parent, port, log=Path(os.devnull)) as address:
        yield f"{address}/{folder.name}"


def build_site(folder: Path, *options: str) -> Path:
    command = [*COMMAND, "site", str(folder), *options]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return folder


def _wait_for(port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError(f"No server came up on port {port}.")


def chromium_options() -> dict[str, Any]:
    # Without these, Chromium calls its maker's hosts in the background.
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    calling_out = "MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades"
    # Each new window would otherwise render its own toolbar as web pages, at half a test's cost.
    unseen = "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
    arguments = [*quiet, "--disable-gpu", f"--disable-features={calling_out},{unseen}"]
    return {"executable_path": shutil.which("chromium"), "args": arguments}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium_options())


def beside_playwright(work: Coroutine[None, None, Result]) -> Result:
    """Playwright keeps this thread's event loop to itself."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def point_in(target: Locator, share: float = 0.5) -> tuple[float, float]:
    """The point this far across an element, halfway down."""
    # A redraw can replace the element between finding it and measuring it.
    for _ in range(5):
        if box := target.bounding_box():
            return box["x"] + share * box["width"], box["y"] + box["height"] / 2
    raise LookupError(f"{target} is not on screen.")


def stage_slider(page: Page) -> Locator:
    return page.locator(".stage").get_by_role("slider")


def server_process(address: str) -> psutil.Process:
    """The one that `server` started at this address."""
    port = address.rpartition(":")[2]
    return next(each for each in psutil.Process().children() if port in each.cmdline())


def server_megabytes(address: str) -> float:
    return float(server_process(address).memory_info().rss / 1e6)


async def fetch(host: str, path: str, accept: str = "*/*", body: str = "") -> bytes:
    """The whole response, at far less cost to the measuring process than a full client's."""
    reader, writer = await asyncio.open_connection(*host.split(":"))
    headers = f"Host: {host}", f"Accept: {accept}", "Accept-Encoding: gzip", "Connection: close"
    start = f"{'POST' if body else 'GET'} {path} HTTP/1.1", f"Content-Length: {len(body)}"
    writer.write("\r\n".join([*start, *headers, "", body]).encode())
    response = await reader.read()
    writer.close()
    return response


def watch_for_faults(page: Page) -> list[str]:
    """A list that gains each script error, console error and request to another host."""
    faults: list[str] = []

    def on_request(request: Request) -> None:
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:")):
            faults.append(request.url)

    def on_console(line: ConsoleMessage) -> None:
        if line.type == "error":
            faults.append(f"{line.text} {line.location['url']}")

    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("console", on_console)
    page.on("request", on_request)
    return faults


def settle(page: Page) -> None:
    page.locator(SETTLED).wait_for(timeout=60_000)


def menu(page: Page, name: str) -> None:
    settle(page)
    page.locator("[data-testid=stPopoverButton], .menu > button").filter(has_text=name).click()


def menu_link(page: Page, title: str) -> Locator:
    """Opens the section that holds the page whose title starts so, as a visitor would."""
    section, title = next(
        (section, each)
        for section, pages in MENU.items()
        for each in pages.values()
        if each.startswith(title)
    )
    page.locator("header").get_by_role("button", name=section).press("Enter")
    return page.locator("a:visible").filter(has_text=re.compile(f"^{title}$"))


def go_to(page: Page, title: str) -> None:
    menu_link(page, title).click()
