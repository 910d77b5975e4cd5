"""A bank as a QTI 1.2 package in Canvas' dialect: one quiz, with a group for each question."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo
from zlib import crc32

from noisyviz.exports.quiz import Bank, Variant, tag, text, xml_bytes

QUIZ = "quiz.xml"
RESPONSE = "response1"
FEEDBACK = "general_fb"  # the name by which Canvas knows it
PICK_ONE = tag("selection_ordering", tag("selection", text("selection_number", 1)))


def qti_zip(bank: Bank) -> bytes:
    # Canvas overwrites whatever it has imported under the same identifier.
    ident = f"noisyviz_{crc32(repr(bank).encode()):08x}"
    groups, pictures = [], {}
    for place, (title, variants) in enumerate(bank.pools, start=1):
        items = []
        for number, variant in enumerate(variants, start=1):
            name = f"{ident}_{place}_{number}"
            picture = f"images/{name}.svg"
            if variant.drawing:
                pictures[picture] = variant.drawing.svg.encode()
            items.append(_item(name, f"{title}, variant {number}", variant, picture))
        groups.append(tag("section", PICK_ONE, *items, ident=f"{ident}_{place}", title=title))
    section = tag("section", *groups, ident="root_section")
    quiz = tag(
        "questestinterop",
        tag("assessment", section, ident=ident, title=bank.title),
        xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2",
    )
    kinds = {QUIZ: "imsqti_xmlv1p2"} | dict.fromkeys(pictures, "webcontent")
    return _zipped({"imsmanifest.xml": _manifest(ident, kinds), QUIZ: xml_bytes(quiz), **pictures})


def _manifest(ident: str, kinds: dict[str, str]) -> bytes:
    resources = (
        tag("resource", tag("file", href=path), identifier=f"{ident}_r{n}", type=kind, href=path)
        for n, (path, kind) in enumerate(kinds.items())
    )
    return xml_bytes(
        tag(
            "manifest",
            tag("metadata", text("schema", "IMS Content"), text("schemaversion", "1.1.3")),
            tag("organizations"),
            tag("resources", *resources),
            identifier=f"{ident}_manifest",
            xmlns="http://www.imsglobal.org/xsd/imscp_v1p1",
        )
    )


def _zipped(files: dict[str, bytes]) -> bytes:
    """The files carry no date, so the same bank gives the same bytes."""
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for name, contents in files.items():
            archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED)
    return package.getvalue()


def _item(ident: str, title: str, variant: Variant, picture: str) -> str:
    kind, response, rights = _response(variant)
    fields = (
        tag("qtimetadatafield", text("fieldlabel", label), text("fieldentry", entry))
        for label, entry in {"question_type": kind, "points_possible": 1}.items()
    )
    score = tag("decvar", varname="SCORE", vartype="Decimal", minvalue=0, maxvalue=100)
    feedback = tag("displayfeedback", feedbacktype="Response", linkrefid=FEEDBACK)
    full_marks = text("setvar", 100, action="Set", varname="SCORE")
    return tag(
        "item",
        tag("itemmetadata", tag("qtimetadata", *fields)),
        tag("presentation", _material(variant.html(picture)), response),
        tag(
            "resprocessing",
            tag("outcomes", score),
            _rule(tag("other"), feedback, goes_on="Yes"),
            *(_rule(right, full_marks, goes_on="No") for right in rights),
        ),
        tag("itemfeedback", tag("flow_mat", _material(variant.feedback)), ident=FEEDBACK),
        ident=ident,
        title=title,
    )


def _response(variant: Variant) -> tuple[str, str, list[str]]:
    """Canvas' name for the kind, what the student fills in, and each way to be right."""
    if variant.options:
        idents = {option: f"option{n}" for n, option in enumerate(variant.options, start=1)}
        labels = (tag("response_label", _material(escape(k)), ident=v) for k, v in idents.items())
        choice = tag("response_lid", tag("render_choice", *labels), ident=RESPONSE)
        rights = [_is("varequal", idents[each]) for each in variant.right]
        return "multiple_choice_question", choice, rights
    if variant.percent is None:
        return "short_answer_question", _blank("String"), [_is("varequal", variant.answer)]
    least, most = (round(variant.percent + sign * variant.tolerance, 4) for sign in (-1, 1))
    between = tag("and", _is("vargte", least), _is("varlte", most))
    # Canvas reads this shape as an answer with a margin.
    right = tag("or", _is("varequal", variant.percent), between)
    return "numerical_question", _blank("Decimal"), [right]


def _blank(kind: str) -> str:
    box = tag("render_fib", tag("response_label", ident="answer1"), fibtype=kind)
    return tag("response_str", box, ident=RESPONSE)


def _is(relation: str, value: object) -> str:
    return text(relation, value, respident=RESPONSE)


def _rule(condition: str, action: str, goes_on: str) -> str:
    return tag("respcondition", tag("conditionvar", condition), action, **{"continue": goes_on})


def _material(html: str) -> str:
    return tag("material", text("mattext", html, texttype="text/html"))
