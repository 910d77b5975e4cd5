import ast
import sys

import pytest

import run


def test_it_can_be_read_by_apples_python():
    assert ast.parse((run.ROOT / "run.py").read_text("utf-8"), feature_version=(3, 9)).body


def test_with_only_an_old_python_it_says_so_and_makes_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "IS_NEW_ENOUGH", "raise SystemExit(1)")
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        run.install("")
    assert list(tmp_path.iterdir()) == []


def test_an_environment_that_does_not_work_is_made_afresh(monkeypatch, tmp_path):
    commands = []
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", str(tmp_path / "broken"))
    monkeypatch.setattr(run, "run", lambda *command: commands.append(command))
    run.install("")
    assert commands[0] == (sys.executable, "-m", "venv", "--clear", str(tmp_path))
    assert commands[1][2:4] == ("pip", "install")
