import errno
import json
import os
import re
import sys
from fractions import Fraction
from pathlib import Path
from unittest.mock import Mock

import pytest

import noisyviz as nv
from noisyviz import cli
from noisyviz.formats.files import write_file
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.formats.rows import Document
from noisyviz.play.store import Store
from tests import oracle


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", dict(os.environ))

    def run(command):
        monkeypatch.setattr(sys, "argv", ["noisyviz", *command.split()])
        cli.main()
        return capsys.readouterr().out

    return run


def test_analyze_level_text(run):
    text = run("analyze 0/01/0100/00010000 --p 0.42")
    for line in "best branch: Right", "Left   0.497221", "Flips at p: 0.414213562", "leaf: Leaf 4":
        assert line in text


def test_analyze_a_file_as_json(run):
    nv.save_view(GALLERY[-1].view, "pipes.csv")
    found = json.loads(run("analyze pipes.csv --p 25% --json"))
    assert found["branches"] == ["North", "Town", "South"]
    assert found["branch_posterior"] == pytest.approx([30 / 68, 30 / 68, 8 / 68])
    assert (found["best_branches"], found["best_leaves"]) == ([0, 1], [0])
    assert (found["flips"], found["leaf_flips"]) == ([0.25], [1 / 3, 0.4])


def test_analyze_past_the_limit_for_flips(run):
    nv.save_view(nv.View(nv.Tree([2] + [1] * 999), [1] + [1, 0] * 1000), "deep.json")
    text = run("analyze deep.json")
    assert "best branch: Left" in text
    assert "Exact flips are limited" in text


def test_analyze_keeps_a_tie_that_its_file_states(run):
    pipes = write_file(Document(GALLERY[-1].view, Fraction(1, 3)), ".json")
    assert b'"p": "1/3"' in pipes
    Path("pipes.json").write_bytes(pipes)
    tied = json.loads(run("analyze pipes.json --json"))["best_leaves"]
    assert tied == list(nv.best_leaves(GALLERY[-1].view, Fraction(1, 3)))
    assert len(tied) > 1
    # As saved from Explore with the slider on the flip.
    Path("flip.json").write_bytes(
        write_file(Document(FIGURE_4.view, *nv.flips(FIGURE_4.view)), ".json")
    )
    assert "best branch: a tie" in run("analyze flip.json")


def test_analyze_names_what_it_passes_over(run):
    Path("a.csv").write_text("node,parent,observed,room\nr,,1,B12\na,r,1\nb,r,0")
    assert json.loads(run("analyze a.csv --json"))["notes"] == ["Passed over the column “room”."]


def test_a_failed_worksheet_leaves_nothing_to_block_its_retry(run, capsys, monkeypatch, tmp_path):
    full = OSError(errno.ENOSPC, "No space left on device")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, full, None, None]))
    with pytest.raises(SystemExit):
        run("worksheet")
    assert "Cannot write worksheet-key.html: No space" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    assert run("worksheet --seed 2").startswith("Wrote")


def test_rooms_are_listed_exported_claimed_and_deleted_without_a_cookie(run, tmp_path):
    store = Store(tmp_path / "class")
    code = store.open_room("a lost cookie")
    store.seats.join("ada", code, "Zoë")
    assert re.search(rf"{code} +[\d-]+ +1 +0", run("rooms --data-dir class"))
    assert '"Zoë",1,' in run(f"--data-dir class rooms export {code.lower()}")
    run(f"rooms export {code} --out marks.csv --data-dir class")
    assert Path("marks.csv").read_text("utf-8-sig").startswith('"name","place"')
    assert store.take_room("a new cookie", run(f"rooms --data-dir class claim {code}")) == code
    run(f"rooms --data-dir class delete {code}")
    assert run("rooms --data-dir class").startswith("There are no rooms")


def test_every_worksheet_differs_and_the_key_is_brute_force(run):
    run("worksheet --count 30 --seed 1")
    run("worksheet --count 30 --seed 1")
    sheets, key = (Path(f"worksheet{end}.html").read_text("utf-8") for end in ("", "-key"))
    texts = re.findall(r"as text: ([01/]+)", sheets)
    assert len({text[2:] for text in texts}) == 30
    assert not re.search(r"%<|>prize<", sheets)
    for text, row in zip(texts, key.split("<tr>")[2:], strict=True):
        labels, answers = oracle.from_text(text), re.findall("<td>(.*?)</td>", row)
        left, _ = oracle.branch_posterior(labels, Fraction(1, 4))
        best = oracle.best(oracle.leaf_posterior(labels, Fraction(1, 4)))
        assert answers[4].startswith(f"{float(left):.1%}")
        assert answers[5].startswith(", ".join(str(leaf + 1) for leaf in best) + ":")
    with pytest.raises(SystemExit):
        run("worksheet --seed 2")
    assert Path("worksheet.html").read_text("utf-8") == sheets


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--port 0", "The port must be a whole number from 1 to 65,535"),
        ("--port http", "The port must be a whole number"),
        ("rooms --data-dir gone", "No rooms are kept in"),
        ("rooms delete", "and a code"),
        ("analyze 0/12", "Labels are 0 or 1"),
        ("analyze 1", "single node"),
        ("analyze gone.csv", "Cannot read gone.csv"),
        ("analyze 0/10 --p 2", "from 0 to 1"),
        ("worksheet --count 0", "from 1 to 1,000"),
        ("worksheet --depth 2 --count 65", "different trees"),
        ("worksheet --p 0.5", "strictly between"),
        ("worksheet --out gone/a.html", "Cannot write"),
    ],
)
def test_bad_input_is_named(command, cause, run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(command)
    assert cause in capsys.readouterr().err
