"""A lesson as homework: a bank with seeded variants of each question that has an answer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from html import escape

import mistune
import numpy as np

from noisyviz.exports.moodle import moodle_xml
from noisyviz.exports.qti import qti_zip
from noisyviz.exports.quiz import Bank, Pool, Variant, text
from noisyviz.formats.fields import one_of
from noisyviz.formats.lesson import CONTROLS, Lesson, Step, StepError
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.noise import HALF, exact_noise
from noisyviz.model.trees.dealing import MAX_SEED
from noisyviz.screens.lesson import tables
from noisyviz.screens.lesson.prose import QUOTE
from noisyviz.screens.lesson.variants import deals_afresh, fields_of, right_options, variants_of
from noisyviz.screens.lesson.worked import Worked, worked_step
from noisyviz.stage.words import counted

MOST_VARIANTS = 1000
WRITERS = {"moodle": moodle_xml, "qti": qti_zip}


def quiz_file(lesson: Lesson, count: int, seed: int, kind: str) -> bytes:
    return WRITERS[one_of(kind, WRITERS)](bank_of(lesson, count, seed))


def bank_of(lesson: Lesson, count: int, seed: int) -> Bank:
    count = whole_number(count, "The count", 1, MOST_VARIANTS)
    seed = whole_number(seed, "The seed", 0, MAX_SEED)
    pools: list[Pool] = []
    notes = []
    for number, step in enumerate(lesson.steps, start=1):
        shown = worked_step(lesson, number)
        if not shown.question:
            continue
        if not shown.question.answer:
            notes.append(f"Step {number} is left out: it has no right answer.")
        elif shown.page and not tables.can_show(shown.page):
            notes.append(f"Step {number} is left out: its picture works only in the app.")
        else:
            random = np.random.default_rng([seed, number])
            try:
                variants = [_variant(step, v, random) for v in variants_of(step, count, random)]
            except StepError as error:
                raise lesson.fault(number, error) from None
            # The number keeps the order, and keeps apart steps of the same title.
            pools.append(Pool(f"{len(pools) + 1:02} {shown.title or 'Question'}", variants))
            notes += (f"Step {number} {each}" for each in _shortfalls(step, variants, count))
    if not pools:
        raise InputError(" ".join(["This lesson has no question to set as homework.", *notes]))
    return Bank(lesson.title or "Homework", pools, notes)


def with_deals(lesson: Lesson, depth: object, p: object) -> Lesson:
    """The same lesson, dealing its trees at this depth and noise. None leaves one as it is."""
    fixed: dict[str, tuple[str, ...]] = {}
    if depth is not None:
        fixed["depth"] = (str(whole_number(depth, "The depth", 2, 4)),)
    if p is not None:
        if not 0 < (noise := exact_noise(p)) < HALF:
            raise InputError("A worksheet needs a noise p strictly between 0 and 0.5.")
        fixed["noise"] = fixed["p"] = (str(noise),)
    steps = tuple(
        replace(step, vary=tuple((dict(step.vary) | fixed).items()))
        if deals_afresh(step) and "depth" in fields_of(step)
        else step
        for step in lesson.steps
    )
    if fixed and not any(map(deals_afresh, steps)):
        raise InputError("--depth and --p are for dealt trees, and this lesson deals none.")
    return replace(lesson, steps=steps)


def _shortfalls(step: Step, variants: list[Variant], count: int) -> Iterator[str]:
    if len(variants) < count:
        advice = "Give “vary” more values." if step.vary else "It has no “vary”."
        if deals_afresh(step):
            advice = "Few different trees come up at its depth and noise."
        yield f"gives only {counted(len(variants), 'variant', 'variants')}. {advice}"
    if len(variants) > 1 and len({each.answer for each in variants}) == 1:
        yield "has the same answer in every variant."


def _variant(step: Step, shown: Worked, random: np.random.Generator) -> Variant:
    page, question = shown.page, shown.question
    assert question
    options, right = question.options, right_options(question)
    if any(map(QUOTE.search, step.options)):
        # The numbers change, but the right one would always stand in the same place.
        options = tuple(options[place] for place in random.permutation(len(options)))
    answer = " or ".join(right) or question.answer
    verdict = text("p", f"Answer: {answer}." + " Each of these is right." * (len(right) > 1))
    return Variant(
        words=_html(shown.text) + _html(question.words) + (tables.noise_told(page) if page else ""),
        givens=tables.givens(page) if page else "",
        feedback=verdict + _html(shown.explanation) + (tables.working(page) if page else ""),
        drawing=tables.drawing(page) if page else None,
        answer=answer,
        options=options,
        right=right,
        percent=None if question.chance is None else round(100 * question.chance, 2),
    )


class _Renderer(mistune.HTMLRenderer):
    """Moodle and Canvas both typeset what stands between \\( and \\)."""

    def inline_math(self, formula: str) -> str:
        return rf"\({escape(formula)}\)"

    def block_math(self, formula: str) -> str:
        return self.inline_math(rf"\displaystyle {formula}")


_markdown = mistune.create_markdown(renderer=_Renderer(escape=True), plugins=["math"])


@lru_cache(maxsize=256)
def _html(markdown: str) -> str:
    """An entity can spell a control character, which XML cannot hold."""
    return CONTROLS.sub("", str(_markdown(markdown)))
