"""What the server does as it starts and stops."""

import gc
import logging
import os
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import process_time, sleep

import flint

from noisyviz.formats.lesson import load_lesson
from noisyviz.hosts.server.classes import announce, keeping_records, store
from noisyviz.hosts.server.network import LESSON
from noisyviz.hosts.server.sockets import allow_open_files, listen_steadily
from noisyviz.screens.lesson.shelf import SERVED
from noisyviz.screens.strategies.ahead import opening_work

PAUSE_SECONDS = 0.01
_this_thread = threading.local()


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    threading.setprofile(_as_a_thread_starts)
    console = logging.StreamHandler()
    console.setFormatter(logging.Formatter("%(asctime)s noisyviz: %(message)s", "%X"))
    logging.getLogger("noisyviz").addHandler(console)
    # A full collection stalls a hall of 2,000 for 0.3 s, and by default comes every few seconds.
    gc.set_threshold(20_000)
    gc.freeze()
    allow_open_files()
    listen_steadily()
    if file := os.environ.get(LESSON):
        SERVED.lesson, SERVED.withheld = load_lesson(file), lambda: store().steps_to_come()
    with keeping_records():
        announce()
        threading.Thread(target=_work_ahead_while_idle, daemon=True).start()
        yield


def _work_ahead_while_idle() -> None:
    """Threads take turns at one interpreter, so each job waits until nothing else is running."""
    for work in opening_work():
        for job in work.jobs:
            while _is_busy():
                pass
            job()


def _is_busy() -> bool:
    before = process_time()
    sleep(PAUSE_SECONDS)
    return process_time() - before > PAUSE_SECONDS / 10


class _FlintSweeper:
    """Each rerun is a new thread, and FLINT would keep 230 KB of spare integers for each."""

    def __del__(self) -> None:
        flint.ctx.cleanup()


def _as_a_thread_starts(*_: object) -> None:
    """Python has no hook for a thread's end, but it deletes the thread's own values then."""
    sys.setprofile(None)
    _this_thread.sweeper = _FlintSweeper()
