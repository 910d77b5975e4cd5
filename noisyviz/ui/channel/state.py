"""Channel's state, its link, and its events: pure functions from state to state."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from noisyviz.formats.fields import page_noise, read_fields
from noisyviz.model.errors import InputError, quoted, whole_number
from noisyviz.model.lecture.channel import send
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.stage.steps import Json

PARTS = {"bit": "One bit", "message": "A message", "repetitions": "How many copies?"}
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
    refusal: str = ""


FIELDS = "show", "bits", "p", "prior", "sent", "message", "error", "seed"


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
        case {"type": "chip", "index": int(index)} if 0 <= index < len(state.bits):
            bits = state.bits[:index] + "10"[int(state.bits[index])] + state.bits[index + 1 :]
            return replace(state, bits=bits)
        case {"type": "slide", "value": p} if 0 <= p <= 0.5:
            return replace(state, p=float(p))
    return state


def write_link(state: State) -> dict[str, str]:
    return {
        name: str(value)
        for name in FIELDS
        if (value := getattr(state, name)) != getattr(State, name)
    }


def read_link(query: dict[str, str], now: State | None = None) -> tuple[State, list[str]]:
    return read_fields(query, FIELDS, State(), with_field)


def with_field(state: State, name: str, text: str) -> State:
    change: dict[str, Any] = {name: _read(name, text)}
    return replace(state, **change, refusal="")


def with_typed(state: State, name: str, text: str) -> State:
    """A number from a box, where a comma is a decimal point."""
    try:
        return with_field(state, name, text.replace(",", "."))
    except InputError as error:
        return replace(state, refusal=str(error))


def _read(name: str, text: str) -> str | float:
    match name:
        case "p":
            return page_noise(text, "The noise")
        case "seed":
            return whole_number(text, "The seed", 0, MAX_SEED)
        case "error":
            return float(exact_noise(text, "The error wanted"))
        case "prior" if 0.01 <= (prior := float(exact_noise(text, "The prior"))) <= 0.99:
            return prior
        case "show" if text in PARTS:
            return text
        case "bits" if 1 <= len(text) <= MOST_BITS and set(text) <= set("01"):
            return text
        case "sent" if text in {"0", "1"}:
            return text
        case "message" if len(text) <= LONGEST_MESSAGE:
            return text
    wanted = {
        "prior": "a number from 0.01 to 0.99",
        "show": f"one of {', '.join(PARTS)}",
        "bits": f"1 to {MOST_BITS} zeros and ones",
        "sent": "0 or 1",
        "message": f"at most {LONGEST_MESSAGE} characters",
    }
    raise InputError(f"It takes {wanted[name]}, not {quoted(text)}.")
