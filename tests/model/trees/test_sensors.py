from fractions import Fraction
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.files import read_text
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.limits import PAGE
from noisyviz.model.inference.bayes_rule import theorem_17
from tests.screens.tab import Tab

TREE = nv.Tree([3, [2, 0, 2]])
rates = st.sampled_from([Fraction(each) for each in ("0", "1/10", "1/3", "3/4", "1")])
sensors = st.dictionaries(st.integers(0, 7), st.tuples(rates, rates), max_size=4)
HEADER = "node,parent,observed,noise,Miss,False Alarm\nr,,1\nb,r,0\n"


def by_enumeration(labels, own, p):
    def chance(node, leaf):
        miss, alarm = own.get(node, (p, p))
        shows_one = 1 - miss if leaf[: len(TREE.path(node))] == TREE.path(node) else alarm
        return shows_one if labels[node] else 1 - shows_one

    return [prod(chance(node, leaf) for node in range(8)) for leaf in TREE.leaf_paths()]


@given(st.lists(st.integers(0, 1), min_size=8, max_size=8), sensors)
def test_posteriors_and_flips_against_enumeration(labels, own):
    joint = by_enumeration(labels, own, p := Fraction(1, 5))
    if not any(joint):
        with pytest.raises(nv.InputError, match="no leaf for the prize"):
            nv.View(TREE, labels, own)
        return
    view, expected = nv.View(TREE, labels, own), [each / sum(joint) for each in joint]
    assert theorem_17(view, p) == expected
    assert nv.leaf_posterior(view, p) == pytest.approx(list(map(float, expected)))
    assert nv.from_networkx(nv.to_networkx(view)) == view
    for flip in nv.flips(view):
        weights = by_enumeration(labels, own, flip)
        branches = sorted([sum(weights[:2]), weights[2], sum(weights[3:])])
        assert float(branches[-2] / branches[-1]) == pytest.approx(1)


@pytest.mark.parametrize("ending", ["csv", "json"])
def test_files_keep_both_rates(ending, tmp_path):
    view = nv.View(TREE, [1] * 8, {1: (0, "1/3"), 2: 0.1, 3: (0.2, 0.2)})
    nv.save_view(view, tmp_path / f"tree.{ending}")
    assert nv.load_view(tmp_path / f"tree.{ending}") == view
    assert view.noises[3] == Fraction(1, 5)


def test_a_file_gives_two_rates_or_one():
    for rates in ",1%,0.05", "1%,,5%", "5%,0.01,":
        view = read_text(f"{HEADER}a,r,1,{rates}", PAGE).view
        assert view.noises == {2: (Fraction(1, 100), Fraction(1, 20))}
    for rates in ",0.1,", "0.1,0.1,0.1":
        with pytest.raises(nv.InputError, match="Row 4 “a”: Give “noise” alone, or both"):
            read_text(f"{HEADER}a,r,1,{rates}", PAGE)
    with pytest.raises(nv.InputError, match="Is that “false_alarm”"):
        read_text("node,parent,observed,noise,prior,false positives\nr,,1\na,r,1,,,0.1", PAGE)


def test_a_deal_misses_only_on_the_path_and_gives_false_alarms_only_off_it():
    lender = nv.View(nv.Tree.binary(1), [1, 0, 0], {1: (0.5, 0.1), 2: (0.5, 0.1)})
    dealt = [nv.deal(lender, 0, seed, prize=(0,)).view.labels for seed in range(1000)]
    assert np.mean(dealt, axis=0) == pytest.approx([1, 0.5, 0.1], abs=0.04)


def test_the_editor_takes_a_false_alarm_after_an_own_rate():
    tab = Tab(query="view=1/10").tell(type="edit").tell(type="choose", path=[0])
    assert "rate first" in tab.tell(type="detail", path=[0], name="alarm", text="5%").scene().notice
    for name, text in ("noise", "2%"), ("alarm", "5%"), ("noise", "1%"):
        tab.tell(type="detail", path=[0], name=name, text=text)
    assert tab.reload().state.view.noises == {1: (Fraction(1, 100), Fraction(1, 20))}


@pytest.mark.parametrize("p", [0.01, 0.25, 0.5])
def test_in_the_diagnosis_strep_is_likelier_than_tb(p):
    (view,) = (each.view for each in GALLERY if each.name == "A diagnosis")
    names = [view.names[leaf] for leaf in view.tree.leaves]
    chances = dict(zip(names, nv.leaf_posterior(view, p), strict=True))
    assert chances["Strep"] > chances["TB"]
