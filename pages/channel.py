"""Channel: a bit sent several times through noise."""

import secrets
from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from noisyviz.ui.channel import state as events
from noisyviz.ui.channel.message import show_message
from noisyviz.ui.channel.session import ChannelSession
from noisyviz.ui.widgets import inline_slider, mode_switch, set_widget

PROMPTS = {
    "bit": "**A bit is sent several times, and each copy may flip.** Drag the noise, or skew the "
    "prior until it beats the majority.",
    "message": "**Every bit of a picture and a text is sent several times.** Add copies until the "
    "majority gets the message through.",
    "repetitions": "**How many copies make the majority reliable?** Set the noise and an error.",
}


def linked(session: ChannelSession, name: str, key: str = "") -> Callable[[], None]:
    """Show a field in the widget with that key, or else `channel-name`; returns its callback."""
    key = set_widget(key or f"channel-{name}", getattr(session.state, name))
    return lambda: session.do(events.with_field, name, str(st.session_state[key]))


def copies_slider(session: ChannelSession) -> None:
    key = set_widget("copies", len(session.state.bits))
    inline_slider(
        "Copies",
        key,
        1,
        events.MOST_BITS,
        1,
        lambda: session.do(events.with_copies, st.session_state[key]),
    )


def send(session: ChannelSession, bit: str) -> None:
    session.do(events.send_bit, bit, len(session.state.bits), secrets.randbelow(10**6))


def settings(session: ChannelSession) -> None:
    state = session.state
    if state.show == "bit":
        copies_slider(session)
        inline_slider("Prior of 1", "channel-prior", 0.01, 0.99, 0.01, linked(session, "prior"))
        with st.container(horizontal=True, width="content", wrap=False, gap="xsmall"):
            for bit in "01":
                st.button(f"Send {bit}", on_click=send, args=(session, bit))
    elif state.show == "message":
        copies_slider(session)
        inline_slider("Noise", "channel-p", 0.0, 0.5, 0.01, linked(session, "p"))
        st.button(
            "Send again",
            on_click=lambda: session.do(lambda now: replace(now, seed=secrets.randbelow(10**6))),
        )
        st.text_input(
            "Message",
            max_chars=events.LONGEST_MESSAGE,
            key="channel-message",
            on_change=linked(session, "message"),
            width=1200,
        )
    else:
        for name, label, most, step in (
            ("p", "Noise, p", 0.5, 0.01),
            ("error", "Error wanted", 1.0, 0.001),
        ):
            # A key of its own: one shared with the slider would lose its value between them.
            key = f"typed-{name}"
            on_change = linked(session, name, key)
            st.number_input(
                label, 0.0, most, step=step, format="%g", key=key, on_change=on_change, width=160
            )


@st.fragment
def channel() -> None:
    session = ChannelSession.current()
    with st.container(gap="xsmall"):
        st.markdown(PROMPTS[session.state.show])
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            mode_switch("Part", events.PARTS, "channel-show", linked(session, "show"))
            settings(session)
        session.show_link_problems()
    if session.state.show == "bit":
        session.show_stage()
    elif session.state.show == "message":
        show_message(session.state)
    else:
        # Plotly is slow to import, and only this part needs it.
        from noisyviz.ui.channel.repetitions import show_repetitions

        show_repetitions(session.state.p, session.state.error)


channel()
