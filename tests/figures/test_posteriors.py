import pytest

import noisyviz as nv
from noisyviz.figures import branch_chart, leaf_chart, noise_chart

VIEW = nv.View(nv.Tree([2]), [1, 1, 0], priors={2: 9}, names={1: "<b>$x$</b>"})


def test_the_branches_cross_at_the_flip_and_names_stay_text():
    figure = branch_chart(VIEW)
    assert [trace.name for trace in figure.data] == ["&lt;b&gt;&#36;x&#36;&lt;/b&gt;", "Right"]
    assert [trace.y[125] for trace in figure.data] == pytest.approx([0.5, 0.5])
    assert figure.layout.annotations[0].text == "flip 0.250"


def test_a_large_tree_shows_its_likeliest_leaves():
    view = nv.deal(10, 0.3, 1).view
    (bars,) = leaf_chart(view, 0.3).data
    assert sorted(bars.y) == sorted(nv.leaf_posterior(view, 0.3))[-64:]


def test_the_noise_of_a_large_tree_is_pinned_down():
    (band,) = noise_chart(nv.deal(16, 0.2, 1).view).layout.shapes
    assert 0.195 < band.x0 < 0.2 < band.x1 < 0.205
