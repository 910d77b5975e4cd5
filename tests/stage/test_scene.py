import json
from base64 import b64decode
from fractions import Fraction
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.stage.layout import place_nodes
from noisyviz.stage.scene import Visibility, build_scene
from tests import oracle


def unpack(text, scene):
    return np.frombuffer(b64decode(text), "<f4").reshape(-1, len(scene["slider"]["values"]))


@given(oracle.level_texts(2, 6), st.sampled_from([(), (1,)]), st.booleans())
def test_every_drawn_number_is_brute_force_bayes(text, zoom, narrow):
    labels, p = oracle.from_text(text), 0.137
    scene = build_scene(nv.parse_view(text), p, Visibility(), zoom, narrow)
    table = unpack(scene["tree"]["posteriors"]["table"], scene)[:, scene["slider"]["at"]]
    chances = oracle.leaf_posterior(labels, Fraction(137, 1000))
    for node in scene["tree"]["nodes"]:
        below = [
            chance
            for leaf, chance in zip(oracle.leaves(labels), chances, strict=True)
            if leaf[: len(node["path"])] == node["path"]
        ]
        assert node["label"] == labels[node["path"]]
        assert table[node["chance"]] == pytest.approx(float(sum(below)), rel=1e-6)
        if node["kind"] != "inner":
            assert (node["bestFrom"] == 0) == (max(chances) in below)
        if node["kind"] == "wedge":
            assert table[node["bestChance"]] == pytest.approx(float(max(below)), rel=1e-6)


@given(oracle.uneven_trees(), st.sampled_from([4, 32]))
def test_the_columns_of_any_shape_hold_every_leaf_once(labels, columns):
    view = oracle.to_view(labels)
    placed = place_nodes(view, (), columns)
    assert placed[0].weights == view.weights(())
    feet = [node.columns.start for node in placed if node.kind != "inner"]
    assert feet == list(placed[0].columns)


FLIPPING = [exhibit.view for exhibit in GALLERY] + [
    nv.deal_flipping(d, 0.3, 1).view for d in (8, 16)
]


@pytest.mark.parametrize("view", FLIPPING)
def test_no_flip_falls_between_steps_and_each_shows_on_the_q_curve(view):
    scene = build_scene(view, 0.25, Visibility())
    values, decisions = scene["slider"]["values"], scene["verdict"]["decisions"]
    (heights,) = unpack(scene["curves"]["curves"][1]["series"][0]["heights"], scene)
    assert all(decisions[values.index(flip)] == "Either" for flip in nv.flips(view))
    steps = list(zip(values, decisions, heights, strict=True))[1:]
    for decision, band in groupby(steps, key=lambda step: step[1]):
        ps, _, band_heights = zip(*band, strict=True)
        if decision != "Either":
            side = ["Left", "Right"].index(decision)
            assert {nv.best_branches(view, p) for p in (ps[0], ps[-1])} == {(side,)}
            assert max((height - 0.5) * (-1) ** side for height in band_heights) > 0.1


def test_what_is_hidden_is_not_in_the_scene():
    text = json.dumps(build_scene(FIGURE_4.view, 0.25, Visibility(False, False)))
    for secret in "truth", "chance", "best", "verdict", "flip", "0.3819":
        assert secret not in text


@pytest.mark.parametrize("p", [0, 5e-324, 1e-30, 0.5])
def test_a_scene_is_bounded_and_finite_at_any_depth_and_noise(p):
    scene = build_scene(nv.deal(16, 0.3, 2).view, p, Visibility())
    assert len(scene["tree"]["nodes"]) <= 100
    assert len(json.dumps(scene, allow_nan=False)) < 150_000
    for packed in (
        scene["tree"]["posteriors"]["table"],
        scene["curves"]["curves"][1]["series"][0]["heights"],
    ):
        assert ((unpack(packed, scene) >= 0) & (unpack(packed, scene) <= 1)).all()


def test_hiding_the_verdict_hides_the_two_sides_totals():
    nodes = build_scene(FIGURE_4.view, 0.25, Visibility(verdict=False))["tree"]["nodes"]
    assert [node["path"] for node in nodes if "chance" not in node] == [(0,), (1,)]


def test_a_chance_is_never_rounded_to_certainty():
    scene = build_scene(nv.deal(12, 0, 2).view, 0.25, Visibility())
    assert unpack(scene["verdict"]["chances"], scene)[0, 1:].max() < 1
