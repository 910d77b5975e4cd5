"""Each answer is worked out again from the files, using only what a student is shown."""

import re
from base64 import b64decode
from collections import Counter
from fractions import Fraction
from html import unescape
from io import BytesIO
from math import prod
from urllib.parse import urlencode
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from noisyviz.formats.lesson import Lesson, Step, read_lesson, write_lesson
from noisyviz.formats.link import recipe_link
from noisyviz.formats.recipe import Recipe
from noisyviz.model.errors import InputError
from noisyviz.screens.lesson.homework import bank_of, quiz_file, with_deals
from noisyviz.screens.lesson.shelf import bundled
from noisyviz.screens.lesson.worked import checked_lesson
from tests import oracle

COUNT = 24


def lesson_of(**step):
    return read_lesson(write_lesson("Week 1/2", [Step(**step)]))


def from_moodle(lesson, count=COUNT):
    """By category, each variant's HTML and what earns full marks."""
    pools = {}
    for question in ElementTree.fromstring(quiz_file(lesson, count, 1, "moodle")):
        if question.get("type") == "category":
            pool = pools[question.findtext("category/text")] = []
            continue
        html = question.findtext("questiontext/text")
        for name in re.findall('src="@@PLUGINFILE@@/(.*?)"', html):
            ElementTree.fromstring(b64decode(question.findtext(f".//file[@name='{name}']")))
        assert {each.get("fraction") for each in question.iter("answer")} <= {"0", "100"}
        right = [each.findtext("text") for each in question.findall("answer[@fraction='100']")]
        if question.get("type") == "numerical":
            value, tolerance = float(right[0]), float(question.findtext("answer/tolerance"))
            pool.append((html, (value - tolerance, value + tolerance)))
        else:
            pool.append((html, frozenset(map(unescape, right))))
    return pools


def from_qti(lesson, count=COUNT):
    package, pools = ZipFile(BytesIO(quiz_file(lesson, count, 1, "qti"))), {}
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    listed = {each.get("href") for each in manifest.findall(".//{*}file")}
    assert listed == {*package.namelist()} - {"imsmanifest.xml"}
    quiz = ElementTree.fromstring(re.sub(b' xmlns=".*?"', b"", package.read("quiz.xml")))
    for group in quiz.findall("assessment/section/section"):
        assert group.findtext(".//selection_number") == "1"
        pool = pools[group.get("title")] = []
        for item in group.iter("item"):
            html = item.findtext("presentation/material/mattext")
            assert {*re.findall('src="(.*?)"', html)} <= listed
            labels = {x.get("ident"): x.findtext(".//mattext") for x in item.iter("response_label")}
            if least := item.findtext(".//vargte"):
                pool.append((html, (float(least), float(item.findtext(".//varlte")))))
            else:
                right = (labels.get(each.text, each.text) for each in item.iter("varequal"))
                pool.append((html, frozenset(map(unescape, right))))
    return pools


def rows_of(html):
    rows = re.findall("<tr>(.*?)</tr>", html)
    return [[unescape(x) for x in re.findall("<t[hd].*?>(.*?)</t", row)] for row in rows]


def read(chance):
    chance = chance.replace(",", "").replace(" in ", "/")
    return Fraction(chance.removesuffix("%")) / (100 if "%" in chance else 1)


def named(names, weights):
    return {names[place] for place in oracle.best(weights)}


def solved_tree(html):
    labels = {(): int(re.search(r"root shows (\d)", html)[1])}
    names, ways, shown, _ = zip(*rows_of(html)[1:], strict=True)
    for way, digits in zip(ways, shown, strict=True):
        path = tuple(int(turn == "Right") for turn in way.split(", "))
        labels |= {path[: n + 1]: int(digit) for n, digit in enumerate(digits.split(", "))}
    p = Fraction(re.search(r"chance p = (0\.\d+)", html)[1])
    side = named(["Left", "Right"], oracle.branch_posterior(labels, p))
    if "Pick a leaf" in html:
        return named(names, oracle.leaf_posterior(labels, p))
    if "very rare" not in html:
        return side
    (first,) = named(["Left", "Right"], oracle.branch_posterior(labels, Fraction(1, 10**6)))
    assert f"would be {first}." in html
    return {"No" if first in side else "Yes"}


