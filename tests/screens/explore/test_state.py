import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.screens.explore import state as events
from noisyviz.screens.explore.reports import click_node
from noisyviz.screens.explore.state import State
from tests.screens.tab import Tab

paths = st.lists(st.integers(0, 2), max_size=5)
stage_events = st.one_of(
    st.fixed_dictionaries({"type": st.sampled_from(["node", "zoom"]), "path": paths}),
    st.fixed_dictionaries(
        {
            "type": st.sampled_from(["add", "remove", "observe"]),
            "path": paths,
            "narrow": st.booleans(),
        }
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("detail"),
            "path": paths,
            "name": st.sampled_from(["name", "noise", "prior"]),
            "text": st.sampled_from(["", "0", "1", "0,1", "3", "x"]),
        }
    ),
    st.fixed_dictionaries({"type": st.sampled_from(["undo", "redo", "prize", "edit"])}),
    st.fixed_dictionaries({"type": st.just("slide"), "value": st.floats(0, 0.5)}),
)
noises = st.floats(0, 0.5)
uses = st.one_of(
    st.tuples(st.just("Gallery"), st.sampled_from([each.name for each in GALLERY])),
    st.tuples(
        st.just("Deal"),
        st.just("Deal a tree"),
        st.integers(1, 7),
        noises,
        st.just(""),
        st.booleans(),
    ),
    st.tuples(
        st.just("Rule"), st.just("Assume"), st.sampled_from(["", "sticky", "prizes", "duel"])
    ),
    st.tuples(st.just("Hide"), st.just("Show the verdict"), st.booleans()),
    st.tuples(st.just(""), st.just("Reveal the truth"), st.booleans()),
    st.tuples(st.just(""), st.just("True noise"), noises),
    st.tuples(st.just(""), st.sampled_from(["New errors", "Corrupt it", "Deal again"])),
)


@given(st.lists(stage_events | uses, min_size=4, max_size=15))
def test_after_any_actions_the_link_reproduces_the_scene(steps):
    tab = Tab()
    for step in steps:
        if isinstance(step, dict):
            tab.tell(**step)
        elif step[0] or any(getattr(b, "label", "") == step[1] for b in tab.open("").blocks()):
            tab.open(step[0]).use(*step[1:])
    shown = tab.tell(type="edit" if tab.state.selected is not None else "nothing").scene()
    reopened = Tab(query=tab.query)
    assert "cannot be read" not in reopened.texts()
    assert reopened.scene().but(tools=(), notice="") == shown.but(tools=(), notice="")


def test_undo_and_redo_walk_the_trees_and_a_new_edit_ends_the_redo():
    first = State()
    second = click_node(first, (0,))
    third = events.deal(second, 6, 0.2, seed=1)
    assert events.undo(third).recipe == second.recipe
    assert events.undo(events.undo(events.undo(third))).recipe == first.recipe
    assert events.redo(events.undo(third)).recipe == third.recipe
    assert click_node(events.undo(third), ()).future == ()


def test_dealing_sets_the_assumed_noise_and_the_true_noise_control_does_not():
    dealt = events.deal(State(), 5, 0.1, seed=3)
    noisier = events.set_true_noise(dealt, 0.4)
    assert dealt.p == noisier.p == 0.1
    assert noisier.recipe.view == nv.deal(5, 0.4, 3).view


def test_a_new_deal_hides_the_truth_and_undoing_it_brings_back_the_old_screen():
    revealed = Tab(query="depth=4&noise=0.42&seed=3&truth=1").state
    next_deal = events.deal(revealed, 4, 0.1, seed=4)
    assert not next_deal.truth
    assert events.undo(next_deal).for_undo == revealed.for_undo


def test_new_errors_keep_the_prize():
    dealt = events.deal(State(), 5, 0.3, seed=3)
    again = events.corrupt(dealt, seed=4)
    assert again.recipe.prize == dealt.recipe.prize
    assert again.recipe.view != dealt.recipe.view


def test_a_search_from_a_shallow_tree_goes_deeper_and_says_so():
    found = events.find_flip(events.paste(State(), "0/10"), seed=0)
    assert nv.flips(found.recipe.view)
    assert "No tree of depth 1 flips" in found.notice


def test_refused_text_keeps_the_tree_and_the_text():
    tab = Tab().open("Open").use("Or paste", "0").use("Show this tree")
    assert (tab.state.view, tab.find("Or paste").value) == (FIGURE_4.view, "0")
    assert "single node" in tab.texts("problem")


@pytest.mark.parametrize("truth", [0, 1])
def test_saved_html_holds_the_seed_only_with_the_truth(truth):
    tab = Tab(query=f"depth=4&noise=0.3&seed=987654&truth={truth}").open("Save")
    assert (b"987654" in tab.use("HTML")) == truth


def test_saved_html_can_reveal_only_if_its_author_chooses():
    tab = Tab(query="depth=4&noise=0.3&seed=987654&verdict=0").open("Save")
    for secret in b"987654", b'"text":"Reveal"':
        assert secret not in tab.use("HTML")
        assert secret in tab.use("HTML with Reveal")
    assert not any("Reveal" in getattr(each, "label", "") for each in Tab().open("Save").blocks())


def test_how_a_file_was_read_is_told_while_its_tree_is_shown():
    tab = Tab().open("Open").use("A file", b"node,parent,observed,room\nr,,1,B12\na,r,1\nb,r,0")
    assert tab.tell(type="slide", value=0.1).texts("note") == "Passed over the column “room”."
    assert tab.tell(type="undo").texts("note") == ""


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("prior", "80%", "not a percentage"), ("noise", "10", "from 0 to 1")],
)
def test_a_refused_detail_stays_through_other_edits(field, text, cause):
    tab = Tab(query="view=0/10").tell(type="edit").tell(type="choose", path=[0])
    tab.tell(type="detail", path=[0], name=field, text=text)
    scene = tab.tell(type="add", path=[0], narrow=False).scene()
    assert cause in scene.notice
    assert [each.value for each in scene.editor.fields if each.is_refused] == [text]
    assert tab.tell(type="detail", path=[0], name=field, text="").scene().notice == ""


@pytest.mark.parametrize("field", ["prior", "noise"])
def test_an_edit_that_rules_out_the_prize_says_so(field):
    tab = Tab(query="view=0/10&prize=R&truth=1").tell(type="detail", path=[1], name=field, text="0")
    assert "the prize no place" in tab.scene().notice
    assert tab.tell(type="undo").state.recipe.prize == (1,)


def test_a_hidden_flip_is_an_ordinary_short_number():
    slider = Tab(query=f"p={nv.flips(FIGURE_4.view)[0]}&verdict=0").scene().slider
    assert slider.texts[slider.at] == "p ≈ 0.381966"
