import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from noisyviz.ui.channel.picture import channel_scene
from noisyviz.ui.channel.state import State, read_link, with_typed, write_link

values = st.sampled_from(["0", "1", "0.5", "0.01", "5e-324", "1" * 25, "10", "message", "", "<b>"])


@given(st.dictionaries(st.sampled_from(list(vars(State()))), values))
def test_any_link_can_be_drawn_and_linked_to(query):
    state, _ = read_link(query)
    json.dumps(channel_scene(state, narrow=False), allow_nan=False)
    assert read_link(write_link(state)) == (state, [])


def test_map_leaves_the_majority_exactly_where_the_prior_outweighs_it():
    scene = channel_scene(State(prior=0.1), narrow=False)
    decisions = dict(zip(scene["slider"]["values"], scene["verdict"]["decisions"], strict=True))
    assert [decisions[p] for p in (0.098, 0.1, 0.102)] == ["1", "Either", "0"]


@pytest.mark.parametrize("typed", ["1%", "0,01", "1/100", "1e-2"])
def test_an_error_is_read_however_it_is_typed(typed):
    assert with_typed(State(error=0.5), "error", typed) == State(error=0.01)


def test_a_refused_number_changes_nothing_and_says_why():
    refused = with_typed(State(), "p", "20")
    assert (refused.p, write_link(refused)) == (0.2, {})
    assert "from 0 to 0.5" in refused.refusal