def solved_table(html):
    head, *rows = rows_of(html)
    names, priors, chances = [r[0] for r in rows], *([read(r[n]) for r in rows] for n in (1, 2))
    seen = re.findall(r"(?:Seen: |\), )(.*?) \((\d+) time(?=s?\))", html)
    outcomes = [f"“{name}”" in head[2] for name, times in seen for _ in range(int(times))]
    joints = [
        prior * prod(chance if outcome else 1 - chance for outcome in outcomes)
        for prior, chance in zip(priors, chances, strict=True)
    ]
    after = [joint / sum(joints) for joint in joints]
    if "What happens" in html:
        return {"Stays" if after[0] == priors[0] else "Rises" if after[0] > priors[0] else "Falls"}
    if "Which action" in html:
        return named(
            [r[4] for r in rows], [x * int(r[3]) for x, r in zip(after, rows, strict=True)]
        )
    if "Which bit" in html:
        return {"Either"} if after[0] == after[1] else named("01", after)
    if "Which machine" in html:
        return named(names, after)
    if "next pull" in html:
        return sum(x * chance for x, chance in zip(after, chances, strict=True))
    return after["door 2?" in html or "1 was sent?" in html]


@pytest.mark.parametrize("reader", [from_moodle, from_qti])
def test_every_variant_agrees_with_brute_force_and_no_answer_dominates(reader):
    pools = reader(checked_lesson(bundled("bank")))
    assert len(pools) == 12
    for pool in pools.values():
        assert len({html for html, _ in pool}) == COUNT
        assert max(Counter(right for _, right in pool).values()) <= COUNT * 2 / 3
        for html, right in pool:
            assert "Posterior" not in html
            truth = solved_tree(html) if "<img" in html else solved_table(html)
            if isinstance(right, tuple):
                assert right[0] <= round(100 * truth, 1) <= right[1] <= right[0] + 1.001
                assert sum(right) / 2 == pytest.approx(100 * truth, abs=0.0051)
            else:
                assert right == truth


@pytest.mark.parametrize("reader", [from_moodle, from_qti])
def test_every_best_option_is_right_in_a_tie(reader):
    def right(**step):
        (((_, found),),) = reader(lesson_of(**step)).values()
        return found

    assert right(link="/?view=1/10/0001&p=0.2", kind="leaf") == {"Leaf 1", "Leaf 2", "Leaf 4"}
    assert right(link="/?view=0/10/0011", kind="side") == {"Left", "Right"}
    tie = {"link": "/machines?rates=0.2,0.5,0.5&outcomes=W", "kind": "choice", "answer": "{{best}}"}
    assert right(**tie, options=("A", "B", "C")) == {"B", "C"}
    assert right(**tie, options=("A", "B", "C", "B or C")) == {"B or C"}


@pytest.mark.parametrize("reader", [from_moodle, from_qti])
def test_an_authors_words_stay_words(reader):
    words = "A <script>x</script> ]]> ![a](http://localhost/a.png) $a<b$ $$<i>$$ [a](/a '&#12;')"
    lesson = lesson_of(
        title="<b>&",
        link="/bayes?names=<u>|b&evidence=<s>&chances=0.1|0.2&seen=1",
        kind="choice",
        question=words,
        options=("<em>", "b"),
        answer="<em>",
    )
    (((html, right),),) = reader(lesson).values()
    assert right == {"<em>"}
    assert not re.search("<(script|img|i|u|s)[ >]", html)
    assert r"\(a&lt;b\)" in html


def test_a_short_answer_and_a_title_keep_clear_of_moodles_own_marks():
    lesson = lesson_of(kind="text", question="Which rule?", answer="A*")
    ((path, ((_, right),)),) = from_moodle(lesson).items()
    assert (path, right) == ("top/ Week 1//2 / 01 Question ", {r"A\*"})
    assert from_qti(lesson)["01 Question"][0][1] == {"A*"}


