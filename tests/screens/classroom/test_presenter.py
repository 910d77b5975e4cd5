import csv
import json

import pytest

import noisyviz as nv
from noisyviz.exports.results import results_csv
from noisyviz.play import store as stores
from noisyviz.screens.classroom import presenter
from noisyviz.screens.classroom.page import screen
from noisyviz.screens.classroom.phone import phone_screen
from noisyviz.screens.classroom.state import Desk
from noisyviz.screens.lesson.shelf import SERVED, bundled
from noisyviz.stage.parts import as_json
from tests.screens.tab import Tab


class Hall:
    def __init__(self, folder):
        self.store = stores.Store(folder)
        desk = Desk(lambda: self.store, lambda: "lecturer", list, "http://localhost/join", False)
        self.tab = Tab(screen(desk)).use("Open a room")
        self.code = self.tab.state.code
        self.tab.back_to(f"room={self.code}&show=lesson")
        for name in "Ada", "Bo":
            self.store.seats.join(name, self.code, name)

    def press(self, times=1):
        for _ in range(abs(times)):
            self.tab.tell(type="turn", by=times // abs(times))

    def vote(self, name, vote):
        number, ballot, cancelled = self.tab.state.room.latest_ballot
        self.store.seats.vote(name, self.code, number, ballot, vote, cancelled)

    def phone(self, name="Ada"):
        return as_json(phone_screen(self.store.seats.seat(name, self.code))).decode()

    def projector(self):
        return json.dumps(self.tab.sent(), ensure_ascii=False) + self.tab.texts()

    def results(self):
        text = results_csv(self.tab.state.records()).decode("utf-8-sig")
        return list(csv.DictReader(text.splitlines()))


@pytest.fixture
def hall(tmp_path):
    hall = Hall(tmp_path)
    yield hall
    hall.store.database.close()


def test_no_answer_reaches_a_phone_or_the_projector_early(hall):
    hall.tab.use("Deciding under noise")
    hall.press(5)
    for _ in range(4):
        assert "1.94" not in hall.phone() + hall.projector()
        assert "11/566" not in hall.phone() + hall.projector()
        hall.press()
    assert "1.94" in hall.phone()
    assert "1.94" in hall.projector()


def test_going_back_reopens_no_vote_and_forward_finds_it_as_it_was(hall):
    hall.tab.use("Deciding under noise")
    hall.press()
    hall.vote("Ada", 80)
    hall.press(2)
    for times in -5, 1, 2, -3, -1, 1:
        hall.press(times)
        with pytest.raises(nv.InputError, match="had closed"):
            hall.vote("Bo", 5)
    assert [row["round 1 vote 1"] for row in hall.results()] == ["80%", ""]
    assert hall.results()[0]["round 1 skill"] == "100.0"


def test_a_text_reaches_the_projector_only_when_it_is_picked(hall):
    hall.tab.use("Open the vote now", "Why?", "A few words")
    hall.vote("Ada", "007")
    hall.vote("Bo", "=rude")
    hall.press(3)
    assert "007" not in hall.projector()
    hall.tab.use("Stop")
    assert "007" not in hall.projector()
    hall.tab.open("Read the answers, off the projector")
    texts = hall.tab.texts("plain")
    shows = [each for each in hall.tab.blocks() if getattr(each, "key", "") in ("0", "1")]
    hall.tab.session.on_block("class", "", shows[texts.index("007") > texts.index("rude")], 0)
    hall.tab.use("Go on from step 1")
    assert "“007”" in hall.projector()
    assert "rude" not in hall.projector()
    assert [row["round 1 vote 1"] for row in hall.results()] == ["007", "'=rude"]


def test_a_question_on_the_spot_goes_before_one_that_has_not_been_asked(hall):
    hall.tab.use("Deciding under noise").open("Ask").use("Open the vote now", "", "Yes or no")
    hall.vote("Ada", 1)
    hall.press(4)
    assert "One noisy bit <small>2 of 11" in hall.projector()


def test_a_countdown_closes_the_vote(hall, monkeypatch):
    hall.tab.use("Countdown", 30).use("Deciding under noise")
    hall.press()
    assert "Vote now: 30 s" in hall.projector()
    monkeypatch.setattr(presenter, "time", lambda: stores.time() + 31)
    hall.tab.tell(type="refresh")
    assert "The vote is closed" in hall.phone()


def test_a_student_number_is_in_the_results_and_nowhere_on_the_projector(hall):
    hall.tab.open("Room").use("Ask for student numbers", True)
    assert "Your student number" in hall.phone()
    hall.store.seats.set_number("Ada", hall.code, " 0012345 ")
    hall.tab.use("Deciding under noise")
    hall.press()
    hall.vote("Ada", 80)
    hall.press(3)
    hall.tab.use("Stop").use("Show", "scores").open("Room")
    assert "Ada" in str(list(hall.tab.blocks()))
    assert "12345" not in str(list(hall.tab.blocks()))
    assert [row["student number"] for row in hall.results()] == ["0012345", ""]


def test_the_served_lesson_keeps_an_answer_until_the_hall_has_seen_it(hall, monkeypatch):
    monkeypatch.setattr(SERVED, "lesson", bundled("lecture"))
    monkeypatch.setattr(SERVED, "withheld", hall.store.steps_to_come)

    def at_home():
        links = "step=2&guess=5&explained=1", "step=2&mode=present&explained=1"
        return [
            "1.94" in str(tab.sent()) + tab.texts() for tab in (Tab("lesson", q) for q in links)
        ]

    assert at_home() == [True, True]
    hall.tab.use("Deciding under noise")
    hall.press(8)
    assert at_home() == [False, False]
    hall.press()
    assert at_home() == [True, True]


def test_an_open_vote_is_not_left_behind(hall):
    hall.tab.use("Deciding under noise")
    hall.press()
    hall.press(-2)
    assert "Vote now" in hall.projector()
