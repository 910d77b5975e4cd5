"""Channel's state, its link, and its events: pure functions from state to state."""

import re
from dataclasses import dataclass, replace

import numpy as np

from noisyviz.formats.fields import SEED, Field, choice, field, page_noise, switch
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.lecture.channel import send
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.stage.parts import Json

PARTS = {
    "wire": "Wire",
    "bit": "One bit",
    "message": "A message",
    "repetitions": "How many copies?",
}
MOST_BITS = 25
LONGEST_MESSAGE = 200


@dataclass(frozen=True)
class State:
    show: str = "bit"
    bits: str = "110"  # the copies received; their number is n throughout the page
    p: float = 0.2
    prior: float = 0.5
    sent: str = ""
    message: str = "Meet me at noon by the old clock."
    error: float = 0.01
    seed: int = 1
    hidden: bool = False
    sends: str = ""  # down the wire, one at a time


def with_copies(state: State, n: int) -> State:
    """Fewer or more copies of what was sent, or else of the pattern on screen."""
    if state.sent:
        return send_bit(state, state.sent, n, state.seed)
    return replace(state, bits=(state.bits * n)[:n])


def send_bit(state: State, bit: str, n: int, seed: int) -> State:
    copies, _ = send(np.array([int(bit)]), n, state.p, seed)
    return replace(state, bits="".join(map(str, copies[:, 0])), sent=bit, seed=seed)


def on_stage(state: State, event: Json) -> State:
    match event:
        case {"type": "send", "bit": "0" | "1" as bit}:
            if len(state.sends) == MOST_BITS:
                return replace(state, sends=bit, seed=(state.seed + 1) % MAX_SEED)
            return replace(state, sends=state.sends + bit)
        case {"type": "chip", "index": int(index)} if 0 <= index < len(state.bits):
            bits = state.bits[:index] + "10"[int(state.bits[index])] + state.bits[index + 1 :]
            return replace(state, bits=bits)
    return state


def with_typed(name: str, state: State, text: str) -> State:
    """A number from a box, where a comma is a decimal point."""
    return NUMBERS[name].read(state, {name: text if " in " in text else text.replace(",", ".")})


def _checked(text: str, is_fine: object, wanted: str) -> str:
    if not is_fine:
        raise InputError(f"It takes {wanted}, not {quoted(text)}.")
    return text


def _bits(text: str, _: State) -> str:
    is_fine = re.fullmatch(f"[01]{{1,{MOST_BITS}}}", text)
    return _checked(text, is_fine, f"1 to {MOST_BITS} zeros and ones")


def with_message(state: State, text: str) -> State:
    return replace(state, message=_message(text, state))


def _message(text: str, _: State) -> str:
    return _checked(text, len(text) <= LONGEST_MESSAGE, f"at most {LONGEST_MESSAGE} characters")


NUMBERS: dict[str, Field[State]] = {
    "p": field("p", lambda text, _: page_noise(text, "The noise"), usual=State.p),
    "prior": field(
        "prior", lambda text, _: float(exact_noise(text, "The prior")), usual=State.prior
    ),
    "error": field(
        "error", lambda text, _: float(exact_noise(text, "The error")), usual=State.error
    ),
}
FIELDS = [
    choice("show", PARTS, usual=State.show),
    field("bits", _bits, usual=State.bits),
    field("sends", _bits, usual=""),
    switch("hide", "hidden"),
    choice("sent", "01", usual=""),
    field("message", _message, usual=State.message),
    *NUMBERS.values(),
    SEED,
]
