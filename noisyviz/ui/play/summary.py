"""The end of a match: wins, skill and luck, each round, and how well confidence matched results."""

import numpy as np
import streamlit as st

from noisyviz.model.strategies.calibration import calibration
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Outcome
from noisyviz.play.rules import Rules
from noisyviz.ui.charts import show_chart
from noisyviz.ui.play.commentary import chance_text, points, result
from noisyviz.ui.play.controls import challenge, restart
from noisyviz.ui.play.session import PlaySession
from noisyviz.ui.table import show_table


def summary(session: PlaySession) -> None:
    match = session.state.match
    player, computer = match.outcomes()
    headline, sentence = result(score(player), score(computer))
    totals, details = st.columns(2, gap="large")
    with totals:
        st.subheader(headline, anchor=False)
        st.text(sentence)
        rows = [
            [name, str(each.wins), f"{each.expected_wins:.1f}", points(each.given_up)]
            for name, each in (("You", score(player)), ("Computer", score(computer)))
        ]
        show_table("Totals", [["Player", "Wins", "Expected wins", "Points given up"], *rows])
        st.button("Play again", type="primary", on_click=restart, args=(session, match.rules))
        challenge(session)
    with details:
        _calibration(match, player)
        rounds = [
            [str(number), *_cells(mine, match.rules), *_cells(theirs, match.rules)]
            for number, (mine, theirs) in enumerate(zip(player, computer, strict=True), start=1)
        ]
        show_table(
            "Rounds", [["Round", "Your chance", "Gave up", "Computer's", "Gave up"], *rounds]
        )


def _cells(outcome: Outcome, rules: Rules) -> list[str]:
    return [
        f"{chance_text(outcome.chance, rules)} {'✓' if outcome.won else '✕'}",
        points(outcome.given_up),
    ]


def _calibration(match: Match, outcomes: list[Outcome]) -> None:
    stated = [
        (move.confidence / 100, outcome.won)
        for move, outcome in zip(match.moves, outcomes, strict=True)
        if move.confidence
    ]
    if not stated:
        return
    # Plotly is slow to import, and most matches never need it.
    from noisyviz.figures.rates import confidence_chart

    claims, wins = np.array(stated).T
    st.markdown(
        "**Did you win as often as you said?** Points on the line mean yes. "
        "Ten rounds are only a hint."
    )
    show_chart(confidence_chart, calibration([(claims, wins)], bins=100))