@pytest.mark.parametrize(
    ("link", "given", "feedback"),
    [
        ("/bayes", "1 in 1,000", "1.94%"),
        ("/bayes?preset=coin", "Beta(2, 2)", "Beta(9, 5)"),
        ("/bayes?preset=spam", "No “winner” (1 time)", "Posterior"),
        ("/bayes?names=a|b", "Seen: nothing", "50.0%"),
        ("/channel?bits=110&p=0", "A copy reads 1 (2 times)", "100%"),
        ("/?view=1/10/0001&p=0", "<td>Right, Right</td><td>0, 1</td>", "limits"),
    ],
)
def test_any_picture_has_its_givens_and_its_working(link, given, feedback):
    (variant,) = bank_of(lesson_of(link=link, kind="chance"), 1, 1).pools[0].variants
    assert given in variant.givens
    assert feedback in variant.feedback


def test_the_text_of_a_tree_has_its_names_rates_and_priors():
    labels = {(): 1, (0,): 1, (1,): None, (1, 0): 0, (1, 1): 1}
    graded = oracle.Graded(labels, {(0,): Fraction(1, 10)}, {(1, 0): 2}, {(1,): "East"})
    link = f"/?{urlencode(recipe_link(Recipe(graded.view())))}&p=0.25"
    (variant,) = bank_of(lesson_of(link=link, kind="leaf"), 1, 1).pools[0].variants
    assert rows_of(variant.givens)[1:3] == [
        ["Leaf 1", "Left", "1 (error rate 10%)", "1"],
        ["Leaf 2", "East, Left", "no label, 0", "2"],
    ]
    posteriors = [read(row[3]) for row in rows_of(variant.feedback)[1:]]
    assert posteriors == pytest.approx(graded.leaf_posterior(Fraction(1, 4)), abs=0.001)


def test_the_seed_decides_the_bytes():
    first, again, other = (quiz_file(bundled("bank"), 2, seed, "qti") for seed in (1, 1, 2))
    assert first == again != other


def test_what_falls_short_is_said():
    bank = bank_of(bundled("lecture"), 5, 1)
    assert "Step 1 gives only 1 variant. It has no “vary”." in bank.notes
    assert "Step 10 is left out: it has no right answer." in bank.notes
    assert [len(pool.variants) for pool in bank.pools if "prize" in pool.title] == [5]
    bit = {"link": "/channel?bits=1", "kind": "choice", "options": ("0", "1"), "answer": "{{best}}"}
    priors = tuple(f"0.{n}" for n in range(3, 10))
    same = bank_of(lesson_of(**bit, vary=(("prior", priors),)), 7, 1)
    assert same.notes == ["Step 1 has the same answer in every variant."]
    rare = bank_of(lesson_of(**bit, vary=(("prior", ("0.1", *priors)),)), 8, 1)
    assert sorted(each.answer for each in rare.pools[0].variants) == ["0", "1", "1"]


def test_a_worked_out_option_changes_its_place():
    options, vary = ("1%", "{{chance}}"), (("p", tuple(f"0.{n}" for n in range(10, 30))),)
    lesson = lesson_of(
        link="/channel", kind="choice", options=options, answer="{{chance}}", vary=vary
    )
    variants = bank_of(lesson, 20, 1).pools[0].variants
    assert {each.options.index(each.answer) for each in variants} == {0, 1}


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"vary": (("q", ("1",)),)}, r"Step 1, line \d+: This page has no “q”"),
        ({"vary": (("p", ()),)}, "at least one value"),
        ({"vary": (("p", ("2",)),)}, "With p = “2”"),
        ({"link": "", "answer": "0.5", "vary": (("p", ("0.1",)),)}, "has no link"),
        ({"link": "/strategies", "answer": "0.5"}, "works only in the app"),
        ({"link": "/?depth=8&noise=0.2&seed=1"}, "works only in the app"),
        ({"kind": ""}, "no question"),
    ],
)
def test_a_faulty_step_is_refused(step, cause):
    with pytest.raises(InputError, match=cause):
        bank_of(lesson_of(**{"link": "/channel", "kind": "chance"} | step), 3, 1)


def test_bad_arguments_are_refused():
    with pytest.raises(InputError, match="moodle, qti"):
        quiz_file(Lesson(), 1, 1, "pdf")
    with pytest.raises(InputError, match="deals none"):
        with_deals(lesson_of(link="/channel", kind="chance"), 3, None)
