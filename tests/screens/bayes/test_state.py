from fractions import Fraction
from math import prod

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.link import recipe_link
from noisyviz.formats.presets import PRESETS
from noisyviz.formats.recipe import Recipe
from noisyviz.screens.bayes.state import VIEWS
from noisyviz.stage.parts import unpacked
from tests import oracle
from tests.screens.tab import Tab


def bayes(query=""):
    return Tab("bayes", f"hide=0&{query}")


def typed(tab, name, text):
    return tab.tell(type="detail", name=name, text=text)


def now(scene, texts):
    return texts[min(scene.slider.at, len(texts) - 1)]


def exact_posteriors(tab):
    return [row.cells[2].exact for row in tab.scene().board.rows]


def plain_products(numbers):
    """Prior × likelihood, with nothing clever."""
    return [
        prior
        * prod(
            kind.chances[at] ** kind.counts[0] * (1 - kind.chances[at]) ** kind.counts[1]
            for kind in numbers.kinds
        )
        for at, prior in enumerate(numbers.prior)
    ]


@st.composite
def links(draw):
    width, kinds = draw(st.integers(2, 4)), draw(st.integers(1, 2))

    def row(options, length):
        return "|".join(draw(st.sampled_from(options)) for _ in range(length))

    link = {
        "names": "|".join("ABCD"[:width]),
        "priors": row(["1", "1", "2", "0.001", "0"], width),
        "evidence": "|".join("xy"[:kinds]),
        "chances": row(["1/2", "1/3", "2/3", "0.9", "1%", "0", "1"], width * kinds),
        "seen": row("0113", kinds),
        "unseen": row("0012", kinds),
        "costs": row(["1", "2", "100"], width) if draw(st.booleans()) else "",
    }
    rows = {"priors": width, "chances": width * kinds, "seen": kinds, "unseen": kinds}
    name = draw(st.sampled_from([*rows, *["costs"] * bool(link["costs"])]))
    return link | {"drag": f"{name}-{draw(st.integers(1, rows.get(name, width)))}", "hide": "0"}


@given(links())
def test_every_step_of_any_slider_agrees_with_plain_fractions(link):
    tab = Tab("bayes", link)
    assume(not tab.texts("problem") and any(plain_products(tab.state.numbers)))
    scene, start, screen = tab.scene(), tab.state, tab.session.visit.screen
    values, ties = scene.slider.values, scene.slider.notes
    shown = [unpacked(row.cells[2].bar) for row in scene.board.rows]
    leading = []
    for step, value in enumerate(values):
        numbers = screen.on_slide(start, value).numbers
        joint = plain_products(numbers)
        expected = [float(each / sum(joint)) for each in joint]
        assert [each[step % len(each)] for each in shown] == pytest.approx(expected, abs=1e-6)
        stakes = [a * b for a, b in zip(joint, numbers.costs or [1] * 4, strict=False)]
        leading.append(best := oracle.best(stakes))
        if step in ties:
            assert float(sorted(stakes)[-2] / max(stakes)) == pytest.approx(1, abs=1e-4)
            assert scene.verdict.sides[step] == "Either"
        else:
            assert scene.verdict.sides[step] == ("Either" if best[1:] else f"series-{best[0] + 1}")
    if not link["drag"].startswith(("seen", "unseen")):
        inside = range(2, len(values) - 1)
        changes = {step for step in inside if leading[step] != leading[step - 1]}
        assert all(step in ties or step - 1 in ties for step in changes)
    for step in ties:
        landed = Tab("bayes", link).tell(type="slide", value=values[step]).reload().scene()
        assert now(landed, landed.verdict.sides) == "Either"
    for view in VIEWS:
        assert Tab("bayes", link | {"show": view}).sent()["board"]


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("test", ["11/566", "555/566"]),
        ("taxis", ["12/29", "17/29"]),
        ("monty", ["1/3", "2/3", ""]),
        ("monty-random", ["1/2", "1/2", ""]),
        ("monty-lazy", ["1/2", "1/2", ""]),
        ("dice", ["", "20/51", "5/17", "10/51", "2/17"]),
        ("spam", ["10/109", "99/109"]),
    ],
)
def test_the_presets_check_values(preset, expected):
    assert exact_posteriors(bayes(f"preset={preset}")) == expected


def test_the_coins_check_values():
    scene = bayes("preset=coin").scene()
    verdict = scene.verdict
    assert now(scene, verdict.decisions) == "67%"
    assert now(scene, verdict.lines) == "95% credible: 39% to 86%"
    assert now(scene, verdict.notes)[1].endswith(f"{9 / 14:.1%}.")


def test_costs_part_the_action_from_the_likeliest():
    scene = bayes("preset=treat").scene()
    assert now(scene, scene.verdict.decisions) == "Treat"
    assert now(scene, scene.verdict.lines) == "Ill: 1.94%. Treat above 0.99%."
    assert scene.verdict.notes[0][1].startswith("Likeliest: Well.")


