"""How the hall answered a question, as a drawing."""

from collections import Counter
from statistics import median
from textwrap import wrap

import numpy as np

from noisyviz.play.poll import Poll
from noisyviz.play.room import Vote
from noisyviz.stage.drawing import box, words
from noisyviz.stage.parts import Shape, packed
from noisyviz.stage.percentages import percentage
from noisyviz.stage.sides import series_colour, shortened
from noisyviz.stage.words import TIE, counted

BINS = 20
MOST_BARS = 6
MOST_PICKED = 4
HALL, RIGHT = series_colour(0), "Prize"


def split_of(poll: Poll, votes: Counter[Vote], is_revealed: bool) -> list[Shape]:
    if not votes:
        return [words("Nobody voted", 0.5, 0.5, "strong")]
    heading = words(counted(votes.total(), "answer", "answers"), 0, 0.95, "start")
    if poll.question.kind == "text":
        return [heading, *_picked(poll)]
    draw = _histogram if poll.question.kind == "chance" else _bars
    return [heading, *draw(poll, votes, is_revealed)]


def _histogram(poll: Poll, votes: Counter[Vote], is_revealed: bool) -> list[Shape]:
    guesses, chance = list(votes.elements()), poll.question.chance
    counts, _ = np.histogram(guesses, BINS, (0, 100))
    shapes = [
        words(f"Middle guess: {median(guesses):g}%", 1, 0.95, "end"),
        box(0, 0.12, 1, 0, TIE, "line"),
        box(0, 0.12, 1, 0.58, HALL).but(bars=(BINS, packed(counts / counts.max()))),
        *(words(f"{x:.0%}", x, 0.05, look) for x, look in ((0, "start"), (0.5, ""), (1, "end"))),
    ]
    if is_revealed and chance is not None:
        look = "start" if chance < 0.5 else "end"
        shapes += [
            box(chance - 0.004, 0.1, 0.008, 0.66, RIGHT, "lands"),
            words(f"Answer: {poll.question.answer}", chance, 0.82, f"strong {look}", RIGHT),
        ]
    return shapes


def _bars(poll: Poll, votes: Counter[Vote], is_revealed: bool) -> list[Shape]:
    """The most chosen, in their own order."""
    options, points = poll.question.options, poll.question.points
    shown = sorted(sorted(range(len(options)), key=lambda each: -votes[each])[:MOST_BARS])
    shown = [each for each in shown if votes[each] or len(options) <= MOST_BARS]
    rows = [
        (
            shortened(options[each], 26),
            votes[each],
            is_revealed and points[each : each + 1] == (100,),
        )
        for each in shown
    ]
    if rest := votes.total() - sum(votes[each] for each in shown):
        rows.append(("Others", rest, False))
    shapes, room = [], 0.88 / max(3, len(rows))
    for place, (name, count, is_right) in enumerate(rows, start=1):
        foot, share, side = 0.88 - place * room, count / votes.total(), RIGHT if is_right else HALL
        shapes += [
            words("✓ " * is_right + name, 0, foot + 0.68 * room, "start strong", side),
            words(percentage(share, 0), 1, foot + 0.68 * room, "end strong", side),
            box(0, foot + 0.1 * room, 1, 0.3 * room, side, "faint"),
            box(0, foot + 0.1 * room, share, 0.3 * room, side),
        ]
    return shapes


def _picked(poll: Poll) -> list[Shape]:
    lines = [line for text in poll.picked for line in (*wrap(f"“{text}”", 42), "")]
    if not lines:
        hint = "To show some, press Read the answers in a window that is not projected."
        return [words(hint, 0, 0.82, "start")]
    return [words(line, 0, 0.82 - 0.07 * at, "start strong", HALL) for at, line in enumerate(lines)]
