"""Machines: which slot machine are you at?"""

from dataclasses import replace

import streamlit as st

from noisyviz.ui.machines import state as events
from noisyviz.ui.machines.questions import five_questions
from noisyviz.ui.machines.session import MachinesSession
from noisyviz.ui.messages import show_problem
from noisyviz.ui.session import new_seed
from noisyviz.ui.widgets import menu, mode_switch


def set_up(session: MachinesSession) -> None:
    form, state = st.session_state, session.state

    def submit() -> None:
        typed = form["rates"], form["weights"], form["outcomes"]
        session.do(events.set_up, *typed, new_seed())
        form["Set up"] = bool(session.state.refusal)

    with st.form("machines-form", border=False, width=320):
        st.text_input("Win rates, one for each machine", state.rates, key="rates")
        st.text_input("Prior weights", state.prior, placeholder="Equal", key="weights")
        st.text_input("Outcomes so far, such as WWL", state.typeable or state.typed, key="outcomes")
        if state.typeable is None:
            st.markdown(f"The {state.pulls:,} pulls are too many to list, and will be dropped.")
        with st.container():
            if state.refusal:
                show_problem(state.refusal)
        st.form_submit_button("Use these", type="primary", on_click=submit)


@st.fragment
def machines() -> None:
    session = MachinesSession.current()
    state = session.state
    with st.container(gap="xsmall"):
        st.markdown("**Which slot machine are you at?** Pull, watch your belief move, then guess.")
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            menu(session, "Set up", lambda: set_up(session))
            st.button(
                "New machine",
                on_click=lambda: session.do(events.new_machine, new_seed()),
            )
            with st.container(horizontal=True, vertical_alignment="center", width="content"):
                st.markdown("Guess, and reveal:", width="content")
                mode_switch(
                    session,
                    "Guess",
                    {name: name for name in events.NAMES[: len(state.machines.rates)]},
                    state.guess or None,
                    lambda name: session.do(lambda now: replace(now, guess=name)),
                    disabled=bool(state.guess),
                )
            if state.guess:
                truth = events.NAMES[state.played[0]]
                outcome = "Right" if state.guess == truth else f"Not {state.guess}"
                st.markdown(f"**{outcome}: you are at machine {truth}.**", width="content")
        session.show_link_problems()
    session.show_stage()
    st.subheader("Five questions about winning", anchor=False)
    st.markdown("\n\n".join(five_questions(state.machines)))


machines()
