from fractions import Fraction

import pytest

import noisyviz as nv
from noisyviz.exports.analysis import analysis
from noisyviz.formats.files import load_document
from noisyviz.formats.lesson import Step, StepError
from noisyviz.screens.lesson.worked import worked
from noisyviz.stage.parts import unpacked
from tests import oracle
from tests.screens.tab import Tab

DUEL = "view=1/10/1101&p=0.25&rule=duel_0.5"


def decision(scene):
    return scene.verdict.decisions[scene.slider.at], scene.verdict.texts[scene.slider.at]


def test_dragging_the_stickiness_flips_figure_4_at_a_fixed_p():
    tab = Tab().open("Rule").use("Assume", "sticky")
    assert decision(tab.scene()) == ("Left", "70.0%")
    scene = tab.tell(type="slide", value=0.5).reload().scene()
    assert (decision(scene), tab.state.p) == (("Right", "83.5%"), 0.25)
    ((flip, _),) = scene.curves.marks
    sides = [nv.best_branches(tab.state.view, 0.25, stickiness=s) for s in (flip - 0.005, flip)]
    assert sides == [(0,), (1,)]
    assert "lead, q" not in str(tab.sent())
    assert not any("Formulas" in getattr(block, "label", "") for block in tab.blocks())


@pytest.mark.parametrize("players", [1, 2])
def test_every_drawn_number_is_minimax_on_brute_force(players):
    labels = oracle.from_text(text := "1/10/1001/01100101")
    scene = Tab(query=f"view={text}&rule={('prizes', 'duel')[players - 1]}_0.4").scene()
    table = unpacked(scene.tree.posteriors.table).reshape(-1, len(scene.slider.values))
    for step in 1, 100, 250:
        p = Fraction(str(scene.slider.values[step]))
        wins = oracle.leaf_wins(oracle.Graded(labels), p, Fraction(2, 5), players)
        chances = dict(zip(oracle.leaves(labels), wins, strict=True))
        value = {path: oracle.minimax(labels, chances, players, path) for path in labels}
        for node in scene.tree.nodes:
            assert table[node.chance, step] == pytest.approx(value[node.path], abs=2e-7)
            is_starred = any(first <= step <= last for first, last in node.best_at or ())
            is_reached = all(value[node.path[:n]] == value[()] for n in range(4))
            assert is_starred == (node.kind == "leaf" and is_reached)


def test_a_deal_keeps_its_true_rule_whatever_is_assumed():
    tab = Tab(query="rule=sticky_0.5").open("Deal").use("Deal a tree", 4, 0.3, "7", False)
    tab.tell(type="slide", value=0).reload()
    assert tab.state.view == nv.deal(4, 0.3, 7, stickiness=0.5).view != nv.deal(4, 0.3, 7).view
    assert decision(tab.scene()) == decision(
        Tab(query={"view": nv.format_view(tab.state.view), "p": 0.3}).scene()
    )


def test_the_truth_of_a_duel_is_backward_induction_and_is_sent_only_on_request():
    tab = Tab(query="rule=duel").open("Deal").use("Deal a tree", 4, 0.2, "3", False)
    assert "truth" not in str(tab.sent()["tree"])
    truth = {node.path: node.truth for node in tab.use("Reveal", True).scene().tree.nodes}
    ends = {path: truth[path] for path in oracle.leaves(truth)}
    assert truth == {path: oracle.minimax(truth, ends, 2, path) for path in truth}
    reopened = Tab().open("Open").use("A file", tab.open("Save").use("JSON")).reload()
    assert {n.path: n.truth for n in reopened.use("Reveal", True).scene().tree.nodes} == truth


def test_a_hidden_move_is_not_given_away_by_where_the_best_play_ends():
    assert "★" not in str(sent := Tab(query=f"{DUEL}&verdict=0").sent())
    assert not any(node.get("bestAt") for node in sent["tree"]["nodes"])


def test_a_file_carries_the_rule_to_the_page_the_command_and_the_library(tmp_path):
    tab = Tab(query=DUEL).open("Save")
    (file := tmp_path / "duel.json").write_bytes(saved := tab.use("JSON"))
    assert Tab().open("Open").use("A file", saved).link == tab.link
    assert "0.94863" in tab.use("Table").decode()
    view, p, *_, rule, _ = load_document(file)
    assert analysis(view, p, rule)["branch_posterior"] == pytest.approx([591 / 623, 95 / 623])
    with pytest.warns(nv.InputWarning, match=r"prior=0\.5, players=2"):
        nv.load_view(file)


def test_what_is_not_defined_is_said_and_no_number_is_shown():
    tab = Tab(query="rule=sticky").tell(type="observe", path=[0])
    assert "unobserved node" in tab.scene().notice
    assert not tab.scene().tree.posteriors
    assert tab.tell(type="undo").scene().tree.posteriors
    assert "paper's rule" in tab.go_to("algorithms").use("Algorithm", "a1").texts("note")


def test_the_maxtree_leads_to_several_prizes():
    tab = Tab("algorithms").use("Now add noise")
    assert (tab.page, tab.link["rule"]) == ("explore", "prizes_0.25")
    assert tab.link["view"] == "1/11/0110/00100100"


def test_a_lesson_quotes_the_numbers_of_its_links_rule():
    assert worked(Step("{{best}} has {{best_chance:.0%}}", f"/?{DUEL}")).title == "Left has 95%"
    with pytest.raises(StepError, match="rule"):
        worked(Step("Which?", f"/?{DUEL}", kind="side"))
