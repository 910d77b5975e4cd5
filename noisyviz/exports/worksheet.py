"""A bank as printable sheets, one for each student, with their key as a page and as CSV."""

from importlib.resources import files
from string import Template

from noisyviz.exports.quiz import Bank, Variant, table, tag, text
from noisyviz.formats.spreadsheet import csv_bytes


def worksheets(bank: Bank, count: int) -> tuple[bytes, bytes, bytes]:
    """The sheets hold no answer. A question with too few variants starts on them again."""
    titles = [pool.title for pool in bank.pools]
    sheets = {
        number + 1: [pool.variants[number % len(pool.variants)] for pool in bank.pools]
        for number in range(count)
    }
    answers = ([number, *(each.answer for each in sheet)] for number, sheet in sheets.items())
    key = text("h1", "Answer key") + table(bank.title, ["Sheet", *titles], answers)
    rows = (
        [number, title, each.answer, each.percent, None if each.percent is None else each.tolerance]
        for number, sheet in sheets.items()
        for title, each in zip(titles, sheet, strict=True)
    )
    return (
        _page("Worksheets", "".join(_sheet(bank.title, *each) for each in sheets.items())),
        _page("Answer key", key),
        csv_bytes([["sheet", "question", "answer", "percent", "tolerance"], *rows]),
    )


def _sheet(title: str, number: int, variants: list[Variant]) -> str:
    return tag(
        "section",
        tag("header", text("h1", f"{title}: sheet {number}"), text("p", "Name")),
        tag("ol", *map(_question, variants)),
    )


def _question(variant: Variant) -> str:
    picture = variant.drawing.svg if variant.drawing else variant.givens
    boxes = "".join(text("span", option) for option in variant.options)
    blank = "Answer: " + "_" * 16 + " %" * (variant.percent is not None)
    return tag("li", variant.words, picture, tag("footer", boxes or blank))


def _page(title: str, body: str) -> bytes:
    template = Template((files(__package__) / "sheets.html").read_text("utf-8"))
    return template.substitute(title=title, body=body).encode()
