import subprocess
import sys

import pytest

ONLY_WHEN_NEEDED = "flint chardet openpyxl networkx segno psutil platformdirs sqlite3 plotly scipy"
USES = {
    "play": """
for query in "game=side", "game=leaf", "game=fog", *(f"level={n}" for n in (5, 7, 8)):
    tab = Tab("play", query)
    leaf = {"type": "node", "path": [0] * tab.state.match.rules.depth}
    for event in [leaf, {"type": "side", "side": 0}, {"type": "next"}] * 50:
        tab.tell(turn=tab.state.match.turn, **event).sent()
    assert tab.state.summary and list(tab.blocks())
""",
    "strategies": """
for question in Tab("strategies").find("Question").options:
    tab = Tab("strategies", "depth=2").use("Question", question)
    assert tab.charts() or tab.sent()
""",
    "algorithms": """
for topic in "maxtree", "a1", "a2", "b1", "b2":
    tab = Tab("algorithms", f"show={topic}").tell(type="node", path=[0, 0, 0])
    assert tab.tell(type="go", by=9).sent()["panel"]["subject"] == topic
""",
    "machines": """
tab = Tab("machines", "rates=0.4,0.6,0.6&outcomes=WL")
for times in 1, 1000, 10**6:
    tab.tell(type="pull", times=times).sent()
""",
    "channel": """
tab = Tab("channel", "prior=0.1")
assert tab.sent()["curves"]["marks"]
assert tab.use("Part", "message").texts() and tab.use("Part", "repetitions").charts()
""",
    "lesson": """
for step in 2, 3, 5, 6:
    assert Tab("lesson", f"step={step}&guess=1").use("Explain").sent()["curves"]
""",
}


def imported_by(code, packages):
    code += f"\nimport sys; print(*set({packages!r}.split()) & set(sys.modules))"
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_the_library_and_the_command_load_no_interface():
    assert not imported_by("import noisyviz.cli", "streamlit plotly pandas networkx scipy flint")


@pytest.mark.parametrize("page", USES)
def test_a_page_without_a_trees_flips_loads_no_large_package(page):
    assert not imported_by(f"from tests.screens.tab import Tab{USES[page]}", ONLY_WHEN_NEEDED)


@pytest.mark.parametrize("page", ["explore", "flips"])
def test_a_page_with_flips_opens_with_flint_alone(page):
    code = f"from tests.screens.tab import Tab; Tab({page!r}).sent()"
    assert imported_by(code, ONLY_WHEN_NEEDED) == ["flint"]
