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
from typing import IO, cast

from noisyviz.model.tree import Path
from noisyviz.model.view import View
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json


class SceneWorker:
    """Until it is started, scenes are built in the caller's process."""

    def __init__(self) -> None:
        self.process: Popen[bytes] | None = None
        self._turn = Lock()

    def start(self) -> None:
        # It imports what this process does, whatever lies in the current folder.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = sys.executable, "-P", "-m", __name__
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)

    def scene(self, view: View, p: float, visible: Visibility, zoom: Path, narrow: bool) -> Json:
        arguments = view, p, visible, zoom, narrow
        if self.process and _is_quick(view):
            with self._turn:
                try:
                    _send(arguments, cast(IO[bytes], self.process.stdin))
                    return cast(Json, pickle.load(cast(IO[bytes], self.process.stdout)))
                except (EOFError, OSError, pickle.UnpicklingError):
                    self.start()  # It has died. If this scene was the cause, it raises below.
        return build_scene(*arguments)


def _is_quick(view: View) -> bool:
    """To send and to solve: at worst about a tenth of a second. Everyone else queues behind it."""
    is_small = view.tree.size <= 500 and view.depth <= 16 and view.evidence.digits <= 30
    return is_small or (view.is_plain and not view.names)


def _send(value: object, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe)
    pipe.flush()


WORKER = SceneWorker()

if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            _send(build_scene(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
