import json

from hypothesis import given
from hypothesis import strategies as st

from noisyviz.model.machines import checked_machines
from noisyviz.ui.machines.picture import machines_scene
from noisyviz.ui.machines.questions import five_questions
from noisyviz.ui.machines.state import read_link, write_link

links = st.fixed_dictionaries(
    {},
    optional={
        "rates": st.sampled_from(["0, 0", "0, 1", "1 1 .5", "40%, 3/5", "0.5", "x"]),
        "prior": st.sampled_from(["", "1, 0", "0 3 1", "-1, 2"]),
        "outcomes": st.text("WL x", max_size=4),
        "pulls": st.sampled_from(["0", "1", "201", "5000"]),
        "seen": st.sampled_from(["0", "2", "77"]),
        "guess": st.sampled_from(["A", "E", ""]),
    },
)


@given(links)
def test_any_link_can_be_drawn_and_linked_to(query):
    state, _ = read_link(query)
    json.dumps(machines_scene(state, narrow=False), allow_nan=False)
    assert five_questions(state.machines)
    assert read_link(write_link(state)) == (state, [])


def test_a_win_makes_the_next_win_likelier():
    first, _, third, _, fifth = five_questions(checked_machines([0.2, 0.8]))
    assert first.endswith(r"\approx 0.5$")
    assert r"\approx 0.68$" in third
    assert fifth.endswith("A: 0, B: 1.")
