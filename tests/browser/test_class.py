import asyncio
import csv
import re
import sqlite3
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.harness import (
    beside_playwright,
    free_port,
    go_to,
    menu,
    server,
    settle,
    stage_slider,
)
from benchmarks.students import Student
from noisyviz.play.class_round import dealt_round
from noisyviz.play.phases import Phase
from noisyviz.play.store import Store
from tests.browser.steps import SERVER_STOPPED, button, expect_link, link, node, verdict

pytestmark = pytest.mark.hosts("streamlit")

AFTER_A_RESTART = {"timeout": 30_000}


def open_room(page):
    button(page, "Open a room").click()
    code = page.locator(".invitation b").inner_text()
    expect_link(page, room=code)
    return code


def join(visit, address, code, name):
    phone = visit(f"/Join/{code.lower()}", "phone", at=address, ready="form")
    phone.get_by_label("Name").fill(name)
    button(phone, "Join").tap()
    expect(phone.locator("header")).to_contain_text(f"{name} · room {code}")
    button(phone, "Got it").tap()
    return phone


def vote(phone, choice):
    button(phone, choice).tap()
    expect(verdict(phone)).to_contain_text(f"Counted: {choice}")


def test_two_rounds_with_a_reload_and_a_server_kill_lose_nothing(visit, tmp_path):
    visit.expected += [SERVER_STOPPED]
    port = free_port()
    with server(port=port, data=tmp_path) as address:
        lecturer = visit("/?view=0/10/1000&p=0.25", at=address)
        go_to(lecturer, "Class")
        expect(lecturer.get_by_text("Phones cannot reach this page yet")).to_be_visible()
        code = open_room(lecturer)
        ada, bold = (join(visit, address, code, name) for name in ("Ada", "<b>x</b>"))
        expect(lecturer.get_by_text("2 students have joined")).to_be_visible()
        menu(lecturer, "Set up")
        lecturer.get_by_text("The one in Explore").click()
        expect(lecturer.get_by_text("Depth 2, at p = 0.25")).to_be_visible()
        lecturer.keyboard.press("Escape")
        button(lecturer, "Start round").click()
        vote(ada, "Right")
        vote(ada, "Left")
        late = join(visit, address, code, "=1+1")
        vote(late, "Right")
        expect(lecturer.locator(".tally")).to_have_text("2 of 3 voted")
        ada.reload()
        expect(verdict(ada)).to_contain_text("Counted: Left")
        assert Axe().run(ada).response["violations"] == []

    expect(bold.get_by_text("Connecting…")).to_be_visible()
    button(bold, "Left").tap()
    expect(verdict(bold)).to_contain_text("Sending")
    with server(port=port, data=tmp_path):
        expect(verdict(bold)).to_contain_text("Counted: Left", **AFTER_A_RESTART)
        expect(lecturer.locator(".tally")).to_have_text("3 of 3 voted", **AFTER_A_RESTART)
        lecturer.reload()
        button(lecturer, "Close the vote").click()
        expect(button(late, "Left")).to_be_disabled()
        button(lecturer, "Show the split").click()
        expect(lecturer.locator(".tally p")).to_have_text(["Left67%", "Right33%"])
        button(lecturer, "Reveal").click()
        expect(verdict(lecturer)).to_have_text("Left 97.8%")
        expect(verdict(late)).to_contain_text("Right had 2.2%, but Left had more")
        stage_slider(lecturer).press("End")
        expect(verdict(lecturer)).to_have_text("Either 50% each")

        menu(lecturer, "Set up")
        expect(lecturer.get_by_text("Depth 2, at p = 0.25")).to_be_visible()
        lecturer.get_by_text("Deal one").click()
        lecturer.get_by_text("II: pick").click()
        expect_link(lecturer, game="2", explore=None)
        lecturer.keyboard.press("Escape")
        button(lecturer, "Start round").click()
        vote(ada, "Leaf 16")
        button(lecturer, "Close the vote").click()
        button(lecturer, "Vote again").click()
        expect(verdict(bold)).to_contain_text("Vote again")
        expect(verdict(ada)).to_contain_text("Your earlier vote, Leaf 16, stands")
        node(bold, (0, 0, 1, 0)).tap()
        expect(verdict(bold)).to_contain_text("Counted: Leaf 3")
        button(lecturer, "Close the vote").click()
        button(lecturer, "Reveal").click()
        expect(lecturer.locator(".verdict")).to_contain_text("Which leaf hides")
        expect(lecturer.locator(".readout")).to_contain_text("0.250")
        lecturer.get_by_role("radio", name="Scores").click()
        expect(lecturer.get_by_role("region", name="Leaderboard")).to_contain_text("<b>x</b>")
        with lecturer.expect_download() as download:
            button(lecturer, "Download the results").click()
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        votes = {row["name"]: [row[key] for key in row if "vote" in key] for row in rows}
        assert votes == {
            "Ada": ["Left", "Leaf 16", "Leaf 16"],
            "<b>x</b>": ["Left", "", "Leaf 3"],
            "'=1+1": ["Right", "", ""],
        }


