import re
from dataclasses import replace
from itertools import product

import pytest

from noisyviz.play import match as match_module
from noisyviz.screens.play.picture import play_scene
from noisyviz.stage.parts import unpacked
from noisyviz.stage.percentages import percentage
from tests.screens.play.test_ladder import act
from tests.screens.tab import Tab


def token(tab):
    return next(node.path for node in tab.scene().tree.nodes if node.is_active)


@pytest.mark.parametrize(
    "query",
    [
        "opponent=shannon&depth=2&noise=0",
        "opponent=bayes&depth=8&noise=0.33",
        "opponent=friend&depth=3&noise=0.5",
    ],
)
def test_a_match_survives_a_reload_a_repeat_and_back_at_every_step(query):
    tab = Tab("play", f"game=duel&seed=2&moves=-&{query}")
    while not tab.state.summary:
        assert ("truth" in str(tab.sent(narrow=True))) == (
            tab.state.match.is_revealed and not tab.state.is_judged
        )
        panel, before = tab.scene().panel, tab.query
        event = panel.actions[-1].event | {"turn": panel.turn}
        link = tab.tell(**event).link
        assert tab.tell(**event).reload().link == link
        assert tab.back_to(before).link["moves"] == link["moves"]
        tab.back_to(Tab("play", link, tab.storage).query)
    player, rival = tab.state.match.outcomes()
    assert [each.won for each in player] == [not each.won for each in rival]
    assert ("Player Zero's skill" in tab.use("Round by round", True).texts()) == ("friend" in query)


def test_a_second_tab_follows_the_first():
    first = Tab("play", "game=duel&seed=2&moves=-")
    second = Tab("play", first.link, first.storage)
    act(first, type="side", side=1)
    assert token(second.reload()) == token(first) != ()


def test_before_the_reveal_the_scene_knows_nothing_of_the_truth(monkeypatch):
    state = Tab("play", "game=duel&opponent=bayes&seed=1&moves=LL.R").state
    before, duel = play_scene(state, narrow=False), state.match.round
    other = replace(duel, truth=1 - duel.truth)
    monkeypatch.setattr(match_module, "deal_duel", lambda *_: other)
    assert state.match.round is other
    assert play_scene(state, narrow=False) == before


def test_a_one_is_a_win_for_the_player_whoever_starts():
    for seed, moves in product(range(6), ["LR", "LR.RL"]):
        tab = Tab("play", f"game=duel&noise=0&seed={seed}&moves={moves}")
        tree, panel = tab.scene().tree, tab.scene().panel
        end = next(node for node in tree.nodes if node.is_active)
        assert end.label == end.truth == panel.headline.startswith("You won")
        assert f"Leaf {end.number} is truly a {end.truth}." in panel.remark
        assert ("you could force" in panel.remark) == tree.nodes[0].truth
        assert tree.turns[0] == ("1. Shannon" if "." in moves else "1. You")


def test_a_tap_moves_the_token_only_to_a_child():
    tab = Tab("play", "game=duel&opponent=friend&seed=1&moves=R")
    for path in [], [1], [0, 1], [1, 0, 0], [1, 2]:
        assert token(act(tab, type="node", path=path)) == (1,)
    assert tab.scene().panel.headline == "Player Zero's move"
    assert token(act(tab, type="node", path=[1, 0])) == (1, 0)


@pytest.mark.parametrize("query", ["opponent=friend", "depth=8&lookahead=8", "depth=3&noise=0.01"])
def test_a_slip_is_told_with_the_numbers_in_the_picture(query):
    slips = 0
    for seed, number in product(range(8), (1, 2)):
        tab = Tab("play", f"game=duel&seed={seed}&{query}")
        while tab.state.match.number < number or not tab.state.match.is_revealed:
            act(act(tab, type="next"), type="side", side=seed % 2)
        scene, end = act(tab, type="judge", on=True).scene(), tab.state.match.outcomes()[0][-1].path
        table = unpacked(scene.tree.posteriors.table)
        shown = {node.path: percentage(table[node.chance]) for node in scene.tree.nodes}
        pattern = r"move (\d): (\w+) gave .*? (\S+%), against (\S+%)"
        if (slip := re.search(pattern, scene.panel.remark)) and "hair" not in scene.panel.remark:
            at, side = end[: int(slip[1]) - 1], ["Left", "Right"].index(slip[2])
            assert (side, shown[*at, side], shown[*at, 1 - side]) == (
                end[len(at)],
                slip[3],
                slip[4],
            )
            slips += 1
    assert slips


def test_the_round_opens_in_explore_from_the_starters_side():
    tab = Tab("play", "level=12&seed=1&moves=LL.RR")
    (text, address), duel = tab.scene().panel.link, tab.state.match.round
    shown = Tab(query=address[3:]).state
    assert "from Rookbot's side" in text
    assert (shown.view, shown.p, shown.rule) == (duel.dealt.view, 0.2, duel.worth.rule)


def test_set_up_offers_only_what_a_duel_defines():
    tab = Tab("play", "game=side&noise=secret&seed=1&sure=1").use("Game", "duel").open("Set up")
    assert (tab.link["noise"], tab.link["lookahead"]) == ("0.2", "2")
    assert not any("secret" in getattr(block, "label", "") for block in tab.blocks())
    tab.use("Its look-ahead", 4).use("Depth", 3).use("Start this match")
    assert tab.link["lookahead"] == "3"
    assert tab.use("Game", "fog").state.match.rules.lookahead is None
    tab.use("Game", "duel").open("Set up").use("Opponent", "friend").use("Start this match")
    assert not {"sure", "lookahead"} & tab.link.keys()
