import re
from dataclasses import replace
from itertools import product

import pytest

import noisyviz as nv
from noisyviz.play import match as match_module
from noisyviz.play.match import Match
from noisyviz.play.rounds import deal_round
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules
from noisyviz.screens.play.commentary import reasoning
from noisyviz.screens.play.picture import explore_link, play_scene
from noisyviz.screens.play.state import State, on_stage
from noisyviz.stage.parts import as_json
from tests.screens.tab import Tab


def act(state, **event):
    return on_stage(state, {"turn": state.match.turn, **event})


def step(state):
    if state.match.rules.game == LEAF:
        return act(state, type="node", path=[1] * state.match.rules.depth)
    return act(state, type="side", side=1)


def test_a_move_is_final_and_a_repeated_event_is_one_move():
    start = State(Match(Rules(FOG), 1))
    event = {"type": "side", "side": 0, "turn": start.match.turn}
    assert on_stage(on_stage(start, event), event) == on_stage(start, event) != start
    moved = step(State(Match(Rules(SIDE), 1)))
    assert act(moved, type="side", side=0) == moved
    assert act(start, type="next") == start


@pytest.mark.parametrize("noise", [0.3, None])
@pytest.mark.parametrize("game", [SIDE, LEAF, FOG])
def test_before_the_move_the_scene_depends_only_on_the_labels_in_sight(game, noise, monkeypatch):
    rules = Rules(game, 4, noise, sight=2, opponent="bayes")
    state, played = State(Match(rules, 1)), deal_round(rules, 1, 1)
    before = play_scene(state, narrow=False)

    labels = played.dealt.view.labels.copy()
    labels[7:] ^= game == FOG
    elsewhere = tuple(1 - turn for turn in played.dealt.prize)
    other = nv.Deal(nv.View(played.dealt.view.tree, labels), elsewhere, seed=9)
    monkeypatch.setattr(
        match_module, "deal_round", lambda *_: replace(played, noise=0.01, dealt=other)
    )
    assert state.match.round.dealt == other
    assert play_scene(state, narrow=False) == before


@pytest.mark.parametrize("noise", [0.0, 0.33, 0.5, None])
@pytest.mark.parametrize(("game", "depth"), [(SIDE, 2), (LEAF, 8), (FOG, 6)])
def test_a_whole_match_can_be_drawn(game, depth, noise):
    state = State(Match(Rules(game, depth, noise, opponent="random"), 4), asks_confidence=True)
    while not state.summary:
        scene = play_scene(state, narrow=False)
        assert (b"truth" in as_json(scene)) == state.match.is_revealed
        state = act(state, type="next") if state.match.is_revealed else step(state)
    assert [len(outcomes) for outcomes in state.match.outcomes()] == [10, 10]


def test_the_explore_link_opens_the_same_round():
    played = deal_round(Rules(noise=None), 2, 7)
    screen = Tab(query=explore_link(played).partition("?")[2]).state
    assert (screen.recipe.view, screen.recipe.prize) == (played.dealt.view, played.dealt.prize)


def test_a_good_decision_that_lost_is_called_unlucky():
    figure_4 = nv.parse_view("0/10/1010/10001110/1000000011111110")
    played = replace(deal_round(Rules(noise=0.25), 1, 1), dealt=nv.Deal(figure_4, (1, 0, 0, 0), 0))
    assert reasoning(played, played.judge((0,))) == (
        "A good decision, but unlucky: Left had 71%, "
        "as its best path shows 4 ones, against 3 on the other side."
    )
    assert reasoning(played, played.judge((1,))).startswith("Lucky: Right had 29%")


def test_a_tie_leaves_nothing_to_choose():
    tied = nv.Deal(nv.parse_view("0/10/0011"), (1, 0), 0)
    played = replace(deal_round(Rules(depth=2), 1, 1), dealt=tied)
    assert reasoning(played, played.judge((0,))).endswith("every move had the same chance, 50%.")


def test_a_walk_is_blamed_on_its_costliest_fork_not_on_a_good_step_that_went_astray():
    played = deal_round(Rules(FOG, depth=5), 9, 1)
    outcome = played.judge((0,) * 5)
    assert outcome.choices[0].was_best
    assert played.dealt.prize[0] == 1
    costs = [choice.given_up for choice in outcome.choices]
    assert f"costliest step was at fork {costs.index(max(costs)) + 1}" in reasoning(played, outcome)


@pytest.mark.parametrize("noise", [0.01, 0.2, 0.49, None])
@pytest.mark.parametrize("game", [SIDE, LEAF, FOG])
def test_a_judgement_fits_the_chances_that_it_quotes(game, noise):
    for seed in range(12):
        played = deal_round(Rules(game, 3, noise), seed, 1)
        for path in product((0, 1), repeat=played.move_length):
            words = reasoning(played, played.judge(path))
            first, *others = re.findall(r"(?:just \w+ )?[<>]?[\d.]+%", words)
            size = float(re.search(r"[\d.]+", first)[0])
            assert first not in [*others, "100%", "0%"], words
            if "unlucky" in words:
                assert size >= 50, words
            if "odds were against" in words or "and lucky" in words:
                assert size <= 50, words
            if "same chance" in words:
                assert first == ("12%" if game == LEAF else "50%"), words
            if game != LEAF and words.startswith(("Lucky", "There was a better")):
                assert size < 50 or first == "just under 50%", words


def test_a_walk_of_coin_tosses_quotes_the_chance_of_a_step():
    played = deal_round(Rules(FOG, 3, 0.2), 1, 1)
    assert reasoning(played, played.judge((1, 0, 0))) == (
        "Nothing to choose: at every fork both ways had the same chance, 50%."
    )


def test_confidence_is_recorded_only_when_it_is_stated():
    start = State(Match(Rules(), 1), asks_confidence=True)
    first = step(act(start, type="confidence", value=90))
    second = step(act(first, type="next"))
    assert [move.confidence for move in second.match.moves] == [90, None]