def test_another_browser_cannot_run_the_room_and_its_lecturer_can_tidy_it(visit, address):
    lecturer = visit("/class", ready="text=Open a room")
    code = open_room(lecturer)
    assert link(lecturer).keys() == {"room", "show", "game", "depth", "noise"}
    assert "noisyviz" not in lecturer.evaluate("document.cookie")
    intruder = visit(f"/class?room={code}", ready="text=Open a room")
    expect(intruder.get_by_role("alert").first).to_contain_text("run from another browser")
    expect(intruder.get_by_role("button", name=re.compile("Start round|Reopen"))).to_have_count(0)

    phone = visit("/join", "phone", ready="form")
    phone.get_by_label("Name").fill("Rude")
    phone.get_by_label("Room code").fill("nope")
    button(phone, "Join").tap()
    expect(phone.get_by_role("alert")).to_contain_text("There is no room “NOPE”")
    phone.get_by_label("Room code").fill(f" {code.lower()}")
    button(phone, "Join").tap()
    expect(phone.get_by_text("You are in")).to_be_visible()
    assert phone.evaluate("performance.getEntriesByType('resource').length") == 0

    expect(lecturer.get_by_text("1 student has joined")).to_be_visible()
    menu(lecturer, "Room")
    lecturer.get_by_role("combobox").click()
    lecturer.get_by_role("option", name="Rude").click()
    button(lecturer, "Remove").click()
    expect(phone.get_by_text("The lecturer has removed you")).to_be_visible()
    button(lecturer, "Let 1 removed student join again").click()
    expect(phone.get_by_text("The lecturer has removed you")).to_be_hidden()
    expect(button(lecturer, "All my rooms")).to_have_count(1)  # The menu has been drawn again.
    button(lecturer, "All my rooms").click()
    menu(lecturer, "Delete")
    button(lecturer, f"Delete {code} and all its votes").click()
    expect(phone.get_by_role("alert")).to_contain_text("There is no room")
    expect(button(lecturer, "Reopen")).to_have_count(0)


def test_a_phone_that_slept_comes_back_with_its_vote(visit, address):
    lecturer = visit("/class", ready="text=Open a room")
    code = open_room(lecturer)
    button(lecturer, "Start round").click()
    phone, lines = join(visit, address, code, "Ada"), []
    vote(phone, "Right")
    # The first line goes dead without closing, as a sleeping phone's does.
    phone.route_web_socket(
        "**/join-live*", lambda line: line.connect_to_server() if lines else lines.append(line)
    )
    phone.clock.install()
    phone.reload()
    phone.wait_for_timeout(200)
    assert len(lines) == 1
    phone.clock.fast_forward("10:00")
    phone.clock.run_for(5000)
    expect(verdict(phone)).to_contain_text("Counted: Right")


def test_a_room_and_a_seat_each_move_to_another_browser_with_no_secret_projected(visit, address):
    laptop = visit("/class", ready="text=Open a room")
    code = open_room(laptop)
    scanner = join(visit, address, code, "Aad")
    button(laptop, "Start round").click()
    vote(scanner, "Left")
    menu(laptop, "Cancel")
    button(laptop, "Cancel round 1 and drop its votes").dblclick()
    expect(scanner.get_by_text("The first question will appear")).to_be_visible()
    button(laptop, "Start round").click()
    vote(scanner, "Right")

    menu(laptop, "Room")
    with laptop.expect_download() as download:
        button(laptop, "Save the room's key").click()
    key = download.value.path().read_text().split()[-1]
    settle(laptop)
    assert key[6:] not in laptop.content()
    lectern = visit(f"/class?room={code}", ready="text=Open a room")
    menu(lectern, "Use a key")
    lectern.locator("input[type=file]").set_input_files(download.value.path())
    expect(lectern.locator(".tally")).to_have_text("1 of 1 voted")
    expect(lectern.get_by_role("alert")).to_have_count(0)
    expect(laptop.get_by_role("alert").first).to_contain_text("run from another browser")

    button(scanner, "My seat").tap()
    seat_code = scanner.locator(".seat b").inner_text()
    button(scanner, "Change name").tap()
    scanner.get_by_label("Name").fill("Ada")
    button(scanner, "Save").tap()
    expect(scanner.locator("header")).to_contain_text("Ada · room")

    def come_back(seat_code):
        phone = visit(f"/join?room={code}", "phone", ready="form")
        phone.get_by_label("Name").fill("ada")
        button(phone, "Join").tap()
        expect(phone.get_by_role("alert")).to_contain_text("type your seat code")
        phone.get_by_label("Seat code").fill(seat_code)
        button(phone, "Join").tap()
        expect(verdict(phone)).to_contain_text("Counted: Right")
        return phone

    come_back(seat_code)
    expect(scanner.get_by_role("alert")).to_contain_text("moved to another browser")
    menu(lectern, "Room")
    lectern.get_by_role("combobox").click()
    lectern.get_by_role("option", name="Ada").click()
    lectern.locator("input[type=password]").fill("0042")
    button(lectern, "Set seat code").click()
    expect(lectern.get_by_role("note").first).to_contain_text("Ada can now join")
    phone = come_back("0042")

    menu(laptop, "Use a key")
    laptop.locator("input[type=password]").fill(key.lower())
    button(laptop, "Bring the room here").click()
    menu(laptop, "Room")
    button(laptop, "All my rooms").click()
    other = open_room(laptop)
    button(phone, "Leave room").tap()
    phone.get_by_label("Room code").fill(other)
    button(phone, "Join").tap()
    expect(phone.locator("header")).to_contain_text(f"ada · room {other}")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no open file")
