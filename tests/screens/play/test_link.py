from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from noisyviz.play.match import Match, Move
from noisyviz.play.rules import GAMES, Rules
from noisyviz.screens.play.link import challenge_link
from tests.screens.tab import Tab


def read_match(link):
    visit = Tab("play", link).session.visit
    return visit.state.match, visit.problems


def test_every_documented_field():
    query = dict(
        parse_qsl("game=fog&depth=3&noise=secret&sight=1&opponent=shannon&seed=8&moves=LRL70.R")
    )
    match = Match(Rules("fog", 3, None, 1, "shannon"), 8, (Move((0, 1, 0), 70), Move((1,))))
    assert read_match(query) == (match, [])
    assert Tab("play", query).link == query
    assert read_match(challenge_link(match)) == (Match(match.rules, 8), [])


@pytest.mark.parametrize(
    ("query", "cause", "rounds_kept"),
    [
        ("game=chess", "one of side, leaf, fog", 0),
        ("depth=9", "from 2 to 8", 0),
        ("noise=loud", "from 0 to 0.5", 0),
        ("game=leaf&opponent=shannon", "no strategy “shannon”", 0),
        ("game=duel&noise=secret", "cannot be secret", 0),
        ("game=duel&opponent=greedy", "Use shannon, bayes, friend", 0),
        ("game=duel&opponent=bayes&lookahead=2", "Only the opponent shannon", 0),
        ("game=duel&lookahead=5", "from 1 to 4", 0),
        ("game=duel&opponent=friend&sure=1", "does not ask how sure", 0),
        ("game=duel&depth=3&seed=1&moves=LR.LR", "Round 2 takes 1", 1),
        ("moves=L", "no seed", 0),
        ("seed=1&moves=L.R.X", "Round 3 takes 1 of the turns", 2),
        ("seed=1&game=leaf&moves=LL", "Round 1 takes 4", 0),
        ("seed=1&moves=L.-.R", "Round 2 is unfinished", 1),
        ("seed=1&moves=" + ".".join("L" * 11), "Round 10", 10),
    ],
)
def test_damage_is_named_and_sound_moves_are_kept(query, cause, rounds_kept):
    match, (problem,) = read_match(dict(parse_qsl(query)))
    assert cause in problem
    assert len(match.outcomes()[0]) == rounds_kept


@given(st.sampled_from(GAMES), st.text("LR.-70", max_size=14))
def test_any_moves_give_a_match_that_can_be_linked_to(game, moves):
    match, _ = read_match({"game": game, "depth": "2", "seed": "1", "moves": moves})
    assert read_match(
        Tab("play", {"game": game, "depth": "2", "seed": "1", "moves": moves}).link
    ) == (match, [])
