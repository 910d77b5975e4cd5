"""Lesson: a guided first visit."""

from dataclasses import replace

import streamlit as st

from noisyviz.ui.lesson.facts import lesson
from noisyviz.ui.lesson.session import LessonSession, State, at_step, explain


def predict(state: State, guess: int) -> State:
    return replace(at_step(state.number), guess=guess)


def words(session: LessonSession) -> None:
    state, steps = session.state, lesson()
    step = steps[state.number - 1]
    st.progress(state.number / len(steps), f"**Step {state.number} of {len(steps)}: {step.title}**")
    session.show_link_problems()
    if state.guess is None:
        st.markdown(step.question)
    elif state.explained:
        st.markdown(step.explanation)
    else:
        wrong = f"You said “{step.options[state.guess]}”. The answer is"
        verdict = "Yes:" if state.guess == step.answer else wrong
        st.markdown(f"{verdict} **{step.options[step.answer]}**. Now try it. {step.task}")

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if state.guess is None:
            for index, option in enumerate(step.options):
                st.button(option, type="primary", on_click=session.do, args=(predict, index))
        elif not state.explained:
            st.button("Explain", type="primary", on_click=session.do, args=(explain,))
        elif state.number < len(steps):
            st.button(
                "Next step",
                type="primary",
                on_click=session.do,
                args=(lambda now: at_step(now.number + 1),),
            )
        elif st.button("Now play the computer", type="primary"):
            st.switch_page("pages/play.py")
        if state.number > 1:
            st.button(
                "Previous",
                type="tertiary",
                on_click=session.do,
                args=(lambda now: at_step(now.number - 1),),
            )


@st.fragment
def page() -> None:
    session = LessonSession.current()
    with st.container(gap="xsmall"):
        words(session)
    session.show_stage()


page()
