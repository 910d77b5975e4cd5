"""A text and a picture sent through the channel: sent, one copy as received, and decoded."""

import numpy as np
import streamlit as st

from noisyviz.model.arrays import Integers
from noisyviz.model.lecture.channel import majority_error, send
from noisyviz.stage.words import number
from noisyviz.ui.channel.state import State

PIXELS = 48


def show_message(state: State) -> None:
    n = len(state.bits)
    text = np.unpackbits(np.frombuffer(state.message.encode(), np.uint8))
    sent = np.concatenate([_face().ravel(), text])
    copies, decoded = send(sent, n, state.p, state.seed)
    versions = {"Sent": sent, "First copy": copies[0], "Decoded": decoded}
    with st.container(horizontal=True, wrap=False):
        for title, bits in versions.items():
            with st.container(gap="xsmall"):
                st.markdown(f"**{title}**")
                st.image(_as_picture(bits[: PIXELS**2]), width=6 * PIXELS, alt=f"A face: {title}")
                st.text(_as_text(bits[PIXELS**2 :]))
                st.markdown(f"{(bits != sent).sum():,} of {len(sent):,} bits wrong")
    st.markdown(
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
    """SVG travels with the page. A PNG is fetched later, when a rerun may have removed it."""
    ink = "".join(f"M{x} {y}.5h1" for y, x in np.argwhere(bits.reshape(PIXELS, PIXELS)).tolist())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {PIXELS} {PIXELS}" '
        'shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#fff"/>'
        f'<path d="{ink}" stroke="#282828"/></svg>'
    )


def _as_text(bits: Integers) -> str:
    text = np.packbits(bits).tobytes().decode(errors="replace")
    return "".join(each if each.isprintable() and each != "\ufffd" else "·" for each in text)
