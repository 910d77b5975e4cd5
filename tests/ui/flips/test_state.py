import json
from itertools import combinations, groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.ui.flips.picture import flips_scene
from noisyviz.ui.flips.puzzles import PUZZLES
from noisyviz.ui.flips.state import EXAMPLES, State, ask, on_stage, read_link, switch, write_link


@pytest.mark.parametrize("name", PUZZLES)
def test_each_puzzle_starts_unsolved_and_three_changes_can_solve_it(name):
    puzzle = PUZZLES[name]

    def solves(nodes):
        labels = puzzle.start.labels.copy()
        labels[list(nodes)] ^= 1
        return puzzle.is_solved_by(nv.flips(nv.View(puzzle.start.tree, labels)))

    assert not solves([])
    every_node = range(puzzle.start.tree.size)
    assert any(solves(nodes) for count in (1, 2, 3) for nodes in combinations(every_node, count))


@pytest.mark.parametrize(
    ("kind", "text", "count"), [("flips", "20", 20), ("at", "0.3 0.3000001", 2)]
)
def test_every_band_gets_room_on_the_slider(kind, text, count):
    scene = flips_scene(ask(State(), kind, text), narrow=False)
    sides = [side for side in scene["verdict"]["decisions"] if side != "Either"]
    assert len(list(groupby(sides))) == count + 1
    assert min(band["end"] - band["start"] for band in scene["curves"]["bands"]) > 0.015
    assert scene["slider"]["places"] == sorted(scene["slider"]["places"])


def test_zooming_reaches_the_tallest_spine_of_a_very_deep_tree():
    state = on_stage(ask(State(), "flips", "20"), {"type": "spine"})
    assert [state.view.label((*state.zoom, *[0] * i)) for i in range(21)] == [1] * 21
    assert read_link(write_link(state)) == (state, [])
    assert len(json.dumps(flips_scene(state, narrow=False), allow_nan=False)) < 250_000


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("0.3, 0.3000001", ["flip 0.3000000", "flip 0.3000001"]),
        ("1e-9, 0.4999999", ["flip 0.000000001", "flip 0.4999999"]),
    ],
)
def test_a_flips_label_tells_it_from_its_neighbours(text, labels):
    scene = flips_scene(ask(State(), "at", text), narrow=False)
    assert [mark["text"] for mark in scene["curves"]["marks"]] == labels


def test_each_kind_and_puzzle_comes_back_as_it_was_left():
    asked = ask(State(), "at", "0.2, 0.4")
    attempt = on_stage(switch(asked, "puzzle"), {"type": "node", "path": [1]})
    elsewhere = switch(attempt, "puzzle", "twice")
    assert switch(elsewhere, "puzzle", "once") == attempt
    assert switch(elsewhere, "at") == asked


fields = st.sampled_from([*EXAMPLES, "view", "p", "zoom"])


@given(st.dictionaries(fields, st.text("0123/.,- LR", max_size=7) | st.just("once"), max_size=3))
def test_any_link_can_be_drawn_and_linked_to(query):
    state, _ = read_link(query)
    assert flips_scene(state, narrow=False)["tree"]["nodes"]
    assert read_link(write_link(state)) == (state, [])
