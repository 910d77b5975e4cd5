"""Versions of a step's question that differ in their numbers, and so in their answers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, zip_longest
from math import ceil, prod
from urllib.parse import parse_qsl, urlencode

import numpy as np

from noisyviz.formats.fields import Link
from noisyviz.formats.lesson import Step, StepError
from noisyviz.model.errors import quoted
from noisyviz.play.poll import Question
from noisyviz.screens.lesson.prose import QUOTE
from noisyviz.screens.lesson.tables import can_show, givens, noise_told
from noisyviz.screens.lesson.worked import Worked, page_at, worked

SEEDS = range(1_000_000)


def fields_of(step: Step) -> Link:
    return dict(parse_qsl(step.link.partition("#")[0].partition("?")[2], keep_blank_values=True))


def deals_afresh(step: Step) -> bool:
    """A dealt tree can be dealt again, unless the answer was typed for this very tree."""
    is_typed = step.answer and not QUOTE.search(step.answer)
    return {"noise", "seed"} <= fields_of(step).keys() and not is_typed


def right_options(question: Question) -> tuple[str, ...]:
    pairs = zip(question.options, question.points, strict=True)
    return tuple(option for option, points in pairs if points == 100)


def variants_of(step: Step, count: int, random: np.random.Generator) -> list[Worked]:
    """Up to `count`, in no order. Where answers can differ, none is on over two in three."""
    by_answer: defaultdict[object, list[Worked]] = defaultdict(list)
    for question, variant in _different(step, 5 * count + 100, random):
        # Chances that round to the same percentage count as one answer.
        answer = question.answer if question.chance is None else round(100 * question.chance)
        by_answer[answer].append(variant)
        if sum(min(len(each), ceil(count / 2)) for each in by_answer.values()) >= count:
            break
    groups = sorted(by_answer.values(), key=len)
    if len(groups) > 1:
        del groups[-1][2 * sum(map(len, groups[:-1])) :]
    in_turn = [each for turn in zip_longest(*groups) for each in turn if each][:count]
    return [in_turn[place] for place in random.permutation(len(in_turn))] or [worked(step)]


def _different(
    step: Step, tries: int, random: np.random.Generator
) -> Iterator[tuple[Question, Worked]]:
    """Those that a student could tell apart, and could get wrong."""
    seen = set()
    for drawn in _draws(_values(step), tries, random):
        variant = _varied(step, drawn)
        if not variant or not (question := variant.question):
            continue
        picture = noise_told(variant.page) + givens(variant.page) if variant.page else ""
        looks = variant.text, question.words, question.options, picture
        if looks not in seen and min(question.points, default=0) < 100:
            seen.add(looks)
            yield question, variant


def _values(step: Step) -> dict[str, Sequence[object]]:
    if step.vary and not step.link:
        raise StepError("vary", "“vary” changes fields of the link, and this step has no link.")
    for name, values in step.vary:
        known = [field for each in page_at(step.link).screen.fields for field in each.names]
        if name not in known:
            raise StepError("vary", f"This page has no {quoted(name)}, only {', '.join(known)}.")
        if not values:
            raise StepError("vary", f"Give {quoted(name)} at least one value.")
    seeds: dict[str, Sequence[object]] = {"seed": SEEDS} if deals_afresh(step) else {}
    return seeds | dict(step.vary)


def _draws(
    values: dict[str, Sequence[object]], tries: int, random: np.random.Generator
) -> Iterator[Link]:
    """Every combination if there are few, and otherwise a sample."""
    sizes = [len(each) for each in values.values()]
    if prod(sizes) <= tries:
        draws = random.permutation(list(product(*map(range, sizes))))
    else:
        draws = random.integers(sizes, size=(tries, len(sizes)))
    for places in draws.tolist():
        yield {name: str(values[name][at]) for name, at in zip(values, places, strict=True)}


def _varied(step: Step, drawn: Link) -> Worked | None:
    """None if two options come out alike, or the tree too large to show."""
    link = f"{step.link.partition('#')[0].partition('?')[0]}?{urlencode(fields_of(step) | drawn)}"
    try:
        variant = worked(replace(step, link=link, vary=()) if drawn else step)
    except StepError as error:
        if error.key == "options":
            return None
        values = ", ".join(f"{name} = {quoted(value)}" for name, value in drawn.items())
        raise StepError("vary", f"With {values}: {error}") from None
    return variant if not variant.page or can_show(variant.page) else None
