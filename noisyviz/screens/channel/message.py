"""A text and a picture sent through the channel: sent, one copy as received, and decoded."""

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.lecture.channel import majority_error, send
from noisyviz.screens.blocks import Blocks, Group, Image, Text
from noisyviz.screens.channel.state import State
from noisyviz.stage.words import number

PIXELS = 48


def message_blocks(state: State) -> Blocks:
    n = len(state.bits)
    text = np.unpackbits(np.frombuffer(state.message.encode(), np.uint8))
    sent = np.concatenate([_face().ravel(), text])
    copies, decoded = send(sent, n, state.p, state.seed)
    versions = {"Sent": sent, "First copy": copies[0], "Decoded": decoded}
    panels, width = [], PIXELS * (6 if state.message else 10)
    for title, bits in versions.items():
        face = Image(f"A face: {title}", _as_picture(bits[: PIXELS**2]), width)
        wrong = Text(f"{(bits != sent).sum():,} of {len(sent):,} bits wrong")
        message = Text(_as_text(bits[PIXELS**2 :]), "plain")
        panels.append(Group([Text(f"**{title}**"), face, wrong, message]))
    yield Group(panels, "panels")
    yield Text(
        f"In the long run one copy is wrong {number(100 * state.p)}% of the time, and the "
        f"majority {number(100 * majority_error(n, state.p))}%."
    )


def _face() -> Integers:
    y, x = np.mgrid[-1 : 1 : PIXELS * 1j, -1 : 1 : PIXELS * 1j]
    radius = np.hypot(x, y)
    eyes = np.hypot(abs(x) - 0.33, y + 0.27) < 0.14
    smile = (abs(radius - 0.52) < 0.07) & (y > 0.2)
    return np.asarray((abs(radius - 0.88) < 0.07) | eyes | smile, np.uint8)


def _as_picture(bits: Integers) -> str:
    ink = "".join(f"M{x} {y}.5h1" for y, x in np.argwhere(bits.reshape(PIXELS, PIXELS)).tolist())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {PIXELS} {PIXELS}" '
        'shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#fff"/>'
        f'<path d="{ink}" stroke="#282828"/></svg>'
    )


def _as_text(bits: Integers) -> str:
    text = np.packbits(bits).tobytes().decode(errors="replace")
    return "".join(each if each.isprintable() and each != "\ufffd" else "·" for each in text)