def test_a_tap_waits_out_trouble_with_the_records_and_the_lecturer_is_told(visit, tmp_path):
    data, log = tmp_path / "data", tmp_path / "log"
    with server(data=data, log=log) as address:
        lecturer = visit("/class", at=address, ready="text=Open a room")
        phone = join(visit, address, open_room(lecturer), "Ada")
        button(lecturer, "Start round").click()
        expect(button(phone, "Left")).to_be_visible()
        backup = sqlite3.connect(data / "rooms.sqlite3", isolation_level=None)
        backup.execute("BEGIN IMMEDIATE")
        button(phone, "Left").tap()
        expect(phone.get_by_role("alert")).to_contain_text("nothing is counted")
        expect(lecturer.get_by_role("alert")).to_contain_text("database is locked")
        backup.close()
        expect(verdict(phone)).to_contain_text("Counted: Left")
        expect(lecturer.get_by_role("alert")).to_have_count(0)

        data.rename(tmp_path / "moved")
        expect(phone.get_by_text("Counted: Left")).to_be_hidden()
        expect(lecturer.get_by_role("alert").first).to_contain_text("deleted or moved")
        (tmp_path / "moved").rename(data)
        vote(phone, "Right")
        expect(lecturer.locator(".tally")).to_have_text("1 of 1 voted")
    assert "deleted or moved" in log.read_text()


def test_class_offers_the_machines_other_addresses(visit):
    start = """from noisyviz import cli
from noisyviz.hosts.server import network
network.students_urls = lambda *_: ["http://127.0.0.2:1", "http://127.0.0.3:1"]
cli.main()"""
    with server([sys.executable, "-c", start, "--port"]) as address:
        page = visit("/class", at=address, ready="text=Open a room")
        open_room(page)
        page.get_by_role("radio", name="127.0.0.3").click()
        expect_link(page, host="127.0.0.3")
        page.reload()
        expect(page.locator(".invitation a")).to_have_text("127.0.0.3:1/join")


def test_two_servers_on_one_folder_share_a_room(tmp_path):
    async def lesson(one, other):
        store = Store(tmp_path)
        code = store.open_room("lecturer")
        ada, bo = Student(one, code, "Ada"), Student(other, code, "Bo")
        await asyncio.gather(ada.join(), bo.join())
        store.start_round("lecturer", code, dealt_round(1, 2, 0.25))
        await asyncio.gather(ada.see_round(1), bo.see_round(1))
        await asyncio.gather(ada.vote(0), bo.vote(1))
        for nonsense in (
            None,
            {"type": "vote", "ballot": [1, 1, 0], "choice": 10**30},
            {"type": "join", "name": "\ud800"},
        ):
            await bo.ask(nonsense)
            assert bo.screen["problem"]
        twin = Student(other, code, "Bo")
        twin.cookie = bo.cookie
        await twin.connect()
        for choice, side in enumerate(["Left", "Right"]):
            await twin.vote(choice)
            await bo.until(lambda screen, side=side: side in screen["scene"]["panel"]["headline"])
        await asyncio.gather(ada.socket.close(), twin.socket.close())
        ada.host = bo.host
        await ada.connect()
        assert ada.screen["scene"]["panel"]["headline"] == "✓ Counted: Left"
        await ada.vote(1)
        store.move_on("lecturer", code, Phase.CLOSED)
        await asyncio.gather(ada.socket.close(), bo.socket.close())
        return store.room("lecturer", code).split(1, 1)

    with server(data=tmp_path) as one, server(data=tmp_path) as other:
        assert beside_playwright(lesson(one, other)) == {1: 2}
