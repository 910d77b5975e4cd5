from dataclasses import replace

import pytest

import noisyviz as nv
from noisyviz.ui.algorithms.picture import algorithms_scene
from noisyviz.ui.algorithms.state import State, adopt, read_link, write_link
from noisyviz.ui.algorithms.topics import TOPICS


@pytest.mark.parametrize("depth", [1, 4, 6])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_step_lights_one_line_and_shows_the_node_at_work(topic, depth):
    start = adopt(State(topic), nv.deal(depth, 0.3, seed=2).view, 0.3)
    for done, step in list(enumerate(start.steps, start=1))[:: 1 if depth < 6 else 7]:
        state = replace(start, done=done)
        scene = algorithms_scene(state, narrow=False)
        assert [lit for _, lit in scene["panel"]["lines"]].count(True) == 1
        if step.found not in {"c", "power"}:
            assert [n["path"] for n in scene["tree"]["nodes"] if n["isActive"]] == [step.node]
        assert read_link(write_link(state)) == (state, [])


def test_the_page_counts_what_the_function_counts():
    start, run = State("a2"), nv.algorithm_a2(State().view, 0.25)
    _, *rows = algorithms_scene(replace(start, done=len(start.steps)), narrow=False)["panel"][
        "scores"
    ]
    assert [int(row[1]) for row in rows] == [run.additions, run.multiplications]


@pytest.mark.parametrize("field", ["show", "view", "prizes", "p", "step"])
def test_a_damaged_field_is_named(field):
    state, (problem,) = read_link({field: "999"})
    assert state == State()
    assert f"“{field}”" in problem