def test_each_view_of_the_medical_test():
    figures, odds, after = (bayes(f"show={name}").scene() for name in ("figures", "odds", "next"))
    assert [now(figures, counts) for counts, *_ in figures.board.crowd.runs] == [1, 50, 0, 949]
    large = [now(odds, each.texts) for each in odds.board.drawing if each.look == "large"]
    assert large == ["1 : 999", "19.8", "1 : 50.5"]
    assert [now(after, cell.texts) for cell in after.board.rows[0].cells] == ["5.09%", "6.83%"]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_asks_first_and_holds_no_answer(preset):
    tab = Tab("bayes", f"preset={preset}&show=odds")
    assert tab.sent().keys() == {"board", "panel", "linesAbove"}
    assert tab.scene().panel.remark == PRESETS[preset].story
    assert all(row.cells[2].texts == ["?"] for row in tab.scene().board.rows or ())
    assert PRESETS[preset].surprise in tab.tell(type="guess", number=1).reload().scene().board.story


def test_a_guess_is_judged_and_the_story_goes_with_its_numbers():
    tab = Tab("bayes").tell(type="guess", number=5)
    assert tab.scene().board.story.startswith("You guessed over 90%: it is 1.94%.")
    scene = tab.tell(type="count", name="seen-1", by=1).scene()
    assert (scene.board.story, now(scene, scene.board.rows[0].cells[2].texts)) == ("", "28.2%")
    assert "independent" in scene.board.notes[0]


def test_impossible_evidence_is_named_and_loses_nothing():
    tab = typed(typed(bayes("show=edit"), "chances-1", "0"), "chances-2", "0").reload()
    assert tab.scene().panel.headline == "This evidence is impossible"
    assert exact_posteriors(typed(tab, "chances-2", "1 in 5").use("View", "table")) == ["", ""]
    assert tab.scene().verdict.texts[tab.scene().slider.at] == "100%"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("chances-1", "99", "from 0 to 1"),
        ("priors-1", "5", "more than 100%"),
        ("priors-2", "1,000", "thousands"),
        ("names-2", "ill", "a name of its own"),
        ("names-2", "a|b", "no “|”"),
        ("seen-1", "1001", "0 to 1,000"),
        ("chances-1", "1e-300", "50 digits"),
    ],
)
def test_a_refused_value_stays_in_its_box_and_changes_nothing(name, text, cause):
    tab = typed(bayes("show=edit"), name, text)
    assert cause in tab.scene().notice
    assert tab.state.problem == PRESETS["test"].problem
    assert text in [getattr(cell, "value", "") for row in tab.scene().board.sheet for cell in row]


def test_a_problem_of_ones_own_outlasts_a_preset_and_a_reload():
    tab = typed(bayes("show=edit"), "names-1", "<b>Flu</b>")
    for row in "names", "evidence", "costs":
        tab.tell(type="add", row=row)
    typed(tab, "chances-6", "0,25").tell(type="remove", name="names-2")
    own = tab.tell(type="remove", name="evidence-1").state.problem
    assert (own.names, own.chances) == (("<b>Flu</b>", "Other 1"), ("50%", "0,25"))
    assert tab.reload().state.problem == own
    tab.open("Problems").use("Taxis").tell(type="add", row="evidence").reload()
    assert tab.open("Problems").use("Your own problem").state.problem == own


@pytest.mark.parametrize("exhibit", [each for each in GALLERY if each.view.tree.size <= 31])
def test_a_small_tree_opens_with_its_leaves_as_hypotheses(exhibit):
    tab = Tab("bayes").go_to("explore")
    tab.back_to("&".join(map("=".join, recipe_link(Recipe(exhibit.view)).items())) + "&p=0.3")
    joint = plain_products(tab.tell(type="go", by=1).use("Open in Bayes").reload().state.numbers)
    expected = nv.leaf_posterior(exhibit.view, Fraction(3, 10))
    assert [float(each / sum(joint)) for each in joint] == pytest.approx(expected)
    assert len(tab.query) < 8000


def test_the_extremes_are_worded_truly():
    assert bayes("seen=30").scene().verdict.notes[0][1].endswith("slider is below 0.0001%.")
    monty = bayes("preset=monty&show=figures").scene()
    assert now(monty, monty.board.keys[1][1]) == "Door 2: 334 left of 334"
    odds = bayes("priors=0|&show=odds").scene()
    large = [now(odds, each.texts) for each in odds.board.drawing if each.look == "large"]
    assert large == ["0 : 1", "19.8", "0 : 1"]
    assert "beyond the end" in now(odds, odds.board.notes)
    coin = bayes("preset=coin&seen=1000&unseen=0").scene()
    assert "too coarse" in now(coin, coin.verdict.notes)[1]
