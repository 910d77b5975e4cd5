import csv
import re
import shutil
import sqlite3
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import noisyviz as nv
from noisyviz.exports.results import results_csv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.play import records, seats
from noisyviz.play import store as limits
from noisyviz.play.class_round import ClassRound, chosen_round, dealt_round
from noisyviz.play.database import StoreError
from noisyviz.play.phases import Phase
from noisyviz.play.store import Store, new_key
from noisyviz.screens.classroom.phone import phone_screen
from noisyviz.screens.classroom.projector import projector_scene
from noisyviz.screens.classroom.state import State
from noisyviz.screens.classroom.words import choices_of
from noisyviz.stage.parts import as_json
from tests.play.lecture import UNLUCKY, play


def test_skill_is_apart_from_luck_and_the_last_vote_counts(store, code):
    play(store, code, UNLUCKY, {"ada": 1, "bo": 1, "cy": 0}, {"ada": 0})
    play(store, code, replace(UNLUCKY, is_dealt=False), {"ada": 0, "bo": 1})
    play(store, code, UNLUCKY, {})
    store.seats.join("late", code, "=1+1")
    room = store.records("lecturer", code)
    table = list(csv.reader(results_csv(room).decode("utf-8-sig").splitlines()))
    assert table[0][11:15] == [f"round 1 {each}" for each in ("game", "noise", "prize", "best")]
    assert [row[11:] for row in table[1:]] == [["I", "0.25", "Right", "Left"] * 3] * 4
    assert table[0][5:11] == [
        f"round {each}"
        for each in ("1 vote 1", "1 vote 2", "1 skill", "1 won", "2 vote 1", "2 skill")
    ]
    assert [" ".join(row[:11]).strip() for row in table[1:]] == [
        "Ada 1 200 0 2 Right Left 100 0 Left 100",
        "Cy 2 100 0 1 Left Left 100 0",
        "Bo 3 40.0 1 2 Right Right 20.0 1 Right 20.0",
        "'=1+1 4 0 0 0",
    ]
    assert (room.split(1, 1), room.split(1, 2)) == ({0: 1, 1: 2}, {0: 2, 1: 1})
    assert room.majorities == {1: 0, 2: 0}
    assert room.class_and_computer == ((200, 0, 1, 2), (200, 0, 1, 2))


def test_a_vote_can_change_until_its_ballot_closes_and_never_after(store, code):
    store.start_round("lecturer", code, UNLUCKY)
    for choice in 0, 1, 1:
        store.seats.vote("ada", code, 1, 1, choice)
    assert store.pulse("lecturer", code)[1:] == (3, 1, 0)
    assert store.room("lecturer", code).ballots == {}
    for phase in Phase.CLOSED, Phase.OPEN:
        store.move_on("lecturer", code, phase)
        for student in "ada", "bo":
            with pytest.raises(nv.InputError, match="had closed"):
                store.seats.vote(student, code, 1, 1, 0)
    assert store.room("lecturer", code).split(1, 1) == {1: 1}
    for student, choice, cause in ("ada", 2, "choices"), ("ada", -1, "choices"), ("eve", 0, "Join"):
        with pytest.raises(nv.InputError, match=cause):
            store.seats.vote(student, code, 1, 2, choice)


def test_a_closed_room_takes_nobody_until_it_is_reopened(store, code):
    store.start_round("lecturer", code, UNLUCKY)
    store.set_open("lecturer", code, False)
    for act in (
        lambda: store.seats.join("di", code, "Di"),
        lambda: store.seats.vote("ada", code, 1, 1, 0),
    ):
        with pytest.raises(nv.InputError, match="closed"):
            act()
    store.set_open("lecturer", code, True)
    store.seats.vote("ada", code, 1, 1, 0)
    assert store.seats.seat("ada", code).vote == 0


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
        ("records", ()),
        ("cancel_round", ()),
        ("set_key", ("key",)),
        ("set_seat_code", ("any", "1234")),
        ("removed", ()),
        ("readmit", ()),
    ],
)
@pytest.mark.parametrize("token", ["ada", ""])
def test_only_its_lecturer_runs_a_room(store, code, command, arguments, token):
    with pytest.raises(nv.InputError, match="run from another browser"):
        getattr(store, command)(token, code, *arguments)
    assert store.rooms_of(token) == []


