"""Each question's opening answers, worked out before anyone asks."""

import json
import zlib
from collections.abc import Iterator

from noisyviz.formats.points import Point
from noisyviz.model.estimate import Estimate
from noisyviz.screens.blocks import Blocks, Group, Work
from noisyviz.screens.strategies.page import QUESTIONS, State, body
from noisyviz.screens.strategies.studies import ANSWERS


def opening_work() -> Iterator[Work]:
    for question in QUESTIONS:
        yield from _work_among(body(State(question)))


def _work_among(blocks: Blocks) -> Iterator[Work]:
    for block in blocks:
        if isinstance(block, Work):
            yield block
        elif isinstance(block, Group):
            yield from _work_among(block.blocks)


def work_ahead() -> bytes:
    """The opening answers and no others, for `take_up` in another process."""
    ANSWERS.clear()
    for work in opening_work():
        for job in work.jobs:
            job()
    rows = {
        name: [(each.series, each.x, each.y.value, each.y.standard_error) for each in points]
        for name, points in ANSWERS.items()
    }
    return zlib.compress(json.dumps(rows).encode())


def take_up(answers: bytes) -> None:
    for name, rows in json.loads(zlib.decompress(answers)).items():
        ANSWERS[name] = [Point(series, x, Estimate(*y)) for series, x, *y in rows]
