import pytest

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4
from noisyviz.screens.algorithms.state import State
from noisyviz.screens.algorithms.topics import TOPICS
from tests.screens.tab import Tab


def at_the_end(query):
    return Tab("algorithms", query).tell(type="go", by=999).scene()


@pytest.mark.parametrize("depth", [1, 4, 6])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_step_lights_one_line_and_shows_the_node_at_work(topic, depth):
    view = nv.format_view(nv.deal(depth, 0.3, seed=2).view)
    tab = Tab("algorithms", {"show": topic, "view": view, "p": 0.3})
    for done, step in list(enumerate(tab.state.steps, start=1))[:: 1 if depth < 6 else 7]:
        scene = tab.tell(type="go", by=done - tab.state.done).scene()
        assert [lit for _, lit in scene.panel.lines].count(True) == 1
        if step.found not in {"c", "power"}:
            assert [node.path for node in scene.tree.nodes if node.is_active] == [step.node]
        assert tab.reload().scene() == scene


def test_the_page_counts_what_the_function_counts():
    run, (_, *rows) = nv.algorithm_a2(State().view, 0.25), at_the_end("show=a2").panel.scores
    assert [int(row[1]) for row in rows] == [run.additions, run.multiplications]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (f"show=a1&p={nv.flips(FIGURE_4.view)[0]}", "Both sides have Φ ≈ 89.1: they tie"),
        ("show=a1&p=0.382", "but Right leads by 0.0"),
        ("show=b1", "choose leaf 1."),
        ("show=b2&p=0.42", "The answer is leaf 9."),
    ],
)
def test_the_last_step_gives_the_answer(query, words):
    assert words in at_the_end(query).panel.remark


@pytest.mark.parametrize("field", ["show", "view", "prizes", "p", "step"])
def test_a_damaged_field_is_named(field):
    tab = Tab("algorithms", {field: "999"})
    assert tab.state == State()
    assert f"“{field}”" in tab.texts("problem")
