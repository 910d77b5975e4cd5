import pytest

from noisyviz.play.levels import LEVELS
from noisyviz.play.rules import DUEL, HIDE, LEAF
from tests.play.test_levels import bayes, blind
from tests.screens.tab import Tab


def act(tab, **event):
    tab.tell(turn=tab.state.match.turn, **event).sent()
    return tab


def finish(tab, player):
    while not tab.state.summary:
        game, move = tab.state.match.rules.game, player(tab.state.match.round)
        if game in (LEAF, HIDE):
            for path in move.path, *move.lies:
                act(tab, type="node", path=list(path))
            act(tab, type="hide")
        else:
            for side in move.path:
                act(tab, type="side", side=side)
        act(tab, type="next")
    return tab


def test_a_newcomer_climbs_the_whole_ladder_and_is_remembered():
    tab = Tab("play")
    for level in LEVELS:
        assert tab.link["level"] == Tab("play", storage=tab.storage).link["level"]
        assert tab.scene().panel.opponent[1] == level.name
        assert "3 of 3 stars" in finish(tab, bayes).texts()
        assert ("You matched" in tab.texts()) == (level.name == "Bayes-o-Matic")
        assert Tab("play", tab.link).state.match == tab.state.match
        if level != LEVELS[-1]:
            tab.use("Next level")
    assert tab.storage["ladder"] == {str(each.number): str(each.marks[-1]) for each in LEVELS}


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_losing_shows_what_was_missed_and_keeps_the_best(level):
    storage = {"ladder": {str(level.number): str(level.marks[0]), "99": "?"}}
    tab = Tab("play", f"level={level.number}&seed=3", storage)
    finish(tab, lambda played: blind(level, played))
    assert "Not yet" in tab.scene().panel.headline
    assert level.lesson in tab.scene().panel.remark
    assert tab.sent()["tree"]["posteriors"]
    assert storage["ladder"][str(level.number)] == str(level.marks[0])
    assert tab.use("Round by round", True).texts().count("Skill is 100 a round") == 1


@pytest.mark.parametrize(
    "level", [each for each in LEVELS if each.rules.game != DUEL], ids=lambda level: level.name
)
def test_a_round_is_hidden_until_the_move_and_then_opens_in_explore(level):
    tab = Tab("play", f"level={level.number}&seed=3")
    assert "truth" not in str(tab.sent())
    moves = "L" * tab.state.match.round.move_length
    tab = Tab("play", tab.link | {"moves": moves})
    dealt = tab.state.match.round.after(tab.state.match.moves[0]).dealt
    recipe = Tab(query=tab.scene().panel.link[1][3:]).state.recipe
    assert (recipe.view, recipe.prize, tab.scene().motion) == (dealt.view, dealt.prize, "beats")


def test_lies_are_few_and_can_be_taken_back():
    tab = Tab("play", "level=9&seed=1")
    for path in [0, 1, 1], [0], [1], [1, 1]:
        act(tab, type="node", path=path)
    assert "only 2 lies" in tab.scene().notice
    for path in [0], [], [2], [1, 0]:
        act(tab, type="node", path=path)
    assert act(tab, type="hide").link["moves"] == "LRR_R_RL"


@pytest.mark.parametrize("moves", ["LLL_L_R_RR", "LLL_L_L", "-_L", "LLL_LLLL", "LLL_", "L_R"])
def test_a_link_cannot_tell_other_lies(moves):
    tab = Tab("play", f"level=9&seed=1&moves={moves}")
    assert "Round 1 takes" in tab.texts("problem")


def test_free_matches_are_one_click_away_and_stored_ones_open_whole():
    stored = {"game=side&depth=4&noise=0.2&opponent=count-ones&seed=5": "L70.R.-"}
    tab = act(Tab("play", storage={"matches": dict(stored)}), type="side", side=0)
    assert tab.use("Game", "side").link["moves"] == "L70.R.-"
    assert tab.use("Game", "ladder").link["moves"] == "L"
