"""A lesson as versioned TOML. A step is a page's link, some words, and perhaps a question."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from os import PathLike
from typing import Any

from noisyviz.formats.disk import as_path, read_bytes
from noisyviz.formats.limits import PAGE
from noisyviz.model.errors import InputError, quoted

FORMAT = "noisyviz-lesson"
VERSION = 1
KINDS = "side", "leaf", "choice", "chance", "text"
MOST_LETTERS = 500_000
MOST_STEPS = 100
MOST_OPTIONS = 8
MOST_MARKS = 200  # brackets open at once, or dots in a line: the parser is slow or fails beyond it
# Each of a step's texts, and the most characters that it may have.
TEXTS = {
    "title": 100,
    "chapter": 40,
    "link": 9000,
    "text": 2000,
    "kind": 10,
    "question": 500,
    "answer": 100,
    "task": 500,
    "explain": 2000,
}
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
HEADER = re.compile(r"\s*\[\[\s*step\s*\]\]")


@dataclass(frozen=True)
class Step:
    """`vary` gives fields of the link, each with the values that a quiz may draw for it."""

    title: str = ""
    link: str = ""
    text: str = ""
    kind: str = ""
    question: str = ""
    options: tuple[str, ...] = ()
    answer: str = ""
    task: str = ""
    explain: str = ""
    vary: tuple[tuple[str, tuple[str, ...]], ...] = ()
    chapter: str = ""  # the name of one that begins at this step


class StepError(InputError):
    """`key` is the part of the step that is at fault."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    steps: tuple[Step, ...] = ()
    source: str = field(default="", compare=False)

    def fault(self, number: int, error: StepError) -> InputError:
        """The same error, with its step, counted from 1, and its line."""
        lines = self.source.split("\n")
        starts = [at for at, line in enumerate(lines) if HEADER.match(line)] + [len(lines)]
        if number >= len(starts):
            return InputError(f"Step {number}: {error}")
        own = range(starts[number - 1], starts[number])
        is_key = re.compile(rf"\s*{re.escape(error.key)}\s*[=.]").match
        line = next((at for at in own if is_key(lines[at])), own.start)
        return InputError(f"Step {number}, line {line + 1}: {error}")


def load_lesson(path: str | PathLike[str]) -> Lesson:
    return read_lesson(lesson_text(read_bytes(as_path(path), PAGE)))


def lesson_text(contents: bytes) -> str:
    try:
        return contents.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("A lesson is a TOML file, which must be saved as UTF-8.") from None


@lru_cache(maxsize=16)
def read_lesson(text: str) -> Lesson:
    text = text.replace("\r\n", "\n")
    found = _parsed(text)
    if found.get("format") != FORMAT:
        raise InputError(f'This is not a lesson: it must start with format = "{FORMAT}".')
    if found.get("version") != VERSION:
        raise InputError(
            f"This lesson has version {quoted(found.get('version', 'none'))}, and this noisyviz "
            f"reads version = {VERSION}."
        )
    title, tables = found.get("title", ""), found.get("step", [])
    for key in found.keys() - {"format", "version", "title", "step"}:
        raise InputError(
            f"A lesson has a title and steps, each under [[step]], but no {quoted(key)}."
        )
    if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        raise InputError("Begin each step with a line [[step]].")
    if len(tables) > MOST_STEPS:
        raise InputError(f"A lesson has at most {MOST_STEPS} steps.")
    steps = []
    for number, table in enumerate(tables, start=1):
        try:
            steps.append(checked_step(table))
        except StepError as error:
            raise Lesson(source=text).fault(number, error) from None
    return Lesson(_text("title", title, TEXTS["title"]), tuple(steps), text)


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > MOST_LETTERS:
        raise InputError(f"A lesson has at most {MOST_LETTERS:,} characters.")
    depths = accumulate(
        (1 if mark in "[{" else -1 for mark in re.findall(r"[\[\]{}]", text)),
        lambda a, b: max(0, a + b),
    )
    keys = (line.partition("=")[0] for line in text.split("\n"))
    if max(depths, default=0) > MOST_MARKS or any(key.count(".") > MOST_MARKS for key in keys):
        raise InputError("This is nested too deeply. A lesson is a flat list of steps.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else text.count("\n") + 1
        step = sum(bool(HEADER.match(each)) for each in text.split("\n")[:line])
        advice = " Put a text with formulas between single quotes." * ("\\" in cause)
        where = f"Step {step}, line {line}" if step else f"Line {line}"
        raise InputError(f"{where}: this is not TOML. {cause[:100]}.{advice}") from None


def checked_step(table: Mapping[str, Any]) -> Step:
    for key in table.keys() - {*TEXTS, "options", "vary"}:
        raise StepError(
            key, f"A step has no {quoted(key)}, only {', '.join(TEXTS)}, options and vary."
        )
    texts = {key: _text(key, table.get(key, ""), most) for key, most in TEXTS.items()}
    texts["kind"] = texts["kind"].lower()
    if texts["kind"] not in ("", *KINDS):
        raise StepError(
            "kind", f"“kind” is one of {', '.join(KINDS)}, not {quoted(texts['kind'])}."
        )
    if not isinstance(vary := table.get("vary", {}), dict):
        raise StepError("vary", "Write “vary” like this: vary = { p = [0.1, 0.2] }")
    return Step(
        **texts,
        options=_texts("options", table.get("options", []), MOST_OPTIONS, TEXTS["answer"]),
        vary=tuple((name, _texts("vary", each, 1000, 500)) for name, each in vary.items()),
    )


def _text(key: str, value: object, most: int) -> str:
    """A number may be written without quotes."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise StepError(key, f"“{key}” must be a text in quotes.")
    if len(text := str(value).replace("\r\n", "\n").strip()) > most:
        raise StepError(key, f"“{key}” has at most {most:,} characters.")
    if CONTROLS.search(text):
        raise StepError(
            key, f"“{key}” has a control character. Put formulas between single quotes."
        )
    return text


def _texts(key: str, values: object, most: int, longest: int) -> tuple[str, ...]:
    if not isinstance(values, list | tuple) or len(values) > most:
        raise StepError(key, f"“{key}” takes a list of up to {most:,} values.")
    return tuple(_text(key, each, longest) for each in values)


def table_of(step: Step) -> dict[str, Any]:
    return {
        key: dict(value) if key == "vary" else value for key, value in vars(step).items() if value
    }


def write_lesson(title: str, steps: Sequence[Step]) -> str:
    """Checked by reading it back."""
    from tomli_w import dumps

    parts = [dumps({"format": FORMAT, "version": VERSION, "title": title})]
    for table in map(table_of, steps):
        varied = dumps(table.pop("vary", {}))
        parts.append(
            "[[step]]\n"
            + dumps(table, multiline_strings=True)
            + "[step.vary]\n" * bool(varied)
            + varied
        )
    return read_lesson("\n".join(parts)).source
