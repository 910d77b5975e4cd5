from fractions import Fraction

import numpy as np
import pytest
from flint import fmpq, fmpq_poly
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.model.strategies.batch import Batch, dealt_batches
from noisyviz.model.strategies.batch_inference import leaf_posteriors
from noisyviz.model.strategies.catalogue import STRATEGIES, named_strategy
from tests import oracle


def chosen(name, game, view, p):
    moves = named_strategy(name, game)(Batch.of(view), p)
    return tuple(np.flatnonzero(moves).tolist())


@pytest.mark.parametrize("p", ["0", "1/100000", "1/4", "1/3", "1/2", "4/5", "1"])
def test_bayes_on_a_batch_makes_the_librarys_exact_decisions(p):
    p = Fraction(p)
    batch, _ = next(dealt_batches(4, 0.4, 300, seed=1))
    views = [nv.View(batch.tree, labels) for labels in batch.labels.T]
    for game, best in (1, nv.best_branches), (2, nv.best_leaves):
        moves = named_strategy("bayes", game)(batch, p).T
        assert [tuple(np.flatnonzero(each)) for each in moves] == [best(view, p) for view in views]
    expected = [nv.leaf_posterior(view, p) for view in views]
    assert pytest.approx(np.array(expected)) == leaf_posteriors(batch, p).T


def test_a_tie_at_a_rational_root_is_exact():
    # c = 4 is p = 1/3, where some views' sides weigh the same though their paths differ.
    batch, _ = next(dealt_batches(4, 0.4, 3000, seed=2))
    ties = named_strategy("bayes", 1)(batch, Fraction(1, 3))[0] == 0.5
    views = [nv.View(batch.tree, labels) for labels in batch.labels.T]
    assert ties.tolist() == [nv.best_branches(view, Fraction(1, 3)) == (0, 1) for view in views]
    assert any(nv.q_polynomial(view) for view, tie in zip(views, ties, strict=True) if tie)


@given(oracle.level_texts(1, 4), st.integers(0, 5))
def test_learning_p_integrates_it_out(text, wrong_elsewhere):
    labels, view, p = oracle.from_text(text), nv.parse_view(text), fmpq_poly([0, 1])
    integrals = []
    for leaf in oracle.leaves(labels):
        likelihood = p**wrong_elsewhere * (1 - p) ** (5 - wrong_elsewhere)
        for path, label in labels.items():
            likelihood *= 1 - p if label == (leaf[: len(path)] == path) else p
        integrals.append(likelihood.integral()(fmpq(1, 2)))
    batch = Batch(view.tree, view.labels[:, None], elsewhere=(wrong_elsewhere, 5))
    expected = [float(each / sum(integrals)) for each in integrals]
    assert leaf_posteriors(batch, None)[:, 0] == pytest.approx(expected)
    half = len(integrals) // 2
    moves = named_strategy("bayes-unknown-p", 1)(batch, Fraction(1, 10))
    assert tuple(np.flatnonzero(moves)) == oracle.best(
        [sum(integrals[:half]), sum(integrals[half:])]
    )


@given(oracle.level_texts(1, 4), oracle.noises)
def test_b2_takes_the_likelier_side_at_every_fork(text, p):
    labels = oracle.from_text(text)

    def reach(path):
        if (*path, 0) not in labels:
            return [1]
        best = oracle.best([oracle.subtree_posterior(labels, p, (*path, i)) for i in (0, 1)])
        return [(i in best) / len(best) * each for i in (0, 1) for each in reach((*path, i))]

    moves = named_strategy("repeated-game-1", 2)(Batch.of(nv.parse_view(text)), p)
    assert moves[:, 0].tolist() == reach(())


def test_theorem_21_on_figure_4():
    assert chosen("bayes", 2, FIGURE_4.view, Fraction(42, 100)) == (0,)
    assert chosen("repeated-game-1", 2, FIGURE_4.view, Fraction(42, 100)) == (8, 9, 10, 11)
    assert chosen("repeated-game-1", 2, FIGURE_4.view, Fraction(25, 100)) == (0,)


@pytest.mark.parametrize("p", [None, Fraction(0), Fraction(3, 10)])
@pytest.mark.parametrize("depth", [1, 5])
@pytest.mark.parametrize("strategy", STRATEGIES, ids=lambda each: f"{each.game}-{each.name}")
def test_every_strategy_makes_exactly_one_move(strategy, depth, p):
    batch, _ = next(dealt_batches(depth, 0.3, 51, seed=3))
    moves = strategy(batch, p)
    assert moves.shape == (2 if strategy.game == 1 else 2**depth, 51)
    assert moves.sum(axis=0) == pytest.approx(1)
