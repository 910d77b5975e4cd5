import pytest

from tests.screens.tab import Tab


def test_map_leaves_the_majority_exactly_where_the_prior_outweighs_it():
    scene = Tab("channel", "prior=0.1").scene()
    decisions = dict(zip(scene.slider.values, scene.verdict.decisions, strict=True))
    assert [decisions[p] for p in (0.098, 0.1, 0.102)] == ["1", "Either", "0"]


@pytest.mark.parametrize("typed", ["1%", "0,01", "1/100", "1e-2"])
def test_an_error_is_read_however_it_is_typed(typed):
    tab = Tab("channel", "show=repetitions&error=0.5").use("Error wanted", typed)
    assert "at most 0.01 at p = 0.2, you need **13 copies**" in tab.texts()


def test_a_refused_number_stays_in_its_box_and_changes_nothing():
    tab = Tab("channel", "show=repetitions").use("Noise, p", "20")
    assert (tab.state.p, tab.find("Noise, p").value) == (0.2, "20")
    assert "from 0 to 0.5" in tab.texts("problem")


def test_a_few_wrong_bits_are_counted_and_not_rounded_away():
    texts = Tab("channel", "show=message&p=0.01&seed=2").texts("markdown")
    assert 0 < int(texts.split(" of 2,568 bits wrong")[2].split()[-1]) < 3


def test_no_even_number_of_copies_is_charted_without_the_odd_one_below_it():
    for error in 0.05, 0.001, 1e-9:
        points, _ = Tab("channel", f"show=repetitions&p=0.25&error={error}").charts()[0].arguments
        copies = {point.x for point in points}
        assert all(n % 2 or n - 1 in copies for n in copies)


@pytest.mark.parametrize(
    ("prior", "decision"),
    [("1 in 1,000", "0"), ("0,3", "1"), ("0", "0"), ("1", "1"), ("1e-9", "0")],
)
def test_any_prior_will_do(prior, decision):
    tab = Tab("channel").use("Prior of 1", prior).reload()
    assert tab.sent()["verdict"]["decisions"][tab.scene().slider.at] == decision


@pytest.mark.parametrize("page", ["channel", "machines"])
def test_a_hidden_answer_is_left_out(page):
    tab = Tab(page).use("Hide the answer", True).reload()
    scene = tab.scene()
    assert (scene.curves, scene.verdict.decisions) == (None, ["?"])
    assert {(*row.cells[2].texts, row.cells[2].exact) for row in scene.board.rows} == {("?", "")}
    assert "Five questions" not in tab.texts()