@pytest.mark.parametrize("game", [1, 2])
@pytest.mark.parametrize("view", [FIGURE_4.view, GALLERY[-1].view])
def test_before_the_reveal_a_phone_sees_the_same_wherever_the_prize_is(tmp_path, game, view):
    def screens(prize, others_vote):
        store = Store(tmp_path / str(prize))
        code = store.open_room("lecturer")
        for name in "ada", "bo":
            store.seats.join(name, code, name)
        store.start_round("lecturer", code, ClassRound(game, view, 0.25, prize, others_vote, True))
        store.seats.vote("bo", code, 1, 1, others_vote)
        for phase in Phase.CLOSED, Phase.SPLIT, Phase.OPEN, Phase.CLOSED, Phase.REVEALED:
            yield phone_screen(store.seats.seat("ada", code)) | {"code": "", "seatCode": ""}
            store.move_on("lecturer", code, phase)

    first, *_, last = view.tree.leaf_paths()
    seen = list(screens(first, 0))
    assert seen == list(screens(last, 1))
    assert not re.search(b'chance"|truth|best|posterior', as_json(seen))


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
        ("\ufe0f", "1 to 30"),
        ("\u200d \u0301", "1 to 30"),
        ("Ad\u200da\ufe0f", "already"),
        ("ADA", "already"),
        ("A\u200bd a", "already"),
        ("\uff21da", "already"),
    ],
)
def test_a_name_is_short_and_nobody_elses(store, code, name, cause):
    with pytest.raises(nv.InputError, match=cause):
        store.seats.join("eve", code, name)


def test_the_limits(store, code, monkeypatch):
    play(store, code, UNLUCKY, {})
    for limit, act in {
        "MOST_STUDENTS": lambda: store.seats.join("di", code, "Di"),
        "MOST_ROUNDS": lambda: store.start_round("lecturer", code, UNLUCKY),
        "MOST_ROOMS_EACH": lambda: store.open_room("lecturer"),
        "MOST_ROOMS": lambda: store.open_room("another"),
    }.items():
        monkeypatch.setattr(
            {"MOST_STUDENTS": seats, "MOST_ROUNDS": records}.get(limit, limits), limit, 1
        )
        with pytest.raises(nv.InputError, match=r"\b1 (students|rounds|rooms)"):
            act()


