"""Which part of Class is shown."""

from noisyviz.screens.blocks import Blocks, Stage, Text
from noisyviz.screens.classroom.controls import room_controls
from noisyviz.screens.classroom.projector import projector_scene
from noisyviz.screens.classroom.rooms import invitation, room_list
from noisyviz.screens.classroom.scores import scores
from noisyviz.screens.classroom.state import FIELDS, Desk, State, refresh
from noisyviz.screens.screen import Screen


def controls(state: State) -> Blocks:
    if state.room:
        yield room_controls(state, state.room)
    if state.trouble:
        yield Text(state.trouble, "problem")
    if state.note:
        yield Text(state.note, "note")
    if state.room and not state.room.is_open:
        yield Text("This room is closed. Reopen it from the Room menu.", "note")


def body(state: State) -> Blocks:
    if state.room is None:
        yield from room_list(state.desk)
    elif state.tab == "scores" or not state.room.is_open:
        yield from scores(state.records())
    elif state.tab == "round" and state.room.round:
        yield Stage()
    else:
        yield from invitation(state)


def screen(desk: Desk) -> Screen[State]:
    def blank(before: State | None, seed: int) -> State:
        return State(desk, p=before.p, room=before.room) if before else State(desk)

    return Screen(
        "class",
        blank,
        FIELDS,
        controls,
        body,
        projector_scene,
        refresh=refresh,
        is_live=lambda state: bool(state.code),
        is_shared=False,
    )
