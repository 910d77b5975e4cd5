"""Strategies: who wins how often, and why. One question at a time, so that it is drawn quickly."""

from collections.abc import Iterator

import streamlit as st

from noisyviz.figures.rates import Axes
from noisyviz.model.strategies.catalogue import strategies_for
from noisyviz.model.strategies.exact_win_rates import threshold
from noisyviz.screens.strategies import studies
from noisyviz.ui.studies import ask, show_study

NOISE = "True noise, p"


def each_game() -> Iterator[int]:
    names = {1: "Game I: pick a side", 2: "Game II: pick a leaf"}
    for (game, name), column in zip(names.items(), st.columns(2, gap="medium"), strict=True):
        with column:
            st.markdown(f"**{name}**")
            yield game


def who_wins() -> None:
    given = ask("Who wins how often?", "depth", "games")
    st.markdown(
        "The strategies that follow whole paths are so close that their lines overlap. "
        "Those that ignore the paths fall behind as the tree grows. Click a name to hide its line."
    )
    for game in each_game():
        jobs = studies.wins_against_noise(game, given.depth, given.games)
        show_study(f"wins-game-{game}", jobs, Axes(NOISE, "Games won"), ("p", "win_rate"))
        lines = [f"- **{each.title}.** {each.sentence}" for each in strategies_for(game).values()]
        st.markdown("\n".join(lines))


def looking_further() -> None:
    given = ask("Does looking further help?", "noise", "games")
    st.markdown(
        "Only if you use what you passed. Shannon's rule reads just the last level in sight, where "
        "a stray 1 is ever likelier, so it gets worse. Bayes reads every level and gets better."
    )
    jobs = studies.wins_against_lookahead(given.noise, given.games)
    show_study("look-ahead", jobs, Axes("Levels in sight", "Game I won"), ("lookahead", "win_rate"))


def small_costs() -> None:
    given = ask("What does a wrong p cost, and what does B2 lose to B1?", "depth", "games")
    mistakes = {
        1: ("Assuming the wrong noise", "wrong-p", studies.cost_of_wrong_noise),
        2: ("Taking the best side at each fork (B2)", "b2", studies.cost_of_b2),
    }
    st.markdown(
        "Very little, compared view by view with the best play. In Game II that is B1, "
        "which takes the leaf with the most ones on its path."
    )
    for game in each_game():
        mistake, name, study = mistakes[game]
        answer, axes = st.empty(), Axes(NOISE, "Win rate lost, % points", y_suffix="")
        points = show_study(name, study(given.depth, given.games), axes, ("p", "win_rate_lost"))
        worst = round(10_000 * max(point.y.value for point in points))
        size = f"at most about {worst} wins in 10,000" if worst > 1 else "next to nothing"
        answer.markdown(f"{mistake} costs **{size}** here.")


def deep_trees() -> None:
    ask("Can a very deep tree still be solved?")
    st.markdown(
        f"Below a noise of **{threshold():.4f}**, a level adds more evidence than its doubling of "
        "the leaves takes away: Bayes' chance on the side tends to 100%, and its chance on the "
        "leaf stays above 0. Above it, the first levels off and the second dies away."
    )
    axes = Axes("Depth", "Games won by Bayes", log_x=True)
    for game in each_game():
        jobs = studies.wins_against_depth(game)
        show_study(f"depth-game-{game}", jobs, axes, ("depth", "win_rate"))


def honesty() -> None:
    given = ask("Is the posterior honest?", "depth", "noise", "games")
    st.markdown(
        "With the right p, yes: what it gives 80% happens 80% of the time, so its line follows the "
        "diagonal. Assume too low a p and near-certainties fail too often; too high, and the "
        "posterior is timid."
    )
    axes = Axes("Posterior of Left", "Prize was on the left", diagonal=True)
    jobs = studies.honesty(given.depth, given.noise, given.games)
    show_study("calibration", jobs, axes, ("posterior", "frequency"))


QUESTIONS = {
    "Who wins": who_wins,
    "Looking further": looking_further,
    "Small mistakes": small_costs,
    "Deep trees": deep_trees,
    "Honesty": honesty,
}
question = st.segmented_control(
    "Question",
    list(QUESTIONS),
    default="Who wins",
    required=True,
    key="question",
    label_visibility="collapsed",
    wrap=True,
    bind="query-params",
    persist_state="session",
)
QUESTIONS[question]()
