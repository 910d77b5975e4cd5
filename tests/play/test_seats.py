import pytest

import noisyviz as nv
from noisyviz.play.names import student_name
from noisyviz.play.seats import MOST_WRONG_CODES, NameTakenError
from tests.play.lecture import UNLUCKY, play


def test_a_seat_code_brings_back_the_seat_and_its_votes_and_a_name_alone_does_not(store, code):
    store.start_round("lecturer", code, UNLUCKY)
    store.seats.vote("ada", code, 1, 1, 1)
    before = store.seats.seat("ada", code)
    for typed in "", "nope":
        with pytest.raises(NameTakenError, match="seat code"):
            store.seats.join("safari", code, "Ada", typed)
    store.seats.join("safari", code, "ADA", before.seat_code)
    assert store.seats.seat("safari", code)[1:] == before[1:]
    assert store.seats.seat("ada", code).name is None
    assert store.pulse("lecturer", code)[1:3] == (3, 1)


def test_guessing_locks_a_seat_until_the_lecturer_gives_it_a_new_code(store, code):
    ada = store.seats.seat("ada", code)
    for guess in range(MOST_WRONG_CODES):
        with pytest.raises(NameTakenError, match="not their seat code"):
            store.seats.join(f"eve {guess}", code, "Ada", "guess")
    with pytest.raises(NameTakenError, match="Too many"):
        store.seats.join("safari", code, "Ada", ada.seat_code)
    store.set_seat_code("lecturer", code, ada.student, "0042")
    store.seats.join("safari", code, "Ada", "0042")
    assert store.seats.seat("safari", code).student == ada.student


def test_a_corrected_name_keeps_its_votes_and_takes_nobody_elses(store, code):
    play(store, code, UNLUCKY, {"ada": 0})
    store.seats.join("ada", code, "A borrower")
    store.seats.join("ada", code, "Ada L", renames=True)
    with pytest.raises(NameTakenError):
        store.seats.join("ada", code, "Bo", renames=True)
    room = store.records("lecturer", code)
    assert [room.names[student] for student in room.final_votes[1]] == ["Ada L"]
    assert sorted(room.names.values()) == ["Ada L", "Bo", "Cy"]


def test_leaving_frees_a_seat_only_if_it_has_no_votes(store, code):
    play(store, code, UNLUCKY, {"ada": 0})
    for student in "ada", "bo":
        store.seats.leave(student, code)
    assert sorted(store.records("lecturer", code).names.values()) == ["Ada", "Cy"]


def test_a_removed_student_is_out_until_the_lecturer_lets_them_back(store, code):
    store.remove_student("lecturer", code, store.seats.seat("cy", code).student)
    for browser, name, renames in ("cy", "Di", False), ("new", "C Y", False), ("bo", "cy", True):
        with pytest.raises(nv.InputError, match="has removed"):
            store.seats.join(browser, code, name, renames=renames)
    assert store.removed("lecturer", code) == 1
    store.readmit("lecturer", code)
    store.seats.join("cy", code, "Cy")
    assert store.seats.seat("cy", code).name == "Cy"


@pytest.mark.parametrize(
    "name",
    [
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",  # Persian, with a non-joiner
        "Jo 👩\u200d🔬",
        "❤\ufe0f",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\U0001fae9",  # newer than Python 3.11's tables
    ],
)
def test_a_name_keeps_what_shapes_it(name):
    assert student_name(f" \u200d{name}\u202e ") == name
