from hypothesis import assume, given
from hypothesis import strategies as st

from noisyviz.model.trees.reshaping import path_after_removal, with_child, without_subtree
from tests import oracle


@given(oracle.graded_trees(), st.data())
def test_a_new_child_moves_nothing_else(tree, data):
    parent, view = data.draw(st.sampled_from(sorted(tree.labels))), tree.view()
    child = (*parent, view.child_count(parent))
    tree.labels[child] = 0
    if parent in tree.priors:
        tree.priors[child] = tree.priors.pop(parent)
    assert with_child(view, parent) == tree.view()


@given(oracle.graded_trees(), st.data())
def test_a_removed_subtree_takes_only_its_own_details(tree, data):
    top = data.draw(st.sampled_from(sorted(tree.labels)[1:]))
    kept = [path for path in sorted(tree.labels) if path[: len(top)] != top]
    moved = {(): ()}
    for path in kept[1:]:
        siblings = [other for other in kept[1:] if other[:-1] == path[:-1]]
        moved[path] = (*moved[path[:-1]], siblings.index(path))
    expected = oracle.Graded(
        *(
            {moved[path]: each[path] for path in kept if path in each}
            for each in vars(tree).values()
        )
    )
    if top in tree.priors and not any(path[:-1] == top[:-1] for path in kept[1:]):
        expected.priors[moved[top[:-1]]] = tree.priors[top]
    assume(len(kept) > 1 and expected.is_possible())
    assert without_subtree(tree.view(), top) == expected.view()
    assert all(path_after_removal(path, top) == moved.get(path) for path in tree.labels)
