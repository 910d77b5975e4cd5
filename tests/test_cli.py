import csv
import errno
import json
import os
import re
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import pytest

import noisyviz as nv
from noisyviz import cli
from noisyviz.formats.files import write_file
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.formats.rows import Document
from noisyviz.play.store import Store
from noisyviz.screens.lesson.shelf import bundled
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
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, full, None, None, None]))
    with pytest.raises(SystemExit):
        run("worksheet --count 1")
    assert "Cannot write worksheet-key.html: No space" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    assert run("worksheet --count 1 --seed 2").startswith("Wrote")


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


def test_worksheets_differ_and_their_key_is_brute_force(run):
    for _ in range(2):
        run("worksheet --count 12 --seed 1 --depth 4 --p 0.3")
    sheets, key = (Path(f"worksheet{end}.html").read_text("utf-8") for end in ("", "-key"))
    assert "Posterior" not in sheets
    rows = list(csv.DictReader(Path("worksheet-key.csv").read_text("utf-8-sig").splitlines()))
    assert re.findall("<td>(.*?)</td>", key) == [row["answer"] for row in rows]
    assert max(Counter((row["question"], row["answer"]) for row in rows).values()) <= 8
    trees = re.findall("Which side is likelier.*?p = 0.3.*?</svg>", sheets, re.DOTALL)
    sides = [row["answer"] for row in rows if row["question"] == "10 A side"]
    assert len({*trees}) == 12
    for tree, side in zip(trees, sides, strict=True):
        paths = sorted(path for depth in range(5) for path in product((0, 1), repeat=depth))
        labels = dict(zip(paths, map(int, re.findall('"bold">([01])<', tree)), strict=True))
        (best,) = oracle.best(oracle.branch_posterior(labels, Fraction(3, 10)))
        assert side == ("Left", "Right")[best]
    with pytest.raises(SystemExit):
        run("worksheet --count 2")
    assert Path("worksheet.html").read_text("utf-8") == sheets


def test_a_quiz_is_written_in_either_format_from_any_lesson(run):
    assert run("quiz --count 2") == "Wrote quiz.xml: 12 questions, 24 variants in all.\n"
    Path("own.toml").write_text(bundled("lecture").source, "utf-8")
    assert "7 questions" in run("quiz own.toml --count 1 --format qti")
    run("quiz own.toml --count 1 --out own.zip")
    assert Path("own.zip").read_bytes() == Path("quiz.zip").read_bytes()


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
        ("worksheet --depth 5", "from 2 to 4"),
        ("quiz --seed x", "The seed must be"),
        ("quiz gone.toml", "Cannot read gone.toml"),
        ("worksheet --p 0.5", "strictly between"),
        ("worksheet --count 1 --out gone/a.html", "Cannot write"),
    ],
)
def test_bad_input_is_named(command, cause, run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(command)
    assert cause in capsys.readouterr().err
