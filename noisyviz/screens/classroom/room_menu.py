"""The Room menu: its students, its key, and closing it. It shows no secret, being projected."""

from dataclasses import replace

from noisyviz.play.store import Store, new_key
from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Entry,
    Form,
    Group,
    Text,
    row,
    sets,
)
from noisyviz.screens.classroom.state import State, command
from noisyviz.stage.words import counted

KEY_FILE = """The key to noisyviz room {code}. Whoever has it can run the room.
To take the room to another browser, open Class there and press "Use a key".

{key}
"""


def room_menu(state: State) -> Blocks:
    room = state.records()
    names = dict(sorted(room.names.items(), key=lambda each: each[1].casefold()))
    student = state.student if state.student in names else None

    def set_code(now: State, form: tuple[str, int]) -> State:
        now.ask(Store.set_seat_code, student, form[0].strip())
        note = f"{names[str(student)]} can now join with that name and the new seat code."
        return replace(now, student=None, note=note)

    choose = Choice("Student", student, sets("student"), names, is_long=True, is_labelled=False)
    remove = Button(
        "Remove", command(Store.remove_student, student), disabled=not student, stays=True
    )
    yield Text("A student, to remove or to let back in:")
    # Beside the list and not under it, where a double click on a name would press it.
    yield Group([choose, remove], "tight row")
    if student:
        digits = Entry("Locked out? Agree on four digits", "", None, "secret")
        yield Form([digits], Button("Set seat code", set_code))
    if removed := state.ask(Store.removed):
        label = f"Let {counted(removed, 'removed student', 'removed students')} join again"
        yield Button(label, command(Store.readmit), stays=True)
    asks = room.student_numbers is not None
    yield Choice(
        "Ask for student numbers", asks, lambda now, on: command(Store.ask_numbers, on)(now, 0)
    )
    yield Download("Save the room's key", f"room-{room.code}-key.txt", _key_file)
    yield Text("It takes this room to another browser, and replaces any earlier key.")
    verb = "Close" if room.is_open else "Reopen"
    door = Button(f"{verb} the room", command(Store.set_open, not room.is_open))
    yield row(door, Button("All my rooms", lambda now, _: replace(now, code="", note="")))


def _key_file(state: State) -> bytes:
    state.ask(Store.set_key, key := new_key(state.code))
    return KEY_FILE.format(code=state.code, key=key).encode()
