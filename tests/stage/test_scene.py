from fractions import Fraction
from itertools import groupby

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.stage.layout import place_nodes
from noisyviz.stage.parts import as_json, unpacked
from noisyviz.stage.percentages import percentage, percentages
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.sides import branches_of, shortened
from tests import oracle


def unpack(text, scene):
    return unpacked(text).reshape(-1, len(scene.slider.values))


plain_trees = oracle.level_texts(2, 6).map(oracle.from_text).map(oracle.Graded)


@given(
    plain_trees | oracle.graded_trees(),
    st.booleans(),
    st.booleans(),
    st.sampled_from([0.137, 0.25, 0.5]),
)
def test_every_drawn_number_is_brute_force_bayes(tree, is_zoomed, narrow, p):
    # A flip within a float's rounding of p counts as being at p, which brute force does not know.
    assume(
        min(tree.priors.values(), default=1) > 1e-9
        or p not in nv.flips(tree.view()) + nv.leaf_flips(tree.view())
    )
    zoom = (1,) if is_zoomed and (1, 0) in tree.labels else ()
    scene = build_scene(tree.view(), p, Visibility(), zoom, narrow)
    at, posteriors = scene.slider.at, scene.tree.posteriors
    table = unpack(posteriors.table, scene)[:, at]
    chances = tree.leaf_posterior(Fraction(str(p)))
    for node in scene.tree.nodes:
        below = [
            chance
            for leaf, chance in zip(oracle.leaves(tree.labels), chances, strict=True)
            if leaf[: len(node.path)] == node.path
        ]
        assert node.label == {None: "?", 0: 0, 1: 1}[tree.labels[node.path]]
        assert table[node.chance] == pytest.approx(float(sum(below)), rel=1e-6)
        if node.kind != "inner":
            is_starred = any(first <= at <= last for first, last in node.best_at)
            assert is_starred == (max(chances) in below)
        if node.kind == "wedge":
            assert table[node.best_chance] == pytest.approx(float(max(below)), rel=1e-6)
    count, line = len(oracle.best(chances)), scene.verdict.lines[at]
    shown = percentage(float(max(chances)))
    assert line.endswith(f"★ has {shown}" if count == 1 else f"{count} tie ★, {shown} each")
    best = oracle.best(tree.branch_posterior(Fraction(str(p))))
    assert scene.verdict.decisions[at] == shortened(branches_of(tree.view()).name(best), 24)


def test_past_the_limit_for_flips_every_step_still_has_its_exact_decision():
    view = nv.View(nv.Tree([2] + [1] * 999), [1, *[1, 0] * 1000], priors={2000: 10**300})
    scene = build_scene(view, 0.25, Visibility())
    assert "past the limit" in scene.verdict.notes[0][1]
    assert len(scene.tree.nodes) <= 100
    for p, decision in list(zip(scene.slider.values, scene.verdict.decisions, strict=True))[::10]:
        assert (["Left", "Right"].index(decision),) == nv.best_branches(view, p)
    assert {*scene.verdict.decisions} == {"Left", "Right"}


def test_the_leak_marks_the_flips_of_both_games_and_says_why_there_is_no_q():
    curves = build_scene(GALLERY[-1].view, 0.1, Visibility()).curves
    assert [text for _, text in curves.marks] == ["flip 0.250", "★ 0.333", "★ 0.400"]
    assert "compares two sides" in curves.footnote


@given(oracle.uneven_trees(), st.sampled_from([4, 32]))
def test_the_columns_of_any_shape_hold_every_leaf_once(labels, columns):
    view = oracle.to_view(labels)
    placed = place_nodes(view.tree, (), columns)
    feet = [leaf for node in placed if node.kind != "inner" for leaf in view.leaf_range(node.path)]
    assert feet == list(view.leaf_range(()))
    feet = [node.columns.start for node in placed if node.kind != "inner"]
    assert feet == list(placed[0].columns)


FLIPPING = [exhibit.view for exhibit in GALLERY if exhibit.view.is_plain] + [
    nv.deal_flipping(d, 0.3, 1).view for d in (8, 16)
]


@pytest.mark.parametrize("view", FLIPPING)
def test_no_flip_falls_between_steps_and_each_shows_on_the_q_curve(view):
    scene = build_scene(view, 0.25, Visibility())
    values, decisions = scene.slider.values, scene.verdict.decisions
    (heights,) = unpack(scene.curves.curves[1].series[0].heights, scene)
    assert all(decisions[values.index(flip)] == "Either" for flip in nv.flips(view))
    steps = list(zip(values, decisions, heights, strict=True))[1:]
    for decision, band in groupby(steps, key=lambda step: step[1]):
        ps, _, band_heights = zip(*band, strict=True)
        if decision != "Either":
            side = ["Left", "Right"].index(decision)
            assert {nv.best_branches(view, p) for p in (ps[0], ps[-1])} == {(side,)}
            assert max((height - 0.5) * (-1) ** side for height in band_heights) > 0.1


def test_what_is_hidden_is_not_in_the_scene():
    text = as_json(build_scene(FIGURE_4.view, 0.25, Visibility(False, False))).decode()
    for secret in "truth", "chance", "best", "%", "flip", "0.3819":
        assert secret not in text


@pytest.mark.parametrize("p", [0, 5e-324, 1e-30, 0.5])
def test_a_scene_is_bounded_and_finite_at_any_depth_and_noise(p):
    scene = build_scene(nv.deal(16, 0.3, 2).view, p, Visibility())
    assert len(scene.tree.nodes) <= 100
    assert len(as_json(scene)) < 150_000
    for packed in (
        scene.tree.posteriors.table,
        scene.curves.curves[1].series[0].heights,
    ):
        assert ((unpack(packed, scene) >= 0) & (unpack(packed, scene) <= 1)).all()


def test_hiding_the_verdict_hides_the_two_sides_totals():
    nodes = build_scene(FIGURE_4.view, 0.25, Visibility(verdict=False)).tree.nodes
    assert [node.path for node in nodes if node.chance is None] == [(0,), (1,)]


def test_a_chance_is_never_rounded_to_certainty():
    scene = build_scene(nv.deal(12, 0, 2).view, 0.25, Visibility())
    assert [text == "100%" for text in scene.verdict.texts[:3]] == [True, False, False]


@pytest.mark.parametrize("tree", [nv.Tree([1, 3, 2]), nv.Tree([1, [3], [0, 2, 5]])])
def test_the_only_branch_is_certain(tree):
    scene = build_scene(nv.deal(tree, 0.3, 1).view, 0.25, Visibility())
    assert {*scene.verdict.texts} == {"100%"}


@pytest.mark.parametrize("decimals", [0, 1])
def test_the_table_of_percentages_says_what_the_function_says(decimals):
    chances = np.append(np.arange(16_001) / 16_000, [1e-30, 1 - 1e-7])
    texts = [percentage(chance, decimals) for chance in chances]
    assert percentages(chances, decimals) == texts
    assert percentages(chances.astype(np.float32), decimals) == texts
