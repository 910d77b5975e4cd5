import pytest
from hypothesis import given

import noisyviz as nv
from tests import oracle


@given(oracle.any_trees)
def test_paths_and_indices_agree(labels):
    view = oracle.to_view(labels)
    order = sorted(labels, key=lambda path: (len(path), path))
    assert [view.tree.path(node) for node in range(view.tree.size)] == order
    assert {path: view.label(path) for path in labels} == labels
    assert view.tree.leaf_paths() == oracle.leaves(labels)


@given(oracle.any_trees)
def test_weights_count_scores_from_the_root(labels):
    view = oracle.to_view(labels)
    for top in labels:
        scores = [
            sum(2 * labels[leaf[:steps]] - 1 for steps in range(len(leaf) + 1))
            for leaf in oracle.leaves(labels)
            if leaf[: len(top)] == top
        ]
        assert view.weights(top) == {score: scores.count(score) for score in scores}
        below = [n for n, leaf in enumerate(oracle.leaves(labels)) if leaf[: len(top)] == top]
        assert list(view.leaf_range(top)) == below


@pytest.mark.parametrize("counts", [[2, [1]], [-1], [2, [1, -1]], [1.5], ["two"]])
def test_bad_child_counts_are_named(counts):
    with pytest.raises(nv.InputError, match="whole number of children"):
        nv.Tree(counts)


def test_a_tree_past_the_limit_is_refused():
    with pytest.raises(nv.InputError, match="at most 8,388,607 nodes"):
        nv.Tree([10] * 30)


@pytest.mark.parametrize("labels", [[0, 1], [0, 1, 2], [0, 1, 0.5], "010"])
def test_bad_labels_are_named(labels):
    with pytest.raises(nv.InputError, match="needs 3 labels"):
        nv.View(nv.Tree.binary(1), labels)
