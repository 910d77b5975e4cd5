"""Channel: a bit sent several times through noise."""

from dataclasses import replace

import streamlit as st

from noisyviz.ui.channel import state as events
from noisyviz.ui.channel.message import show_message
from noisyviz.ui.channel.session import ChannelSession
from noisyviz.ui.messages import show_problem
from noisyviz.ui.session import new_seed
from noisyviz.ui.widgets import Binding, bound, inline_slider, mode_switch

PROMPTS = {
    "bit": "**A bit is sent several times, and each copy may flip.** Drag the noise, or skew the "
    "prior until it beats the majority.",
    "message": "**Every bit of a picture and a text is sent several times.** Add copies until the "
    "majority gets the message through.",
    "repetitions": "**How many copies make the majority reliable?** Set the noise and an error.",
}


def linked(session: ChannelSession, name: str) -> Binding:
    """Each part has keys of its own, since a slider and a box cannot hand a value over."""
    return bound(
        f"{session.state.show}-{name}",
        getattr(session.state, name),
        lambda value: session.do(events.with_field, name, str(value)),
    )


def number_box(session: ChannelSession, label: str, name: str) -> None:
    """A box for numbers only would drop the sign from 1%, and leave 1."""
    key, value = f"typed-{name}", str(getattr(session.state, name))
    # What was refused stays in the box, to be mended.
    shown = st.session_state.get(key, value) if session.state.refusal else value
    binding = bound(key, shown, lambda text: session.do(events.with_typed, name, text))
    st.text_input(label, width=160, **binding)


def copies_slider(session: ChannelSession) -> None:
    binding = bound("copies", len(session.state.bits), lambda n: session.do(events.with_copies, n))
    inline_slider("Copies", 1, events.MOST_BITS, 1, binding)


def send(session: ChannelSession, bit: str) -> None:
    session.do(events.send_bit, bit, len(session.state.bits), new_seed())


def settings(session: ChannelSession) -> None:
    state = session.state
    if state.show == "bit":
        copies_slider(session)
        inline_slider("Prior of 1", 0.01, 0.99, 0.01, linked(session, "prior"))
        with st.container(horizontal=True, width="content", wrap=False, gap="xsmall"):
            for bit in "01":
                st.button(f"Send {bit}", on_click=send, args=(session, bit))
    elif state.show == "message":
        copies_slider(session)
        inline_slider("Noise", 0.0, 0.5, 0.01, linked(session, "p"))
        st.button(
            "Send again",
            on_click=lambda: session.do(lambda now: replace(now, seed=new_seed())),
        )
        st.text_input(
            "Message", max_chars=events.LONGEST_MESSAGE, width=1200, **linked(session, "message")
        )
    else:
        number_box(session, "Noise, p", "p")
        number_box(session, "Error wanted", "error")


@st.fragment
def channel() -> None:
    session = ChannelSession.current()
    with st.container(gap="xsmall"):
        st.markdown(PROMPTS[session.state.show])
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            mode_switch(
                session,
                "Part",
                events.PARTS,
                session.state.show,
                lambda part: session.do(events.with_field, "show", part),
            )
            settings(session)
        session.show_link_problems()
        if session.state.refusal:
            show_problem(session.state.refusal)
    if session.state.show == "bit":
        session.show_stage()
    elif session.state.show == "message":
        show_message(session.state)
    else:
        # Plotly is slow to import, and only this part needs it.
        from noisyviz.ui.channel.repetitions import show_repetitions

        show_repetitions(session.state.p, session.state.error)


channel()
