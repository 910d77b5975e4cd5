import socket
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.harness import ROOT, server
from tests.browser.steps import verdict


def test_the_wheel_runs_themed_from_another_folder(visit, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    start = "from noisyviz import cli; assert 'installed' in cli.__file__; cli.main()"
    with server([sys.executable, "-c", start, "--port"], tmp_path) as address:
        page = visit(at=address, scheme="dark")
        expect(verdict(page)).to_have_text("Left 70.8%")
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(16, 20, 28)")
        # A server on every interface would answer on this loopback address too.
        with pytest.raises(OSError, match=r"refused|timed out"):
            socket.create_connection(("127.0.0.2", int(address.rpartition(":")[2])), timeout=1)
