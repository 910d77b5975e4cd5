import json

from hypothesis import given
from hypothesis import strategies as st

from noisyviz.model.lecture.machines import checked_machines
from noisyviz.ui.machines.picture import machines_scene
from noisyviz.ui.machines.questions import five_questions
from noisyviz.ui.machines.state import on_stage, read_link, set_up, write_link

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


def test_pulls_after_setting_up_are_never_the_same_pulls_again():
    ten = {"type": "pull", "times": 10}
    state = on_stage(read_link({"outcomes": "", "seed": "435894"})[0], ten)
    assert set_up(state, state.rates, state.prior, state.typeable, seed=1) == state
    repeats = 0
    for seed in range(20):
        after = on_stage(set_up(state, state.rates, "4, 4, 2", state.typeable, seed), ten)
        assert after.typeable[:10] == state.typeable
        repeats += after.typeable[10:] == state.typeable
    assert repeats < 3
