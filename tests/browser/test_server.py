"""The running server: its addresses, its cookie, its limits and its stop."""

import asyncio
import shutil
import signal
import sqlite3
import sys
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from benchmarks.harness import APP, beside_playwright, go_to, server, server_process
from benchmarks.students import Student
from noisyviz.hosts.server.network import URL
from noisyviz.play.class_round import dealt_round
from noisyviz.play.store import Store
from tests.browser.steps import button, node, verdict
from tests.browser.test_class import join, open_room, vote

pytestmark = pytest.mark.hosts("streamlit")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit and signals")


def headers(address, path, name, cookie=""):
    connection = HTTPConnection(address.removeprefix("http://"))
    connection.request("GET", path, headers={"Accept": "text/html", "Cookie": cookie})
    return connection.getresponse().headers.get_all(name)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/Join", "./join"),
        ("/JOIN/?room=x", "./../join?room=x"),
        ("/join/bcdfg/", "./../../join?room=bcdfg"),
        ("/Play/?seed=1", "./../play?seed=1"),
        ("/explore?p=0.1", "./?p=0.1"),
        ("/join", None),
    ],
)
def test_an_address_as_people_type_it(address, typed, meant):
    assert headers(address, typed, "location") == (meant and [meant])


def test_the_cookie_goes_only_to_the_app_and_an_old_one_keeps_its_rooms(monkeypatch):
    monkeypatch.setenv(URL, "https://maths.test/noisy")
    with server() as address:
        scoped, ended = headers(address, "/class", "set-cookie", f"noisyviz={'a' * 64}")
        assert f"={'a' * 64};" in scoped
        assert "Path=/noisy;" in scoped
        assert ended == "noisyviz=; Max-Age=0; Path=/"
        assert headers(address, "/class", "set-cookie", scoped.partition(";")[0]) == [scoped]


def test_under_a_base_path_the_stage_and_a_class_work(visit):
    with server([*APP[:-1], "--server.baseUrlPath", "noisy", APP[-1]]) as address:
        lecturer = visit("/noisy", at=address)
        go_to(lecturer, "Class")
        code = open_room(lecturer)
        button(lecturer, "Start round").click()
        vote(join(visit, f"{address}/noisy", code, "Ada"), "Left")
        go_to(lecturer, "Explore")
        with lecturer.expect_response("**/noisy/stage-events?*") as preview:
            node(lecturer, (0,)).click()
        assert preview.value.status == 200
        expect(verdict(lecturer)).to_contain_text("Right")
        assert {
            each["path"] for each in lecturer.context.cookies() if "noisyviz" in each["name"]
        } == {"/noisy"}


@posix_only
@pytest.mark.parametrize("loop", ["", "sys.modules['uvloop'] = None"], ids=["uvloop", "asyncio"])
def test_on_a_macs_defaults_300_vote_and_ctrl_c_leaves_one_whole_file(loop, tmp_path):
    store = Store(tmp_path / "data")
    code = store.open_room("lecturer")
    store.start_round("lecturer", code, dealt_round(1, 2, 0.25))
    store.database.close()

    async def lecture(address):
        students = [Student(address, code, f"Student {n}") for n in range(300)]
        await asyncio.gather(*(student.join() for student in students))
        await asyncio.gather(*(student.vote(0) for student in students))
        server_process(address).send_signal(signal.SIGINT)
        await asyncio.gather(*(student.socket.wait_closed() for student in students))

    start = f"""import resource, sys; from noisyviz import cli; {loop}
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
cli.main()"""
    log = tmp_path / "log"
    with server(
        [sys.executable, "-c", start, "--port"], data=tmp_path / "data", log=log
    ) as address:
        process = server_process(address)
        beside_playwright(lecture(address))
        process.wait(30)
    (file,) = (tmp_path / "data").iterdir()
    copy = sqlite3.connect(shutil.copy(file, tmp_path))
    assert copy.execute("SELECT count(*) FROM votes").fetchone() == (300,)
    assert "Traceback" not in log.read_text()
