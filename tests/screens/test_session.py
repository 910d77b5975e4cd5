"""Nothing that a user was doing is lost between pages, tabs and reloads."""

import pytest

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.play.store import Store
from noisyviz.screens.blocks import Image
from noisyviz.screens.classroom.page import screen
from noisyviz.screens.classroom.state import Desk
from tests.screens.tab import Tab

MINE = "0/01/0000"


def drawn(storage=None):
    return Tab(query="view=0/00/0000", storage=storage).tell(type="node", path=[1])


def move(tab, side=0):
    return tab.tell(type="side", side=side, turn=tab.state.match.turn)


def next_round(tab):
    return tab.tell(type="next", turn=tab.state.match.turn)


def test_a_tree_outlasts_a_reload_on_another_page():
    assert drawn().go_to("play").reload().go_to("explore").link["view"] == MINE


def test_the_front_page_opens_on_figure_4_and_does_not_replace_the_kept_tree():
    storage = drawn().storage
    assert Tab(storage=storage).state.view == FIGURE_4.view
    assert Tab(storage=storage).go_to("algorithms").link["view"] == MINE
    assert Tab(query="view=1/10", storage=storage).tell(type="undo").link["view"] == MINE


def test_each_tab_takes_its_own_tree_to_the_next_page():
    first = drawn()
    Tab(query="view=1/10", storage=first.storage)
    first.tell(type="stored", entries=first.storage)
    assert first.go_to("algorithms").link["view"] == MINE


def test_storage_of_version_1_opens_whole_and_damage_is_passed_over():
    storage = {
        "explore": {"depth": "3", "noise": "0.2", "seed": "9", "ones": "L", "p": "0.4"},
        "play": {"game": "side", "seed": "5", "moves": "L.-"},
        "matches": {
            "game=leaf&depth=2&noise=0.2&opponent=greedy&seed=8": "LR.-",
            "game=fog&x": "?",
        },
        "lesson": {"step": "3"},
        "flips": [None],
    }
    tab = Tab("flips", storage=storage)
    assert tab.go_to("explore").link == storage["explore"]
    assert tab.go_to("lesson").link["step"] == "3"
    assert tab.go_to("play").link["moves"] == "L.-"
    assert tab.use("Game", "leaf").link["moves"] == "LR.-"
    assert tab.use("Game", "fog").link["moves"] == "-"


def test_class_plays_names_and_previews_the_tree_from_another_tab(tmp_path):
    store = Store(tmp_path)
    lectern = Tab(screen(Desk(lambda: store, lambda: "lecturer", list, "/join", False)))
    lectern.use("Open a room").open("Set up").use("Tree", True)
    assert "Figure 4" in lectern.texts()
    lectern.tell(type="stored", entries=drawn(lectern.storage).storage)
    for tab in lectern, lectern.reload().open("Set up"):
        assert "Depth 2, at p = 0.25: your own tree" in tab.texts()
        (preview,) = (block for block in tab.blocks() if isinstance(block, Image))
        assert preview.svg.count(" rx=") == 7
    assert nv.format_view(lectern.use("Start round").state.room.round.view) == MINE


def test_a_move_stands_whatever_the_back_button_does():
    tab = Tab("play", "game=side")
    earlier = [tab.query, tab.use("Game", "leaf").query, tab.use("Game", "side").query]
    move(tab)
    for query in reversed(earlier):
        tab.back_to(query)
    assert tab.link["moves"] == "L"
    assert Tab("play", earlier[0], tab.storage).link["moves"] == "L"


def test_a_challenge_starts_afresh():
    storage = move(Tab("play", "seed=5")).storage
    assert Tab("play", "seed=5", storage).link["moves"] == "-"


