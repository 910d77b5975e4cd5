"""An author's words. They may quote facts, as {{chance}} or {{p:.0%}}, and can do nothing else."""

import re
from collections.abc import Callable

from noisyviz.formats.lesson import StepError
from noisyviz.model.errors import InputError, quoted
from noisyviz.screens.blocks import as_text
from noisyviz.screens.lesson.facts import Facts
from noisyviz.stage.percentages import fine_percentage, percentage
from noisyviz.stage.words import number

QUOTE = re.compile(r"\{\{\s*([A-Za-z][^{}]*?)\s*\}\}")
SIGNS = {"mid": "|", "times": "×", "cdot": "·", "propto": "∝", "approx": "≈", ",": " "}
NOT_CHANCES = {"p", "right", "r", "c", "flip"}


def filled(key: str, text: str, facts: Facts, is_markdown: bool = False) -> str:
    """`key` names this part of the step. An image becomes a link, so that nothing is fetched."""
    guard: Callable[[str], str] = as_text if is_markdown else str
    whole = QUOTE.sub(lambda found: guard(_spelled(key, found[1], facts)), text)
    return whole.replace("![", "!\u2060[")


def fact(key: str, name: str, facts: Facts) -> float | int | str:
    if name not in facts:
        known = (
            f"This picture has {', '.join(facts)}." if facts else "This step has no such numbers."
        )
        raise StepError(key, f"There is no {quoted(name)} to quote. {known}")
    try:
        return facts[name]()
    except InputError as error:
        raise StepError(key, f"{quoted(name)} cannot be worked out. {error}") from None


def _spelled(key: str, quote: str, facts: Facts) -> str:
    name, _, style = quote.partition(":")
    value = fact(key, name, facts)
    if not style:
        if isinstance(value, float):
            return number(value) if name in NOT_CHANCES else fine_percentage(value)
        return str(value)
    if isinstance(value, str) or not re.fullmatch(r"\.[0-6][%f]", style):
        raise StepError(key, f"A number's style is like .0% or .2f, which {quoted(quote)} is not.")
    if style.endswith("%") and value <= 1:
        return percentage(value, int(style[1]))
    return format(value, style)


def plain(markdown: str) -> str:
    """For where there is no Markdown, as on a phone. A formula gets only its commonest signs."""
    markdown = re.sub(r"\\([a-z]+|,)", lambda found: SIGNS.get(found[1], found[0]), markdown)
    return re.sub(r"\\([^\w\s])|\*\*|[$`]", lambda found: found[1] or "", markdown)
