"""A real server and a real Chromium, both on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from noisyviz.serving import DATA_DIR

ROOT = Path(__file__).parent.parent
STREAMLIT = (sys.executable, "-m", "streamlit", "run")
APP = (*STREAMLIT, "app.py", "--server.port")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def server(
    command: Sequence[str] = APP, folder: Path = ROOT, port: int = 0, data: Path | None = None
) -> Iterator[str]:
    """Run a command that takes its port last, give its address, and at the end kill it."""
    port = port or free_port()
    environment = os.environ | {
        "STREAMLIT_SERVER_HEADLESS": "true",
        "STREAMLIT_LOGGER_LEVEL": "warning",
    }
    with (
        TemporaryDirectory() as scratch,
        subprocess.Popen(
            [*command, str(port)],
            cwd=folder,
            env=environment | {DATA_DIR: str(data or scratch)},
            stdout=subprocess.DEVNULL,
        ) as process,
    ):
        try:
            _wait_for(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def _wait_for(port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError(f"No server came up on port {port}.")


@contextmanager
def chromium() -> Iterator[Browser]:
    # Without these, Chromium calls its maker's hosts in the background.
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


def point_in(target: Locator, share: float = 0.5) -> tuple[float, float]:
    """The point this far across an element, halfway down."""
    # A redraw can replace the element between finding it and measuring it.
    for _ in range(5):
        if box := target.bounding_box():
            return box["x"] + share * box["width"], box["y"] + box["height"] / 2
    raise LookupError(f"{target} is not on screen.")


def stage_slider(page: Page) -> Locator:
    return page.locator(".stage").get_by_role("slider")


def server_megabytes(address: str) -> float:
    """The resident memory of the server that `server` started at this address."""
    port = address.rpartition(":")[2]
    (process,) = (each for each in psutil.Process().children() if port in each.cmdline())
    return float(process.memory_info().rss / 1e6)
