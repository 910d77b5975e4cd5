import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.harness import PAGES, ROOT, file_host, free_port, server
from tests.browser.steps import button, verdict
from tests.browser.test_class import join, open_room, vote

pytestmark = pytest.mark.hosts("streamlit")


def test_the_wheel_runs_themed_and_uncovered_from_another_folder(visit, tmp_path, monkeypatch):
    # On a desktop with this folder, Streamlit would lay an offer of its own over the verdict.
    (tmp_path / ".agents").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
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
        assert page.get_by_text("Streamlit").count() == 0
        # A server on every interface would answer on this loopback address too.
        with pytest.raises(OSError, match=r"refused|timed out"):
            socket.create_connection(("127.0.0.2", int(address.rpartition(":")[2])), timeout=1)


@pytest.mark.installs
@pytest.mark.parametrize("way", ["wheel", "git", "checkout", "run.py"])
def test_each_way_to_start_works_in_a_clean_environment(way, visit, tmp_path):
    """All but the wheel take what is committed."""

    def run(*command, folder=tmp_path):
        subprocess.run(command, cwd=folder, check=True)

    python, clone, elsewhere = (
        os.environ.get("PYTHON", "python3"),
        tmp_path / "clone",
        tmp_path / "elsewhere",
    )
    elsewhere.mkdir()
    run("git", "clone", "-q", ROOT, clone)
    scripts = clone / ".venv/bin"
    run(python, "-m", "venv", scripts.parent)
    start, folder = [scripts / "noisyviz", "--port"], elsewhere
    if way in ("wheel", "git"):
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, folder=ROOT)
        wheel = next(tmp_path.glob("*.whl")).as_uri()
        source = wheel if way == "wheel" else f"git+{ROOT.as_uri()}"
        run(scripts / "pip", "install", "-q", source)
        run(scripts / "pip", "install", "-q", "noisyviz[site]")  # As the command advises.
        run(scripts / "noisyviz", "site", "course", folder=elsewhere)
        with file_host(elsewhere / "course") as address:
            page = visit("/?rule=sticky_0.5", at=address, ready="main[aria-busy=false] .node")
            expect(verdict(page)).to_have_text("Right 83.5%")
    elif way == "checkout":
        run(scripts / "pip", "install", "-q", "-r", "requirements.txt", folder=clone)
        start, folder = [scripts / "streamlit", "run", "app.py", "--server.port"], clone
    else:
        run(python, clone / "run.py", "analyze", "0/10")
        start = [python, clone / "run.py", "--port"]
    run(scripts / "noisyviz", "worksheet", folder=elsewhere)
    run(scripts / "noisyviz", "quiz", "--count", "2", folder=elsewhere)
    assert "<question" in (elsewhere / "quiz.xml").read_text("utf-8")
    run(scripts / "noisyviz", "analyze", "0/10", folder=elsewhere)
    with server(start, folder) as address:
        for name in PAGES:
            visit(
                f"/{name}",
                at=address,
                ready=":is(.stage .grid, .point, form, [data-testid=stButton]):visible",
            )


@pytest.mark.installs
@pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx")
def test_the_manuals_server_behind_the_manuals_proxy(visit, tmp_path):
    manual, port, front = (ROOT / "docs/class.md").read_text("utf-8"), free_port(), free_port()
    url, location = (
        f"http://127.0.0.1:{front}/noisy",
        re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1],
    )
    (tmp_path / "nginx.conf").write_text(
        "daemon off; pid pid; error_log stderr; events {} http { access_log off; "
        f"server {{ listen 127.0.0.1:{front}; {location.replace('8501', str(port))} }} }}"
    )
    options = re.search(r"noisyviz --port 8501 (.*)", manual)[1]
    options = options.replace("https://maths.example.edu/noisy", url).replace("/srv", str(tmp_path))
    command = [shutil.which("noisyviz", path=sys.prefix + "/bin"), *options.split(), "--port"]
    with (
        subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf"]) as proxy,
        server(command, port=port),
    ):
        try:
            lecturer = visit("/class", at=url, ready="text=Open a room")
            code = open_room(lecturer)
            expect(lecturer.locator(".invitation a")).to_have_attribute(
                "href", f"{url}/join?room={code}"
            )
            button(lecturer, "Start round").click()
            vote(join(visit, url, code, "Ada"), "Left")
            expect(lecturer.locator(".tally")).to_have_text("1 of 1 voted")
        finally:
            proxy.terminate()
