from noisyviz.model.lecture.machines import checked_machines
from noisyviz.screens.machines.questions import five_questions
from tests.screens.tab import Tab


def test_a_win_makes_the_next_win_likelier():
    first, _, third, _, fifth = five_questions(checked_machines([0.2, 0.8]))
    assert first.endswith(r"\approx 0.5$")
    assert r"\approx 0.68$" in third
    assert fifth.endswith("A: 0, B: 1.")


def test_pulls_after_setting_up_are_never_the_same_pulls_again():
    tab = Tab("machines", "outcomes=&seed=435894").tell(type="pull", times=50)
    before = tab.state
    assert (
        tab.open("Set up").use("Use these", before.rates, before.prior, before.typeable).state
        == before
    )
    tab.open("Set up").use("Use these", before.rates, "4, 4, 2", before.typeable)
    outcomes = tab.tell(type="pull", times=50).state.typeable
    assert outcomes[:50] == before.typeable != outcomes[50:]