def test_each_game_keeps_its_match_or_summary_through_a_reload_and_in_a_new_tab():
    tab = next_round(move(Tab("play", "game=side")))
    side = tab.link
    assert tab.use("Game", "fog").reload().use("Game", "side").link == side
    assert Tab("explore", storage=tab.storage).go_to("play").link == side
    while not tab.state.match.is_over:
        move(next_round(tab))
    assert tab.use("Game", "leaf").use("Game", "side").find("Play again")


def test_a_round_with_a_secret_noise_says_why_explore_differs():
    _, link = Tab("play", "game=side&depth=4&noise=secret&seed=87&moves=R").scene().panel.link
    assert "Here it is known, so the chances differ" in Tab(query=link[3:]).scene().notice


def test_algorithms_hands_back_its_noise_and_leaves_a_deep_tree_whole():
    tab = Tab(query="depth=10&noise=0.3&seed=7").go_to("algorithms").use("Algorithm", "a1")
    assert "only the top 8 of the 10 levels" in tab.texts("note")
    assert "only the top 8" in tab.reload().texts("note")
    back = tab.use("Assumed noise", 0.42).go_to("explore")
    assert back.link == {"depth": "10", "noise": "0.3", "seed": "7", "p": "0.42"}
    assert Tab("algorithms", "show=a1").use("Assumed noise", 0.42).go_to("explore").state.p == 0.42


def test_algorithms_leaves_a_tree_that_it_cannot_use():
    tab = Tab().open("Gallery").use("Find the leak")
    leak = tab.link
    assert "Explore's is not used" in tab.go_to("algorithms").use("Algorithm", "b1").texts("note")
    assert tab.reload().go_to("explore").link == leak


def test_a_plain_tree_too_large_for_a_link_still_follows():
    tab = Tab("flips", "flips=5").use("Open in Explore")
    assert (tab.link["view"], nv.flips(tab.state.view)) == ("too-large", nv.flips(nv.construct(5)))
    assert tab.go_to("play").reload().go_to("explore").state.view == nv.construct(5).explicit()


def test_a_refusal_stays_in_its_own_menu_below_its_button():
    tab = Tab().open("Open").use("A file", b"Dear diary")
    *_, button, problem = tab.find("Open").shown
    assert (button.label, problem.look) == ("Show this tree", "problem")
    assert tab.open("Deal").texts("problem") == ""


def test_strategies_keeps_its_question():
    tab = Tab("strategies", "games=5000").use("Question", "Looking further")
    assert tab.query == "question=Looking+further&games=5000"
    assert tab.go_to("play").reload().go_to("strategies").state.question == "Looking further"


@pytest.mark.parametrize(
    ("event", "steps"), [({"type": "slide", "value": 0.1}, 0), ({"type": "node", "path": [0]}, 1)]
)
def test_only_a_deliberate_step_adds_to_the_history(event, steps):
    assert Tab().tell(**event).session.steps == steps


def test_a_damaged_link_stays_until_the_screen_changes():
    tab = Tab(query="view=0/10&p=7")
    assert (tab.query, "“p” was left out" in tab.texts("problem")) == ("view=0/10&p=7", True)
    tab.tell(type="node", path=[1])
    assert (tab.query, tab.texts("problem")) == ("view=0%2F11&p=0.25", "")


def test_a_refused_entry_stays_while_the_next_box_is_filled_in():
    tab = Tab("channel", "show=repetitions").use("Noise", "0.7").use("Error", "0.001")
    assert tab.find("Noise").value == "0.7"
    assert "0.7" in tab.texts("problem")
    assert not tab.use("Noise", "0.3").texts("problem")


def test_back_leaves_a_revealed_round_at_the_noise_to_which_it_was_dragged(tmp_path):
    store = Store(tmp_path)
    tab = Tab(screen(Desk(lambda: store, lambda: "lecturer", list, "http://here/join", False)))
    for label in "Open a room", "Start round", "Close the vote", "Reveal":
        tab.use(label)
    revealed = tab.tell(type="slide", value=0.466).query
    assert tab.back_to(revealed.replace("round", "scores")).back_to(revealed).state.p == 0.466
