"""The end of a match: wins, skill and luck, each round, and how well confidence matched results."""

from urllib.parse import urlencode

import numpy as np

from noisyviz.model.strategies.calibration import calibration
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Outcome
from noisyviz.play.rules import Rules
from noisyviz.screens.blocks import Blocks, Button, Chart, Table, Text, columns
from noisyviz.screens.play.commentary import chance_text, points, result
from noisyviz.screens.play.link import challenge_link
from noisyviz.screens.play.state import State, start

ROUNDS_HEADER = "Round", "Your chance", "Gave up", "Computer's", "Gave up"


def play_again(state: State, seed: int) -> State:
    return start(state, Match(state.match.rules, seed))


def challenge(match: Match) -> Blocks:
    yield Text("This link deals a friend the same ten rounds.")
    yield Text(urlencode(challenge_link(match)), "link")


def summary(match: Match) -> Blocks:
    player, computer = match.outcomes()
    headline, sentence = result(score(player), score(computer))
    totals = [
        [name, str(each.wins), f"{each.expected_wins:.1f}", points(each.given_up)]
        for name, each in (("You", score(player)), ("Computer", score(computer)))
    ]
    rounds = [
        [str(number), *_cells(mine, match.rules), *_cells(theirs, match.rules)]
        for number, (mine, theirs) in enumerate(zip(player, computer, strict=True), start=1)
    ]
    yield columns(
        [
            Text(headline, "heading"),
            Text(sentence, "plain"),
            Table("Totals", [["Player", "Wins", "Expected wins", "Points given up"], *totals]),
            Button("Play again", play_again, is_main=True),
            *challenge(match),
        ],
        [*_calibration(match, player), Table("Rounds", [ROUNDS_HEADER, *rounds])],
    )


def _cells(outcome: Outcome, rules: Rules) -> list[str]:
    mark = "✓" if outcome.won else "✕"
    return [f"{chance_text(outcome.chance, rules)} {mark}", points(outcome.given_up)]


def _calibration(match: Match, outcomes: list[Outcome]) -> Blocks:
    stated = [
        (move.confidence / 100, outcome.won)
        for move, outcome in zip(match.moves, outcomes, strict=True)
        if move.confidence
    ]
    if not stated:
        return
    claims, wins = np.array(stated).T
    yield Text(
        "**Did you win as often as you said?** Points on the line mean yes. "
        "Ten rounds are only a hint."
    )
    yield Chart("confidence_chart", [calibration([(claims, wins)], bins=100)])
