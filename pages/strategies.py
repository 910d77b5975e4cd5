"""Strategies: who wins how often, and why."""

import streamlit as st

from noisyviz.figures.rates import Axes
from noisyviz.model import studies
from noisyviz.model.formulas import threshold
from noisyviz.model.strategies import strategies_for
from noisyviz.ui.studies import show_study

GAME_NAMES = {1: "Game I: pick a side", 2: "Game II: pick a leaf"}
NOISE = "True noise, p"


def setting(name: str, label: str, options: list[float], usual: float) -> float:
    return st.selectbox(
        label,
        options,
        options.index(usual),
        key=name,
        width=110,
        bind="query-params",
        persist_state="session",
    )


with st.container(horizontal=True, vertical_alignment="bottom"):
    st.header("Who wins how often?", anchor=False, width="stretch")
    with st.container(horizontal=True, width="content"):
        depth = int(setting("levels", "Depth", [2, 3, 4, 5, 6], 4))
        games = int(setting("games", "Games a point", [5_000, 20_000, 100_000], 20_000))
st.markdown(
    "The strategies that follow whole paths are so close that their lines overlap. "
    "Those that ignore the paths fall far behind. Click a name to hide its line."
)
for game, column in zip(GAME_NAMES, st.columns(2, gap="medium"), strict=True):
    with column:
        st.markdown(f"**{GAME_NAMES[game]}**")
        jobs = studies.wins_against_noise(game, depth, games)
        show_study(f"wins-game-{game}", jobs, Axes(NOISE, "Games won"), ("p", "win_rate"))
with st.expander("How each strategy plays"):
    for game, column in zip(GAME_NAMES, st.columns(2, gap="medium"), strict=True):
        lines = [f"- **{each.title}.** {each.sentence}" for each in strategies_for(game).values()]
        column.markdown("\n".join([GAME_NAMES[game], *lines]))


def question_with_noise(question: str, key: str, usual: float) -> float:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.subheader(question, anchor=False, width="stretch")
        return setting(key, "True noise", studies.NOISES[2:-2], usual)


def cost_question(question: str, mistake: str, name: str, jobs: list[studies.Job]) -> None:
    st.subheader(question, anchor=False)
    answer = st.empty()
    axes = Axes(NOISE, "Win rate lost, % points", y_suffix="")
    worst = 10_000 * max(
        each.y.value for each in show_study(name, jobs, axes, ("p", "win_rate_lost"))
    )
    size = f"about {float(f'{worst:.2g}'):g} wins in 10,000 at worst" if worst > 1e-6 else "nothing"
    answer.markdown(f"{mistake} costs **{size}** here, at depth {depth}, compared view by view.")


left, right = st.columns(2, gap="medium")
with left:
    p = question_with_noise("Does looking further help?", "looking", 0.2)
    st.markdown(
        "Only if you use what you passed. Shannon's rule reads just the last level in sight, where "
        "a stray 1 is ever likelier. Bayes reads every level down to it."
    )
    jobs = studies.wins_against_lookahead(p, games)
    show_study("look-ahead", jobs, Axes("Levels in sight", "Game I won"), ("lookahead", "win_rate"))
with right:
    p = question_with_noise("Is the posterior honest?", "honesty", 0.25)
    st.markdown(
        "With the right p, yes: its line follows the diagonal. Assume too little noise and its "
        "near-certainties fail too often; too much, and it is timid."
    )
    axes = Axes("Posterior of Left", "Prize was on the left", diagonal=True)
    show_study("calibration", studies.honesty(depth, p, games), axes, ("posterior", "frequency"))

left, right = st.columns(2, gap="medium")
with left:
    jobs = studies.cost_of_wrong_noise(depth, games)
    cost_question(
        "What does a wrong p cost?", "In Game I, assuming the wrong noise", "wrong-p", jobs
    )
with right:
    mistake = "In Game II, taking the best side at each fork instead of the best leaf"
    cost_question("What does B2 lose to B1?", mistake, "b2", studies.cost_of_b2(depth, games))

st.subheader("Can a very deep tree still be solved?", anchor=False)
st.markdown(
    f"Below a noise of **{threshold():.4f}**, each level adds more evidence than its doubling of the "
    "leaves takes away: Bayes' chance on the side tends to 100%, and its chance on the leaf stays "
    "above 0. Above it, the first levels off and the second dies away."
)
for game, column in zip(GAME_NAMES, st.columns(2, gap="medium"), strict=True):
    with column:
        st.markdown(f"**{GAME_NAMES[game]}**")
        axes = Axes("Depth", "Games won by Bayes", log_x=True)
        show_study(
            f"depth-game-{game}", studies.wins_against_depth(game), axes, ("depth", "win_rate")
        )