def test_what_is_removed_is_gone_from_the_disk_and_no_token_is_ever_there(store, code, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    store.seats.join("secret-token", code, "Rudeword")
    play(store, code, UNLUCKY, {"secret-token": 0, "ada": 1})
    assert (b"Rudeword" in on_disk(), b"secret-token" in on_disk()) == (True, False)
    store.remove_student("lecturer", code, store.seats.seat("secret-token", code).student)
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
        stores[number % 2].seats.join(str(number), code, str(number))
        try:
            stores[number % 2].seats.vote(str(number), code, 1, 1, 0)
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
    assert settings == [("wal",), (3,)]
    sql.execute("PRAGMA user_version = 4")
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
    bo = store.seats.seat("bo", code)
    assert (bo.name, bo.vote) == ("Bo", 1)
    store.seats.join("new phone", code, "bo", bo.seat_code)
    assert store.seats.seat("new phone", code)[1:] == bo[1:]


def test_a_key_moves_a_room_and_only_the_newest_works(store, code):
    old, key = new_key(code), new_key(code)
    for each in old, key:
        store.set_key("lecturer", code, each)
    for text, cause in (old, "opens no room"), (code, "not a room's key"), ("", "not a room's key"):
        with pytest.raises(nv.InputError, match=cause):
            store.take_room("lectern", text)
    assert store.take_room("lectern", f"The key to room {code}.\r\n\r\n{key}\r\n") == code
    assert (len(store.rooms_of("lectern")), store.rooms_of("lecturer")) == (1, [])
    store.take_room("lecturer", key.lower().replace("-", ""))
    assert len(store.records("lecturer", code).names) == 3


def test_a_cancelled_round_leaves_nothing_and_takes_no_late_vote_into_the_next(store, code):
    play(store, code, UNLUCKY, {"ada": 0})
    store.start_round("lecturer", code, UNLUCKY)
    store.seats.vote("ada", code, 2, 1, 1)
    store.cancel_round("lecturer", code)
    with pytest.raises(nv.InputError, match="not been revealed"):
        store.cancel_round("lecturer", code)
    store.start_round("lecturer", code, UNLUCKY)
    with pytest.raises(nv.InputError, match="had closed"):
        store.seats.vote("bo", code, 2, 1, 1)
    store.seats.vote("cy", code, 2, 1, 0, cancelled=1)
    room = store.records("lecturer", code)
    assert [room.split(number, 1) for number in (1, 2)] == [{0: 1}, {0: 1}]


def test_the_results_hold_a_vote_that_was_open_when_the_room_closed(store, code):
    store.start_round("lecturer", code, UNLUCKY)
    store.seats.vote("ada", code, 1, 1, 1)
    store.set_open("lecturer", code, False)
    rows = csv.DictReader(results_csv(store.records(None, code)).decode("utf-8-sig").splitlines())
    assert [row["round 1 vote 1"] for row in rows] == ["Right", "", ""]


def tally(store, code):
    state = State(
        None, code, room=store.room("lecturer", code), pulse=store.pulse("lecturer", code)
    )
    return [f"{bar.name} {bar.text}".strip() for bar in projector_scene(state, False).panel.tally]


def test_a_second_vote_is_counted_as_it_is_split_and_its_leader_shows(store, code):
    students, first = [f"s{n}" for n in range(15)], [*range(6), *range(9)]
    store.start_round("lecturer", code, dealt_round(2, 4, 0.25))
    for student, leaf in zip(students, first, strict=True):
        store.seats.join(student, code, student)
        store.seats.vote(student, code, 1, 1, leaf)
    for phase in Phase.CLOSED, Phase.OPEN:
        store.move_on("lecturer", code, phase)
    for student in students[-3:]:
        store.seats.vote(student, code, 1, 2, 11)
    assert tally(store, code) == ["3 of 18 voted this time"]
    store.move_on("lecturer", code, Phase.CLOSED)
    assert tally(store, code) == ["Closed: 15 of 18 voted", "12 earlier votes stand"]
    store.move_on("lecturer", code, Phase.SPLIT)
    assert tally(store, code)[-2:] == ["Leaf 12 20% (was 0%)", "1 other 13%"]


@pytest.mark.parametrize(
    ("p", "words"),
    [
        (nv.flips(FIGURE_4.view)[0], "A best choice: Right had 50.0%, in a tie with Left."),
        (0.3819, "Right had 49.99%, but Left had more, 50.01%."),
        (1e-9, "Right had <0.1%, but Left had more, >99.9%."),
    ],
)
def test_a_phone_is_told_of_a_tie_and_of_a_narrow_loss(store, code, p, words):
    play(store, code, ClassRound(1, FIGURE_4.view, p, (1, 0, 0, 0), 0, False), {"ada": 1})
    assert phone_screen(store.seats.seat("ada", code))["scene"].panel.remark.startswith(words)


def test_game_2_on_a_flip_of_the_best_leaf_is_a_tie():
    leak = GALLERY[-1].view
    on_flip = ClassRound(2, leak, nv.leaf_flips(leak)[0], leak.tree.leaf_paths()[0], 0, False)
    assert on_flip.best == nv.best_leaves(leak, Fraction(1, 3))
    assert len(on_flip.best) > 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
def test_no_vote_is_taken_into_deleted_records(store, code, tmp_path, caplog):
    store.start_round("lecturer", code, UNLUCKY)
    shutil.rmtree(tmp_path)
    for _ in range(3):
        with pytest.raises(StoreError, match="deleted or moved"):
            store.seats.vote("ada", code, 1, 1, 0)
    assert caplog.messages == [store.database.trouble]


def test_a_full_disk_is_told_until_something_is_written_again(store, code, caplog):
    def limit_pages(count):
        with store.database.transaction() as sql:
            sql.execute(f"PRAGMA max_page_count = {count}")

    limit_pages(1)
    with pytest.raises(StoreError, match="full"):
        store.start_round("lecturer", code, dealt_round(1, 7, 0.2))
    assert store.room("lecturer", code).rounds == ()
    assert "disk is full" in store.database.trouble in caplog.text
    limit_pages(1000)
    store.start_round("lecturer", code, UNLUCKY)
    assert store.database.trouble == ""


def test_a_damaged_page_is_found_at_the_start(store, code, tmp_path, caplog):
    store.database.close()
    with store.database.file.open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    with pytest.raises(StoreError, match=r"damaged|malformed"):
        Store(tmp_path).database.check()
    assert "cannot be used" in caplog.text


def test_a_long_lecture_is_copied_out_of_the_log_as_it_goes(tmp_path):
    store = Store(tmp_path)
    code = store.open_room("lecturer")
    for number in range(1100):
        store.seats.join(f"phone {number}", code, f"Student {number}")
    store.database._copier.submit(int).result()
    assert store.database.file.stat().st_size > 100_000  # The log has been copied into it.
    store.database.close()
    assert list(tmp_path.iterdir()) == [store.database.file]
    assert len(Store(tmp_path).records("lecturer", code).names) == 1100
