import json
from itertools import combinations, groupby

import pytest

import noisyviz as nv
from noisyviz.screens.flips.picture import flips_scene
from noisyviz.screens.flips.puzzles import PUZZLES
from noisyviz.screens.flips.state import (
    State,
    ask,
    on_stage,
    switch,
)
from tests.screens.tab import Tab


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
    sides = [side for side in scene.verdict.decisions if side != "Either"]
    assert len(list(groupby(sides))) == count + 1
    assert min(band.end - band.start for band in scene.curves.curves[0].bands) > 0.015
    assert scene.slider.places == sorted(scene.slider.places)


def test_zooming_reaches_the_tallest_spine_of_a_very_deep_tree():
    tab = Tab("flips", "flips=20").tell(type="spine").reload()
    assert [tab.state.view.label((*tab.state.zoom, *[0] * i)) for i in range(21)] == [1] * 21
    assert len(json.dumps(tab.sent())) < 250_000


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("0.3, 0.3000001", ["flip 0.3000000", "flip 0.3000001"]),
        ("1e-9, 0.4999999", ["flip 0.000000001", "flip 0.4999999"]),
    ],
)
def test_a_flips_label_tells_it_from_its_neighbours(text, labels):
    scene = flips_scene(ask(State(), "at", text), narrow=False)
    assert [text for _, text in scene.curves.marks] == labels


def test_each_kind_and_puzzle_comes_back_as_it_was_left():
    asked = ask(State(), "at", "0.2, 0.4")
    attempt = on_stage(switch(asked, "puzzle"), {"type": "node", "path": [1]})
    elsewhere = switch(attempt, "puzzle", "twice")
    assert switch(elsewhere, "puzzle", "once").attempt == attempt.attempt
    assert switch(elsewhere, "at").request == asked.request


def test_a_solved_puzzle_says_so_above_the_stage():
    first, *_ = Tab("flips", "puzzle=once&view=0/01/0100/00010000").session.blocks()
    assert first.blocks[1].text == "**✓ Solved!** This tree flips at p = 0.414."
