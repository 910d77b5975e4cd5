"""Which part of Class is shown."""

from noisyviz.screens.blocks import Blocks, Stage, Text
from noisyviz.screens.classroom.controls import room_controls
from noisyviz.screens.classroom.lessons import lesson_tab
from noisyviz.screens.classroom.presenter import (
    count_down,
    on_stage,
    slide_body,
    slide_controls,
    slide_of,
    slide_scene,
)
from noisyviz.screens.classroom.projector import projector_scene
from noisyviz.screens.classroom.rooms import invitation, room_list
from noisyviz.screens.classroom.scores import scores
from noisyviz.screens.classroom.state import FIELDS, PRESENT, Desk, State, refresh
from noisyviz.screens.screen import Screen, set_noise
from noisyviz.stage.parts import Scene


def controls(state: State) -> Blocks:
    if slide := slide_of(state):
        yield from slide_controls(state, slide)
    elif state.room:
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
    elif slide := slide_of(state):
        yield from slide_body(slide)
    elif state.tab in ("lesson", PRESENT) or (
        state.tab == "round" and state.room.round and not state.room.game
    ):
        yield from lesson_tab(state, state.room)
    elif state.tab == "round" and state.room.game:
        yield Stage()
    else:
        yield from invitation(state)


def scene(state: State, narrow: bool) -> Scene:
    slide = slide_of(state)
    return slide_scene(state, slide, narrow) if slide else projector_scene(state, narrow)


def on_slide(state: State, value: float) -> State:
    if state.tab == PRESENT:
        return on_stage(state, {"type": "slide", "value": value})
    return set_noise(state, value)


def screen(desk: Desk) -> Screen[State]:
    def blank(before: State | None, seed: int) -> State:
        return State(desk, p=before.p, room=before.room) if before else State(desk)

    return Screen(
        "class",
        blank,
        FIELDS,
        controls,
        body,
        scene,
        on_stage,
        on_slide,
        refresh=lambda state, memory: count_down(refresh(state, memory)),
        is_live=lambda state: bool(state.code),
        is_shared=False,
    )
