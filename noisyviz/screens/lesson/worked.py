"""A lesson's step, with its picture opened, its words filled in and its answer found."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

from noisyviz.formats.fields import read_link
from noisyviz.formats.lesson import Lesson, Step, StepError
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.flips.best_choices import best_branches_at, best_leaves_at
from noisyviz.model.inference.posterior import branch_posterior, leaf_posterior
from noisyviz.model.noise import exact_noise
from noisyviz.play.poll import Question
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.lesson.facts import Best, Facts, facts_of
from noisyviz.screens.lesson.prose import QUOTE, fact, filled
from noisyviz.screens.menu import CLASS, TITLES, screen_named
from noisyviz.screens.screen import Screen
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.sides import moves_of

MOST_MOVES = 32
NO_PICTURES = CLASS, "lesson"


@dataclass(frozen=True, eq=False)
class Page:
    """A page as a link opens it."""

    screen: Screen[Any]
    state: Any


@dataclass(frozen=True, eq=False)
class Worked:
    """The title and a question's options are plain text, and the other words are Markdown."""

    title: str
    text: str
    page: Page | None
    question: Question | None
    task: str
    explanation: str


@lru_cache(maxsize=256)
def page_at(link: str) -> Page:
    """Only its page and its query count, so a link copied from any copy of the app will do."""
    path, _, query = link.partition("#")[0].partition("?")
    name = path.rstrip("/").rpartition("/")[2].lower()
    if name not in TITLES and (not name or "://" in path):
        name = EXPLORE
    if name not in TITLES or name in NO_PICTURES:
        pages = ", ".join(f"/{each}" for each in TITLES if each not in (EXPLORE, *NO_PICTURES))
        raise StepError("link", f"A link starts with /? or one of {pages}, unlike {quoted(link)}.")
    screen = screen_named(name)
    fields = dict(parse_qsl(query, keep_blank_values=True))
    state, problems = read_link(screen.fields, fields, screen.blank(None, 1))
    if problems:
        raise StepError("link", re.sub(r", so [^.]* is shown", "", problems[0]))
    return Page(screen, state)


@lru_cache(maxsize=256)
def worked(step: Step) -> Worked:
    page = page_at(step.link) if step.link else None
    try:
        facts = facts_of(page.screen.name, page.state) if page else {}
    except InputError as error:
        raise StepError("link", str(error)) from None
    text, task, explanation = (
        filled(key, getattr(step, key), facts, is_markdown=True)
        for key in ("text", "task", "explain")
    )
    question = _question(step, page, facts) if step.kind or step.question else None
    return Worked(filled("title", step.title, facts), text, page, question, task, explanation)


def worked_step(lesson: Lesson, number: int) -> Worked:
    """Counted from 1."""
    try:
        return worked(lesson.steps[number - 1])
    except StepError as error:
        raise lesson.fault(number, error) from None


def checked_lesson(lesson: Lesson) -> Lesson:
    if not lesson.steps:
        raise InputError("This lesson has no steps yet.")
    for number in range(1, len(lesson.steps) + 1):
        worked_step(lesson, number)
    return lesson


def _question(step: Step, page: Page | None, facts: Facts) -> Question:
    if not step.kind:
        raise StepError(
            "question", "A question needs its kind: side, leaf, choice, chance or text."
        )
    words = filled("question", step.question, facts, is_markdown=True)
    answer = filled("answer", step.answer, facts)
    question = Question(step.kind, words, step.link, answer=answer)
    if step.kind in {"side", "leaf"}:
        return _on_a_tree(question, page)
    if step.kind == "chance":
        return _of_a_chance(question, step.answer, facts)
    if step.kind == "text":
        return question
    options = tuple(filled("options", each, facts) for each in step.options)
    if len({*options} - {""}) != max(2, len(options)):
        raise StepError(
            "options", f"A choice needs two or more different options, not {list(options)}."
        )
    right = {each.casefold() for each in _right(step, answer, options, facts)}
    points = tuple(100.0 * (each.casefold() in right) for each in options)
    if answer and not any(points):
        raise StepError("answer", f"The answer, {quoted(answer)}, is not among the options.")
    return replace(question, options=options, points=points if answer else ())


def _right(step: Step, answer: str, options: tuple[str, ...], facts: Facts) -> list[str]:
    """In a tie every best option is right, unless one option stands for the tie, as "Either"."""
    quote = QUOTE.fullmatch(step.answer)
    best = fact("answer", quote[1].partition(":")[0], facts) if quote else None
    if not isinstance(best, Best):
        return [answer]
    is_offered = answer.casefold() in map(str.casefold, options)
    return [answer] if is_offered and answer not in best.tied else best.tied


def _on_a_tree(question: Question, page: Page | None) -> Question:
    """A choice is worth 100 points, less the percentage points of chance that it gives up."""
    is_side = question.kind == "side"
    if not page or page.screen.name != EXPLORE:
        raise StepError("kind", f"To ask for a {question.kind}, link to a tree in Explore.")
    if page.state.rule:
        raise StepError("kind", "Under this link's rule, ask a choice whose answer is {{best}}.")
    if question.answer:
        raise StepError(
            "answer", f"The best {question.kind} is worked out. Leave the answer empty."
        )
    view, p = page.state.view, page.state.p
    if not is_side and len(view.tree.leaves) > MOST_MOVES:
        raise StepError("kind", f"To ask for a leaf, link to a tree of up to {MOST_MOVES} leaves.")
    moves = moves_of(view, 1 if is_side else 2)
    chances = (branch_posterior if is_side else leaf_posterior)(view, p).tolist()
    best = (best_branches_at if is_side else best_leaves_at)(view, p)
    points = (
        100.0 if place in best else min(99.999, 100 * (1 - chances[best[0]] + chance))
        for place, chance in enumerate(chances)
    )
    return replace(
        question,
        words=question.words or f"Which {question.kind} is likeliest to hide the prize?",
        options=tuple(moves.names),
        points=tuple(points),
        answer=" or ".join(moves.names[each] for each in best),
    )


def _of_a_chance(question: Question, typed: str, facts: Facts) -> Question:
    """With no answer it takes the picture's `chance`, if there is one."""
    quote = QUOTE.fullmatch(typed)
    value: object = typed
    if quote or (not typed and "chance" in facts):
        value = fact("answer", quote[1].partition(":")[0] if quote else "chance", facts)
    if value == "":
        return question
    try:
        chance = float(exact_noise(value, "The answer"))
    except InputError as error:
        raise StepError("answer", str(error)) from None
    return replace(question, chance=chance, answer=fine_percentage(chance))
