import os
import subprocess
import sys

import pytest

from benchmarks.harness import free_port
from noisyviz.formats.disk import OwnFolder
from noisyviz.hosts.browser import parts
from noisyviz.model.errors import InputError


def files_in(folder):
    return sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*"))


def test_a_rebuild_replaces_its_own_files_and_no_others(tmp_path):
    (tmp_path / ".git").mkdir()
    OwnFolder(tmp_path, "list").replace_files({"old/a": b"1", "b": b"2"})
    (tmp_path / "notes.pdf").write_bytes(b"mine")
    OwnFolder(tmp_path, "list").replace_files({"new/a": b"3", "b": b"4"})
    assert files_in(tmp_path) == [".git", "b", "list", "new", "new/a", "notes.pdf"]
    with pytest.raises(InputError, match=r"such as notes\.pdf"):
        OwnFolder(tmp_path, "list").replace_files({"b": b"5", "notes.pdf": b"ours"})
    assert [(tmp_path / name).read_bytes() for name in ("b", "notes.pdf")] == [b"4", b"mine"]


def test_the_command_refuses_a_folder_that_holds_something_else(tmp_path):
    (tmp_path / "index.html").write_text("My course")
    command = [sys.executable, "-c", "from noisyviz.cli import main; main()", "site", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, files_in(tmp_path)) == (2, ["index.html"])
    assert "holds something else, such as index.html" in done.stderr


def test_a_first_build_with_no_connection_says_so_and_keeps_nothing(tmp_path, monkeypatch):
    nowhere = {"NPM_CONFIG_REGISTRY": f"http://127.0.0.1:{free_port()}", "NO_PROXY": "*"}
    monkeypatch.setattr(os, "environ", os.environ | nowhere | {"DENO_DIR": str(tmp_path / "deno")})
    monkeypatch.setattr(parts, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    with pytest.raises(InputError, match="offline"):
        parts.pinned_parts()
    assert files_in(tmp_path / "cache") == []
