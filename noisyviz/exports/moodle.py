"""A bank as Moodle XML, with a category for each question."""

from base64 import b64encode
from html import escape

from noisyviz.exports.quiz import Bank, Variant, tag, text, xml_bytes

PICTURE = "tree.svg"


def moodle_xml(bank: Bank) -> bytes:
    parts = []
    for title, variants in bank.pools:
        # A slash parts the levels, and Moodle reads a double one as a slash in a name.
        names = (f" {name.replace('/', '//')} " for name in (bank.title, title))
        path = "/".join(["top", *names])
        parts.append(tag("question", tag("category", text("text", path)), type="category"))
        parts += (_question(f"{title}, variant {n}", each) for n, each in enumerate(variants, 1))
    return xml_bytes(tag("quiz", "\n".join(parts)))


def _question(name: str, variant: Variant) -> str:
    file = ""
    if variant.drawing:
        contents = b64encode(variant.drawing.svg.encode()).decode()
        file = tag("file", contents, name=PICTURE, path="/", encoding="base64")
    words = text("text", variant.html(f"@@PLUGINFILE@@/{PICTURE}"))
    kind, answers = _answers(variant)
    return tag(
        "question",
        tag("name", text("text", name)),
        tag("questiontext", words, file, format="html"),
        tag("generalfeedback", text("text", variant.feedback), format="html"),
        text("defaultgrade", 1),
        *answers,
        type=kind,
    )


def _answers(variant: Variant) -> tuple[str, list[str]]:
    if variant.options:
        settings = {"single": "true", "shuffleanswers": "false", "answernumbering": "none"}
        return "multichoice", [text(name, value) for name, value in settings.items()] + [
            tag(
                "answer",
                text("text", escape(option)),
                fraction=100 * (option in variant.right),
                format="html",
            )
            for option in variant.options
        ]
    if variant.percent is not None:
        answer = text("text", variant.percent) + text("tolerance", variant.tolerance)
        return "numerical", [tag("answer", answer, fraction=100)]
    answer = text("text", variant.answer.replace("*", r"\*"))  # A bare * would match anything.
    return "shortanswer", [text("usecase", 0), tag("answer", answer, fraction=100)]
