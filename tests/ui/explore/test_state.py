import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.link import read_link, write_link
from noisyviz.ui.explore import state as events
from noisyviz.ui.explore.picture import explore_scene
from noisyviz.ui.explore.reports import click_node, on_report, on_stage
from noisyviz.ui.explore.state import State, apply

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
noises, seeds = st.floats(0, 0.5), st.integers(0, 99)
actions = st.one_of(
    st.tuples(st.just(on_stage), stage_events),
    st.tuples(st.just(on_stage), stage_events),
    st.tuples(st.just(events.pick), st.sampled_from(GALLERY)),
    st.tuples(st.just(events.deal), st.integers(1, 7), noises, seeds),
    st.tuples(st.just(events.corrupt), seeds),
    st.tuples(st.just(events.set_true_noise), noises),
    st.tuples(st.just(events.switch), st.sampled_from(["truth", "verdict"]), st.booleans()),
)


@given(st.lists(actions, min_size=4, max_size=15))
def test_after_any_actions_the_link_reproduces_the_scene(steps):
    state = State()
    for step in steps:
        state = apply(state, *step)
    screen, problems = read_link(write_link(state.screen))
    assert problems == []
    shown = explore_scene(state, narrow=False)
    reopened = explore_scene(State(screen, selected=state.selected), narrow=False)
    for part in "tree", "slider", "verdict", "curves", "caption":
        assert reopened.get(part) == shown.get(part)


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
    assert dealt.screen.p == noisier.screen.p == 0.1
    assert noisier.recipe.view == nv.deal(5, 0.4, 3).view


def test_a_new_deal_hides_the_truth_and_undoing_it_brings_back_the_old_screen():
    revealed = events.switch(events.deal(State(), 4, 0.42, seed=3), "truth", True)
    next_deal = events.deal(revealed, 4, 0.1, seed=4)
    assert not next_deal.screen.truth
    assert events.undo(next_deal).screen == revealed.screen


def test_new_errors_keep_the_prize():
    dealt = events.deal(State(), 5, 0.3, seed=3)
    again = events.corrupt(dealt, seed=4)
    assert again.recipe.prize == dealt.recipe.prize
    assert again.recipe.view != dealt.recipe.view


def test_a_search_from_a_shallow_tree_goes_deeper_and_says_so():
    found = events.find_flip(events.paste(State(), "0/10"), seed=0)
    assert nv.flips(found.recipe.view)
    assert "No tree of depth 1 flips" in found.notice


def test_a_refused_event_keeps_the_screen():
    refused = apply(State(), events.paste, "0")
    assert refused.screen == State().screen
    assert "single node" in refused.notice


@pytest.mark.parametrize("truth", [False, True])
def test_the_picture_holds_the_seed_only_with_the_truth(truth):
    state = events.switch(events.deal(State(), 4, 0.3, 987654), "truth", truth)
    assert ("987654" in str(explore_scene(state, narrow=False))) == truth


def test_how_a_file_was_read_is_told_while_its_tree_is_shown():
    state = events.paste(State(), "node,parent,observed,room\nr,,1,B12\na,r,1\nb,r,0")
    slid = on_report(state, {"type": "slide", "value": 0.1})
    assert (slid.file_notes, events.undo(slid).file_notes) == ("Passed over the column “room”.", "")


def test_a_percentage_is_not_taken_for_a_prior_weight():
    state = on_report(State(), {"type": "detail", "path": [0] * 4, "name": "prior", "text": "80%"})
    assert (state.recipe, "not a percentage" in state.notice) == (State().recipe, True)
