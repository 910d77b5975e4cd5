"""A lesson's chapters, as a row of dots."""

from html import escape

from noisyviz.formats.lesson import Lesson


def chapters(lesson: Lesson) -> list[tuple[str, range]]:
    """Each one's name, and its steps, counted from 1."""
    starts = [n for n, step in enumerate(lesson.steps, start=1) if step.chapter or n == 1]
    ends = [*starts[1:], len(lesson.steps) + 1]
    return [(lesson.steps[a - 1].chapter, range(a, b)) for a, b in zip(starts, ends, strict=True)]


def dots(lesson: Lesson, number: int) -> str:
    groups = (
        f"<span{' class=now' * (number in steps)}>"
        + "".join(f"<i{' class=done' * (each <= number)}></i>" for each in steps)
        + f"<b>{escape(name)}</b></span>"
        for name, steps in chapters(lesson)
    )
    return f'<div class="chapters" aria-hidden="true">{"".join(groups)}</div>'
