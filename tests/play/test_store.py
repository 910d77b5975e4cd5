import csv
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.play import store as limits
from noisyviz.play.class_round import ClassRound, Phase, chosen_round, dealt_round
from noisyviz.play.store import Store
from noisyviz.ui.classroom.phone import phone_screen
from noisyviz.ui.classroom.scores import results_csv
from noisyviz.ui.classroom.words import choices_of

# Left has 90%, and the prize is on the right.
UNLUCKY = ClassRound(1, nv.parse_view("1/10"), 0.25, (1,), coin=0, is_dealt=True)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


@pytest.fixture
def code(store):
    code = store.open_room("lecturer")
    for name in "ada", "bo", "cy":
        store.join(name, code, name.title())
    return code


def play(store, code, played, *ballots):
    store.start_round("lecturer", code, played)
    number = len(store.room("lecturer", code).rounds)
    for ballot, votes in enumerate(ballots, start=1):
        if ballot > 1:
            store.move_on("lecturer", code, Phase.OPEN)
        for student, choice in votes.items():
            store.vote(student, code, number, ballot, choice)
        store.move_on("lecturer", code, Phase.CLOSED)
    store.move_on("lecturer", code, Phase.REVEALED)


def test_skill_is_apart_from_luck_and_the_last_vote_counts(store, code):
    play(store, code, UNLUCKY, {"ada": 1, "bo": 1, "cy": 0}, {"ada": 0})
    play(store, code, replace(UNLUCKY, is_dealt=False), {"ada": 0, "bo": 1})
    play(store, code, UNLUCKY, {})
    store.join("late", code, "=1+1")
    room = store.room("lecturer", code, with_latecomers=True)
    table = list(csv.reader(results_csv(room).decode("utf-8-sig").splitlines()))
    assert table[0][5:] == [
        f"round {each}"
        for each in ("1 vote 1", "1 vote 2", "1 skill", "1 won", "2 vote 1", "2 skill")
    ]
    assert [" ".join(row).strip() for row in table[1:]] == [
        "Ada 1 200 0 2 Right Left 100 0 Left 100",
        "Cy 2 100 0 1 Left  100 0",
        "Bo 3 40.0 1 2 Right  20.0 1 Right 20.0",
        "'=1+1 4 0 0 0",
    ]
    assert (room.split(1, 1), room.split(1, 2)) == ({0: 1, 1: 2}, {0: 2, 1: 1})
    assert room.majorities == {1: 0, 2: 0}
    assert room.class_and_computer == ((200, 0, 1, 2), (200, 0, 1, 2))


def test_a_vote_can_change_until_its_ballot_closes_and_never_after(store, code):
    store.start_round("lecturer", code, UNLUCKY)
    for choice in 0, 1, 1:
        store.vote("ada", code, 1, 1, choice)
    assert store.pulse("lecturer", code)[1:] == (3, 1)
    assert store.room("lecturer", code, with_latecomers=True).ballots == {}
    for phase in Phase.CLOSED, Phase.OPEN:
        store.move_on("lecturer", code, phase)
        for student in "ada", "bo":
            with pytest.raises(nv.InputError, match="had closed"):
                store.vote(student, code, 1, 1, 0)
    assert store.room("lecturer", code).split(1, 1) == {1: 1}
    for student, choice, cause in ("ada", 2, "choices"), ("ada", -1, "choices"), ("eve", 0, "Join"):
        with pytest.raises(nv.InputError, match=cause):
            store.vote(student, code, 1, 2, choice)


def test_a_closed_room_takes_nobody_until_it_is_reopened(store, code):
    store.start_round("lecturer", code, UNLUCKY)
    store.set_open("lecturer", code, False)
    for act in lambda: store.join("di", code, "Di"), lambda: store.vote("ada", code, 1, 1, 0):
        with pytest.raises(nv.InputError, match="closed"):
            act()
    store.set_open("lecturer", code, True)
    store.vote("ada", code, 1, 1, 0)
    assert store.seat("ada", code).vote == 0


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("room", ()),
        ("pulse", ()),
        ("start_round", (UNLUCKY,)),
        ("move_on", (Phase.CLOSED,)),
        ("set_open", (False,)),
        ("remove_student", ("any",)),
        ("delete_room", ()),
    ],
)
@pytest.mark.parametrize("token", ["ada", ""])
def test_only_its_lecturer_runs_a_room(store, code, command, arguments, token):
    with pytest.raises(nv.InputError, match="Only the browser that opened"):
        getattr(store, command)(token, code, *arguments)
    assert store.rooms_of(token) == []


