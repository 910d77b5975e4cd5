"""The lesson that is being written, in the memory. Any page can add itself to it."""

from urllib.parse import urlencode

from noisyviz.formats.fields import Link
from noisyviz.formats.lesson import HEADER, Lesson, Step, read_lesson, write_lesson
from noisyviz.formats.link import TOO_LARGE
from noisyviz.model.errors import InputError
from noisyviz.screens.blocks import Blocks, Button, Event, row
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.menu import TITLES
from noisyviz.screens.screen import Memory
from noisyviz.stage.words import counted

LESSON, DRAFT = "lesson", "draft"


def draft_in(memory: Memory) -> str:
    return memory.get(DRAFT, {}).get("toml", "")


def read_draft(text: str) -> Lesson:
    return read_lesson(text) if text else Lesson("My lesson")


def kept_draft(text: str, before: str) -> Memory:
    """With the one before, so that Undo outlasts a reload."""
    return {DRAFT: {"toml": text, "before": before}}


def with_page(memory: Memory, page: str, link: Link) -> Memory:
    if link.get("view") == TOO_LARGE:
        raise InputError("This tree is too large for a link, so a lesson cannot hold it.")
    lesson = read_draft(before := draft_in(memory))
    step = Step(TITLES[page], f"/{page * (page != EXPLORE)}?{urlencode(link, safe='/|')}")
    if step in lesson.steps[-1:]:  # A double click adds it once.
        return {}
    return kept_draft(write_lesson(lesson.title, [*lesson.steps, step]), before)


def adding(memory: Memory, add: Event) -> Blocks:
    blocks: list[Button] = [Button("Add to lesson", add, stays=True)]
    if count := sum(bool(HEADER.match(line)) for line in draft_in(memory).split("\n")):
        link = {LESSON: DRAFT, "step": str(count), "mode": "edit"}
        label = f"Edit its {counted(count, 'step', 'steps')}"
        blocks.append(Button(label, lambda *_: {LESSON: link}, goes_to=LESSON))
    yield row(*blocks)
