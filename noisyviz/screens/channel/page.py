"""Channel's three parts, and the controls of each."""

from functools import partial

from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Choice,
    Entry,
    Slider,
    Stage,
    Text,
    row,
    sets,
    tabs,
)
from noisyviz.screens.channel import state as events
from noisyviz.screens.channel.message import message_blocks
from noisyviz.screens.channel.picture import channel_scene, in_lesson
from noisyviz.screens.channel.repetitions import repetitions
from noisyviz.screens.channel.state import FIELDS, MOST_BITS, PARTS, State, on_stage
from noisyviz.screens.screen import Screen

PROMPTS = {
    "wire": "**Noise flips some of the bits that are sent.** Send a few.",
    "bit": "**A bit is sent several times, and each copy may flip.** Drag the noise, or skew the "
    "prior until it beats the majority.",
    "message": "**Every bit of a picture and a text is sent several times.** Add copies until the "
    "majority gets the message through.",
    "repetitions": "**How many copies make the majority reliable?** Set the noise and an error.",
}


def controls(state: State) -> Blocks:
    yield Text(PROMPTS[state.show])
    yield row(tabs("Part", state.show, sets("show"), PARTS), *_settings(state))
    if state.show == "message":
        yield Entry("Message", state.message, events.with_message)


def _settings(state: State) -> Blocks:
    if state.show == "repetitions":
        # A box for numbers only would drop the sign from 1%, and leave 1.
        for label, name in ("Noise, p", "p"), ("Error wanted", "error"):
            typed = partial(events.with_typed, name)
            yield Entry(label, str(getattr(state, name)), typed, width=160)
        return
    if state.show == "wire":
        yield Slider("Noise", state.p, sets("p", sends=""), 0.0, 0.5, 0.01)
        return
    yield Slider("Copies", len(state.bits), events.with_copies, 1, MOST_BITS)
    if state.show == "bit":
        typed = partial(events.with_typed, "prior")
        yield row(
            Text("Prior of 1"),
            Entry("Prior of 1", str(state.prior), typed, is_labelled=False, width=90),
        )
        yield row(*(Button(f"Send {bit}", partial(_send, bit)) for bit in "01"))
        yield Choice("Hide the answer", state.hidden, sets("hidden"))
    else:
        yield Slider("Noise", state.p, sets("p"), 0.0, 0.5, 0.01)
        yield Button("Send again", sets("seed"))


def _send(bit: str, state: State, seed: int) -> State:
    return events.send_bit(state, bit, len(state.bits), seed)


def body(state: State) -> Blocks:
    if state.show in {"wire", "bit"}:
        return [Stage()]
    return message_blocks(state) if state.show == "message" else repetitions(state.p, state.error)


SCREEN = Screen(
    "channel",
    lambda *_: State(),
    FIELDS,
    controls,
    body,
    channel_scene,
    on_stage,
    hide=sets("hidden"),
    in_lesson=in_lesson,
)
