import re
from importlib import import_module

from benchmarks.harness import ROOT


def test_the_map_of_the_papers_results_names_real_functions_and_tests():
    rows = re.findall(
        r"`(\w+)\.(\w+)` \| `(test_\w+)`", (ROOT / "docs/model.md").read_text("utf-8")
    )
    tests = "".join(file.read_text("utf-8") for file in (ROOT / "tests/model").glob("*.py"))
    assert len(rows) >= 15
    for module, function, test in rows:
        assert hasattr(import_module(f"noisyviz.model.{module}"), function)
        assert f"def {test}(" in tests
