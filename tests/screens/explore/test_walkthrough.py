import pytest

from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.link import recipe_link
from noisyviz.formats.recipe import Recipe
from tests.screens.tab import Tab


def test_the_working_of_figure_4_from_one_leaf_to_q():
    tab, panels = Tab().tell(type="go", by=1), []
    while panel := tab.scene().panel:
        panels.append(panel)
        tab.tell(type="go", by=1)
    assert [each.headline for each in panels[:3]] == [
        "Suppose that the prize is at Leaf 1",
        "Then 12 labels would be wrong",
        "(3/4)¹⁹ × (1/4)¹²",
    ]
    assert panels[3].scores[1] == ["Leaf 1", "6.25%", "2.52×10⁻¹⁰", "62.0%"]
    assert [each.text for each in panels[4].tally] == ["70.8%", "29.2%"]
    assert panels[5].scores[-1] == ["q", "c⁴ − 3c³ + 3c − 1 = 4,400"]


def test_a_click_supposes_another_leaf_and_changes_no_label():
    tab = Tab(query="step=3").tell(type="node", path=[1, 1, 1, 1]).tell(type="node", path=[0])
    assert tab.scene().panel.headline == "(1/4)²⁰ × (3/4)¹¹"
    assert tab.state.view == GALLERY[0].view


def test_hiding_the_answer_hides_the_working():
    assert Tab(query="step=5&verdict=0").scene().panel is None


@pytest.mark.parametrize("p", ["0", "0.3", "0.5"])
@pytest.mark.parametrize("exhibit", GALLERY, ids=lambda each: each.name)
def test_every_step_can_be_shown_for_every_tree(exhibit, p):
    for step in range(1, 7):
        link = recipe_link(Recipe(exhibit.view)) | {"p": p, "step": str(step)}
        assert "nan" not in str(Tab(query=link).sent()["panel"])
