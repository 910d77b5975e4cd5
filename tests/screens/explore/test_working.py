from fractions import Fraction

import pytest
from hypothesis import given

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.screens.explore import working
from tests import oracle


def plain(text):
    for mark in r"\allowbreak ", "{", "}":
        text = text.replace(mark, "")
    return text


def test_figure_4_has_the_papers_equations_28_to_30():
    text = plain(working.formulas(FIGURE_4.view, 0.25))
    assert "c^4 + c^3 + 2c^2 + 4c" in text
    assert "4c^3 + 2c^2 + c + 1" in text
    assert "c^4 - 3c^3 + 3c - 1 = (c + 1)(c - 1)(c^2 - 3c + 1)" in text


def test_a_touch_shows_as_a_square():
    (touch,) = (exhibit.view for exhibit in GALLERY if exhibit.name == "A touch")
    assert "(c - 1)(c - 2)^2" in plain(working.formulas(touch, 0.25))


def test_at_the_flip_the_working_agrees_with_the_stage():
    text = working.formulas(FIGURE_4.view, nv.flips(FIGURE_4.view)[0])
    assert "$q_T = 0$ and the decision is **Either**" in text


@given(oracle.level_texts(1, 4))
def test_the_tables_fractions_are_brute_force_bayes(text):
    _, *rows = working.leaf_table(nv.parse_view(text), 0.42)
    expected = oracle.leaf_posterior(oracle.from_text(text), Fraction(42, 100))
    assert [Fraction(row[-1]) for row in rows] == expected


@pytest.mark.parametrize("p", [0, 5e-324, 0.123456789, 0.5])
def test_a_large_trees_rows_cover_every_leaf(p):
    view = nv.deal(16, 0.3, seed=1).view
    _, *rows = working.leaf_table(view, p)
    assert sum(Fraction(row[1]) for row in rows) == 1
    assert len(rows) <= 2 * 17
    assert "q_T" in working.formulas(view, p)
