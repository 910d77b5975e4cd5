import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from benchmarks.harness import ROOT


def test_the_map_of_the_papers_results_names_real_functions_and_tests():
    rows = re.findall(
        r"`([\w.]+)\.(\w+)` \| `(test_\w+)`", (ROOT / "docs/model.md").read_text("utf-8")
    )
    tests = "".join(file.read_text("utf-8") for file in (ROOT / "tests/model").rglob("*.py"))
    assert len(rows) >= 15
    for module, function, test in rows:
        assert hasattr(import_module(f"noisyviz.model.{module}"), function)
        assert f"def {test}(" in tests


SESSIONS = [
    example
    for page in sorted((ROOT / "docs").glob("*.md"))
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for example in re.findall(r"^\$ (.*)\n([^$]*)", block, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "expected"), SESSIONS)
def test_a_command_prints_what_the_docs_show(command, expected, tmp_path):
    program, *arguments = command.split()
    printed = subprocess.check_output(
        [Path(sys.executable).with_name(program), *arguments], cwd=tmp_path, text=True
    )
    assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS)


def test_every_link_between_pages_of_the_manual_leads_to_a_heading():
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
    for page in pages:
        for name, anchor in re.findall(r"\]\(([\w./]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [
                    re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
                ]
                assert anchor in anchors, (page.name, name, anchor)