@pytest.mark.parametrize("game", [1, 2])
@pytest.mark.parametrize("view", [FIGURE_4.view, GALLERY[-1].view])
def test_before_the_reveal_a_phone_sees_the_same_wherever_the_prize_is(tmp_path, game, view):
    def screens(prize, others_vote):
        store = Store(tmp_path / str(prize))
        code = store.open_room("lecturer")
        for name in "ada", "bo":
            store.join(name, code, name)
        store.start_round("lecturer", code, ClassRound(game, view, 0.25, prize, others_vote, True))
        store.vote("bo", code, 1, 1, others_vote)
        for phase in Phase.CLOSED, Phase.SPLIT, Phase.OPEN, Phase.CLOSED, Phase.REVEALED:
            yield phone_screen(store.seat("ada", code)) | {"code": ""}
            store.move_on("lecturer", code, phase)

    first, *_, last = view.tree.leaf_paths()
    seen = list(screens(first, 0))
    assert seen == list(screens(last, 1))
    assert not any(word in str(seen) for word in ("chance'", "truth", "best", "posterior"))


def test_choices_with_long_names_can_be_told_apart():
    names = {leaf: f"Outpatient waiting room on the {leaf} ward" for leaf in (1, 2)}
    played = replace(UNLUCKY, view=nv.View(UNLUCKY.view.tree, [1, 1, 0], names=names))
    assert len({*choices_of(played).names}) == 2


def test_a_chosen_view_draws_its_prize_from_the_posterior():
    prizes = Counter(chosen_round(1, UNLUCKY.view, 0.25).prize for _ in range(2000))
    assert prizes[0,] / 2000 == pytest.approx(0.9, abs=0.04)
    assert len({dealt_round(1, 5, 0.3).view for _ in range(5)}) == 5


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \u3164", "1 to 30"),
        ("x" * 31, "1 to 30"),
        ("ADA", "already"),
        ("A\u200bd a", "already"),
        ("\uff21da", "already"),
    ],
)
def test_a_name_is_short_and_nobody_elses(store, code, name, cause):
    with pytest.raises(nv.InputError, match=cause):
        store.join("eve", code, name)


def test_the_limits(store, code, monkeypatch):
    play(store, code, UNLUCKY, {})
    for limit, act in {
        "MOST_STUDENTS": lambda: store.join("di", code, "Di"),
        "MOST_ROUNDS": lambda: store.start_round("lecturer", code, UNLUCKY),
        "MOST_ROOMS_EACH": lambda: store.open_room("lecturer"),
        "MOST_ROOMS": lambda: store.open_room("another"),
    }.items():
        monkeypatch.setattr(limits, limit, 1)
        with pytest.raises(nv.InputError, match=r"\b1 (students|rounds|rooms)"):
            act()


def test_what_is_removed_is_gone_from_the_disk_and_no_token_is_ever_there(store, code, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    store.join("secret-token", code, "Rudeword")
    play(store, code, UNLUCKY, {"secret-token": 0, "ada": 1})
    assert (b"Rudeword" in on_disk(), b"secret-token" in on_disk()) == (True, False)
    store.remove_student("lecturer", code, store.seat("secret-token", code).student)
    assert b"Rudeword" not in on_disk()
    assert store.room("lecturer", code).split(1, 1) == {1: 1}
    store.delete_room("lecturer", code)
    assert b"Ada" not in on_disk()


def test_two_connections_racing_a_close_lose_no_accepted_vote(store, code, tmp_path):
    stores = store, Store(tmp_path)
    store.start_round("lecturer", code, UNLUCKY)

    def vote(number):
        if number == 150:
            store.move_on("lecturer", code, Phase.CLOSED)
        stores[number % 2].join(str(number), code, str(number))
        try:
            stores[number % 2].vote(str(number), code, 1, 1, 0)
        except nv.InputError:
            return 0
        return 1

    with ThreadPoolExecutor(4) as threads:
        accepted = sum(threads.map(vote, range(300)))
    assert 0 < accepted < 300
    assert [each.room("lecturer", code).split(1, 1) for each in stores] == [{0: accepted}] * 2


def test_the_file_records_its_version_and_a_newer_or_broken_one_is_left_alone(store, tmp_path):
    sql = sqlite3.connect(tmp_path / "rooms.sqlite3")
    settings = [
        sql.execute(f"PRAGMA {name}").fetchone() for name in ("journal_mode", "user_version")
    ]
    assert settings == [("wal",), (1,)]
    sql.execute("PRAGMA user_version = 2")
    sql.close()
    with pytest.raises(nv.InputError, match="newer noisyviz"):
        Store(tmp_path)
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/rooms.sqlite3").write_text("Not a database. " * 100)
    with pytest.raises(nv.InputError, match="cannot be used"):
        Store(tmp_path / "broken")


def test_records_of_version_1_open_whole(tmp_path):
    sql = sqlite3.connect(tmp_path / "rooms.sqlite3")
    sql.executescript(Path(__file__).with_name("version_1.sql").read_text("utf-8"))
    sql.close()
    store = Store(tmp_path)
    ((code, _, students, rounds),) = store.rooms_of("lecturer")
    room = store.room("lecturer", code)
    assert (students, rounds, room.rounds[0].view, room.majorities) == (2, 1, UNLUCKY.view, {1: 0})
    assert store.seat("bo", code)[2:] == ("Bo", 1)
