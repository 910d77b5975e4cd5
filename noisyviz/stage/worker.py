"""A second process that builds scenes, so that a crowd's clicks are shared between two cores.

A standard pool would import Streamlit again, and outlive a killed server. This process ends as
soon as its pipe closes.
"""

import os
import pickle
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock
from time import monotonic
from typing import IO, cast

from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json

PATIENCE_S = 0.1
MOST_NODES = 500  # with names, priors or own error rates, each is checked again on arrival


class SceneWorker:
    """Until it is started, scenes are built in the caller's process."""

    def __init__(self) -> None:
        self.process: Popen[bytes] | None = None
        self._turn, self._due = Lock(), 0.0

    def start(self) -> None:
        # It imports what this process does, whatever lies in the current folder.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = sys.executable, "-P", "-m", __name__
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)

    def scene(self, view: View, p: float, visible: Visibility, zoom: Path, narrow: bool) -> Json:
        arguments = view, p, visible, zoom, narrow
        if self.process and _is_cheap_to_send(view) and self._take_turn():
            try:
                _send(arguments, cast(IO[bytes], self.process.stdin))
                return cast(Json, pickle.load(cast(IO[bytes], self.process.stdout)))
            except (EOFError, OSError, pickle.UnpicklingError):
                # It has died. If this scene was the cause, it raises below.
                self.process.communicate()
                self.start()
            finally:
                self._turn.release()
        return build_scene(*arguments)

    def _take_turn(self) -> bool:
        """Nobody queues behind a scene that is overdue."""
        if is_ours := self._turn.acquire(timeout=max(0, self._due - monotonic())):
            self._due = monotonic() + PATIENCE_S
        return is_ours


def _is_cheap_to_send(view: View) -> bool:
    return view.tree.size <= MOST_NODES or view.is_bare


def _send(value: object, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe)
    pipe.flush()


WORKER = SceneWorker()

if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            _send(build_scene(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
