import subprocess
import sys
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress

import psutil
import pytest

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.stage import worker as module
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.worker import SceneWorker


@pytest.fixture
def worker(tmp_path, monkeypatch):
    """Started beside a student's file that has the name of a library."""
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    started = SceneWorker()
    started.start()
    yield started
    started.process.communicate()


@pytest.fixture
def built_here(monkeypatch):
    views = []

    def recording(view, *rest):
        views.append(view)
        return build_scene(view, *rest)

    monkeypatch.setattr(module, "build_scene", recording)
    return views


def arguments(view):
    return view, 0.137, Visibility(), (0,), False


def test_visitors_at_once_each_get_their_own_scene(worker, built_here, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_S", 60)
    asked = [arguments(nv.deal(2 + seed % 15, 0.3, seed).view) for seed in range(45)]
    asked += [arguments(exhibit.view) for exhibit in GALLERY]
    scenes = [worker.scene(*asked[0])]
    with ThreadPoolExecutor(8) as visitors:
        scenes += visitors.map(lambda each: worker.scene(*each), asked[1:])
    assert scenes == [build_scene(*each) for each in asked]
    assert built_here == []


def test_a_large_tree_with_names_is_not_sent(worker, built_here):
    large = nv.View(nv.Tree.binary(9), [1] * 1023, names={0: "Source"})
    assert worker.scene(*arguments(large)) == build_scene(*arguments(large))
    assert built_here == [large]


def test_nobody_queues_behind_a_slow_scene(worker, built_here):
    stuck, asked = psutil.Process(worker.process.pid), arguments(FIGURE_4.view)
    stuck.suspend()
    with ThreadPoolExecutor(2) as visitors:
        both = [visitors.submit(worker.scene, *asked) for _ in range(2)]
        answered, _ = wait(both, timeout=30, return_when=FIRST_COMPLETED)
        stuck.resume()
    assert len(answered) == len(built_here) == 1
    assert [each.result() for each in both] == [build_scene(*asked)] * 2


def test_a_killed_worker_loses_no_scene_and_is_replaced(worker, built_here):
    worker.process.kill()
    worker.process.wait()
    for _ in range(2):
        assert worker.scene(*arguments(FIGURE_4.view)) == build_scene(*arguments(FIGURE_4.view))
    assert len(built_here) == 1


def test_a_fault_in_a_scene_is_raised_to_the_caller(worker):
    with pytest.raises(nv.InputError, match="no node at"):
        worker.scene(FIGURE_4.view, 0.25, Visibility(), (7,), False)


def test_the_worker_ends_with_a_killed_server():
    start = "from noisyviz.stage.worker import WORKER; WORKER.start(); print(WORKER.process.pid)"
    command = [sys.executable, "-uc", f"{start}; input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        child = psutil.Process(int(server.stdout.readline()))
        server.kill()
    deadline = time.monotonic() + 30
    with suppress(psutil.NoSuchProcess):
        while child.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
