"""A room's lesson on the projector. One key does the next thing, and the room keeps the place."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil
from time import time

from noisyviz.formats.lesson import read_lesson
from noisyviz.model.errors import InputError
from noisyviz.play.phases import Phase
from noisyviz.play.room import Room
from noisyviz.play.store import Store
from noisyviz.screens.blocks import Blocks, Button, Menu, Stage, Text
from noisyviz.screens.classroom.lessons import quick_question
from noisyviz.screens.classroom.projector import how_to_join, turnout
from noisyviz.screens.classroom.split import split_of
from noisyviz.screens.classroom.state import PRESENT, State
from noisyviz.screens.lesson import pictures
from noisyviz.screens.lesson.slides import slide_top, slide_words, under
from noisyviz.screens.lesson.worked import Page, Worked, worked_step
from noisyviz.stage.parts import Board, Json, Panel, Scene

ONWARD = {
    Phase.OPEN: "Open the vote",
    Phase.CLOSED: "Close the vote",
    Phase.SPLIT: "Show the split",
    Phase.REVEALED: "Reveal",
    None: "Next step",
}


class Slide:
    def __init__(self, state: State, room: Room) -> None:
        self.room, self.number = room, room.place.step
        self.lesson = read_lesson(room.place.lesson)
        self.step: Worked = worked_step(self.lesson, self.number)
        self.asked = room.poll_at(self.number)
        # The round may have been cancelled since.
        self.beat = (
            room.place.beat if room.place.beat in self.beats(self.number) and self.asked else None
        )
        self.is_asking = bool(self.step.question) and self.beat != Phase.REVEALED
        self.page: Page | None = None if self.is_asking else pictures.opened(self.step)
        if self.page and state.changed and state.changed[0] == room.place:
            self.page = state.changed[1]

    def beats(self, number: int) -> list[Phase | None]:
        """A vote that has closed is not among them."""
        if not self.lesson.steps[number - 1].kind:
            return [None]
        phases, asked = list(Phase), self.room.poll_at(number)
        return [None, *phases[min(phases.index(asked[1].phase), 2) if asked else 0 :]]

    def beside(self, by: int) -> tuple[int, Phase | None] | None:
        """The next step and beat, or the one before."""
        if by < 0 and self.beat == Phase.OPEN:  # It would stay open, out of sight.
            return None
        beats, number = self.beats(self.number), self.number + by
        if 0 <= (at := beats.index(self.beat) + by) < len(beats):
            return self.number, beats[at]
        if not 1 <= number <= len(self.lesson.steps):
            return None
        asked = self.room.poll_at(number)
        return number, asked[1].phase if asked and by < 0 else None


def slide_of(state: State) -> Slide | None:
    room = state.room
    is_shown = room and state.tab == PRESENT and room.is_open and room.place.lesson
    return Slide(state, room) if room and is_shown else None


def turn(by: int, state: State, _: object = None) -> State:
    """From the room as it is now, which another window may have moved on."""
    slide = Slide(state, state.ask(Store.room))
    if place := slide.beside(by):
        state.ask(Store.present, *place, slide.step.question)
    return state


def on_stage(state: State, event: Json) -> State:
    if not (slide := slide_of(state)):
        return state
    if event["type"] == "turn":
        by = 1 if event.get("by") == 1 else -1
        if not (page := pictures.stepped(slide.page, by)):
            try:
                return replace(turn(by, state), note="")
            except InputError as error:  # There may be no stage to show it.
                return replace(state, note=str(error))
    else:
        page = slide.page and pictures.after(slide.page, event)
    return replace(state, changed=(slide.room.place, page) if page else None)


def count_down(state: State) -> State:
    """It closes the vote when its time is up."""
    slide = slide_of(state) if state.seconds else None
    if not (slide and slide.beat == Phase.OPEN):
        return replace(state, seconds_left=None)
    left = ceil(slide.room.place.moved_at + state.seconds - time())
    if left <= 0 and not state.trouble:
        with suppress(InputError):  # The next refresh says why, and tries again.
            state.ask(Store.present, slide.number, Phase.CLOSED, None)
    return replace(state, seconds_left=max(0, left))


def slide_controls(state: State, slide: Slide) -> Blocks:
    following = slide.beside(1)
    yield from slide_top(
        slide.step,
        f"{slide.number} of {len(slide.lesson.steps)}",
        lambda by: partial(turn, by),
        ONWARD[following[1]] if following else "",
        Text(f"{state.address} · {state.code}", "strong"),
        *[Menu("Ask", quick_question, width=420)] * slide.room.can_start,
        Button("Stop", lambda now, _: replace(now, tab="lesson")),
    )
    yield from slide_words(slide.step, not slide.is_asking)


def slide_body(slide: Slide) -> Blocks:
    if slide.page:
        return pictures.live_blocks(slide.page)
    return [Stage()] if slide.beat or pictures.can_be_posed(slide.step.page) else []


def slide_scene(state: State, slide: Slide, narrow: bool) -> Scene:
    scene = pictures.step_scene(slide.step, slide.page, narrow)
    scene = under(slide_words(slide.step, not slide.is_asking), scene)
    if not (slide.beat and slide.asked):
        return scene
    number, poll = slide.asked
    if slide.beat in (Phase.OPEN, Phase.CLOSED):
        headline = "Vote now" if slide.beat == Phase.OPEN else "The vote is closed"
        if state.seconds_left is not None:
            headline += f": {state.seconds_left} s"
        panel = Panel(
            headline, "", [], tally=turnout(poll, state.pulse), invitation=how_to_join(state)
        )
        return scene.but(panel=panel)
    split = split_of(poll, slide.room.split(number, poll.ballot), not slide.is_asking)
    if scene.board == Board():
        return scene.but(board=Board(drawing=split))
    if scene.slider:
        return scene.but(curves=None, split=split)
    return scene if scene.panel else scene.but(panel=Panel("", "", []), split=split)
