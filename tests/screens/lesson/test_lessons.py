import random
import re

import pytest

import noisyviz as nv
from noisyviz.formats.lesson import Step, lesson_text, read_lesson, write_lesson
from noisyviz.screens.lesson.shelf import bundled
from noisyviz.screens.lesson.worked import checked_lesson, worked
from tests import oracle
from tests.screens.tab import Tab

HEAD = 'format = "noisyviz-lesson"\nversion = 1\n\n[[step]]\ntitle = "Fine"\n\n[[step]]\n'
TREE = 'link = "/?view=0/10/1000&p=0.25"\n'


@pytest.mark.parametrize("name", ["start", "lecture"])
def test_our_lessons_are_sound_and_are_written_back_whole(name):
    lesson = checked_lesson(bundled(name))
    assert read_lesson(write_lesson(lesson.title, lesson.steps)) == lesson


def test_a_file_as_notepad_saves_it_is_the_same_lesson():
    saved = bundled("lecture").source.replace("\n", "\r\n").encode("utf-8-sig")
    assert read_lesson(lesson_text(saved)) == bundled("lecture")


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ('titel = "x"', "Step 2, line 8: A step has no “titel”"),
        ('\ntext = "x', "Step 2, line 9: this is not TOML"),
        ('text = "$\\mid$"', "single quotes"),
        ('text = "$\\frac12$"', "Step 2, line 8: “text” has a control character"),
        ('title = "x"\nlink = "/?view=0/12"', "Step 2, line 9: The link's tree cannot be read. "),
        ('link = "/class"', "A link starts with"),
        ('kind = "side"', "link to a tree"),
        (TREE + 'text = "{{p.__class__}}"', "line 9: There is no “p.__class__” to quote"),
        (TREE + 'text = "{{p:>9999999999}}"', "style is like"),
        (TREE + 'text = "{{flip}}"', "does not flip"),
        ('kind = "choice"\noptions = ["a", "b"]\nanswer = "c"', "line 10: The answer, “c”, is not"),
        ('kind = "chance"\nanswer = "80"', "from 0 to 1"),
        ("options = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 5000 + " = 1", "nested too deeply"),
    ],
    ids=range(14),
)
def test_a_fault_names_its_step_and_line(step, message):
    with pytest.raises(nv.InputError, match=re.escape(message)):
        checked_lesson(read_lesson(HEAD + step))


def test_damaged_lessons_are_read_or_refused():
    draw, outcomes = random.Random(1), set()
    bits = [
        *'"[]{}=\n\\.$#,0',
        "{{",
        "}}",
        "[[step]]",
        "1e999",
        "nan",
        "true",
        "1979-05-27",
        "\0",
        "北",
    ]
    steps = re.split(r"(?=\[\[step\]\])", bundled("lecture").source + bundled("start").source)[1:]
    for _ in range(1500):
        text = HEAD.partition("[[")[0] + draw.choice(steps).partition("#")[0]
        for _ in range(draw.randint(1, 3)):
            at = draw.randrange(len(text))
            text = text[:at] + draw.choice(bits) + text[at + draw.choice([0, 1, 8]) :]
        try:
            outcomes.add(len(checked_lesson(read_lesson(text)).steps))
        except nv.InputError:
            outcomes.add("refused")
    assert {1, "refused"} <= outcomes


def test_words_load_no_image_and_a_pictures_names_stay_text():
    link = "/bayes?names=![a](//x.test/a)|*b*&priors=9|1"
    done = worked(Step("![t](//x.test/t)", link, "![x](//x.test/x) {{best}}"))
    assert not re.search(r"!\[", done.title + done.text)
    assert done.text.endswith(r"!\[a\](//x.test/a)")


@pytest.mark.parametrize("kind", ["side", "leaf"])
@pytest.mark.parametrize("text", ["0/10/1000", "0/10/0011", "0/01/0100/00010000"])
def test_a_trees_question_is_scored_by_brute_force(kind, text):
    question = worked(
        Step(link=f"https://maths.example.edu/noisy/?view={text}&p=0.25", kind=kind)
    ).question
    posterior = oracle.branch_posterior if kind == "side" else oracle.leaf_posterior
    chances = posterior(oracle.from_text(text), oracle.Fraction(1, 4))
    assert question.points == pytest.approx(
        [float(100 * (1 - max(chances) + each)) for each in chances]
    )


def test_an_honest_guess_scores_best():
    question = worked(Step(link="/bayes?preset=taxis", kind="chance")).question
    assert max(range(101), key=question.points_for) == round(100 * 12 / 29)


def test_a_draft_is_built_from_pages_and_outlasts_a_reload():
    tab = Tab("bayes", "preset=taxis").open("Share").use("Add to lesson").use("Add to lesson")
    tab.go_to("explore").tell(type="slide", value=0.42).open("Share").use("Add to lesson")
    tab.use("Edit its 2 steps").use("Kind of question", "side").use("Earlier").reload()
    assert [(each.title, each.kind) for each in tab.state.lesson.steps] == [
        ("Explore", "side"),
        ("Bayes", ""),
    ]
    assert "The answer: Right" in tab.texts("strong")
    saved = tab.open("Save").use("The lesson's file")
    tab.open("Open").use("An empty lesson").reload().use("Undo")
    assert tab.state.draft.encode() == saved


def test_a_faulty_file_leaves_the_draft_alone():
    tab = Tab("lesson", "lesson=draft&mode=edit").use("Add a step")
    tab.open("Open").use("A lesson's file", b"title = ")
    assert "Line 1" in tab.texts("problem")
    assert len(tab.reload().state.lesson.steps) == 1


@pytest.mark.parametrize("typed", ["80", "80%", "4/5", "79,6"])
def test_a_student_types_a_chance(typed):
    tab = Tab("lesson", "lesson=lecture").use("Answer", typed).reload()
    assert "You said “80%”. The answer is **80.0%**" in tab.texts()


def test_with_no_room_one_key_goes_through_the_lecture_and_back():
    tab, places = Tab("lesson", "lesson=lecture&mode=present"), []
    for _ in range(30):
        places.append((tab.state.number, tab.state.is_asking))
        assert not (tab.state.is_asking and tab.sent().keys() & {"verdict", "curves"})
        tab.tell(type="turn", by=1)
    assert places[:4] == [(1, True), (1, False), (2, True), (2, False)]
    assert places.count((6, False)) == 7  # The working's six steps, and then the live picture.
    assert places[-1] == (10, False)
    for _ in range(30):
        tab.tell(type="turn", by=-1)
    assert (tab.state.number, tab.state.is_asking) == (1, True)


def test_no_picture_takes_the_focus_from_the_lessons_buttons():
    assert "subject" not in Tab("lesson", "step=7").sent()["panel"]


@pytest.mark.parametrize(
    "link",
    [
        *(f"/channel?bits=110&p={p}&prior={prior}" for p in (0.2, 0.4) for prior in (0.1, 0.7)),
        "/machines?outcomes=WLW&prior=8,1,1",
        "/bayes?preset=taxis&hide=0",
        "/?p=0.42",
        "/?rule=sticky_0.5",
        "/?rule=duel",
    ],
)
def test_the_best_and_its_chance_are_quoted_as_the_verdict_beside_them_shows(link):
    step = worked(Step("{{best}} {{best_chance:.1%}}", link))
    scene = step.page.screen.scene(step.page.state, False)
    at, verdict = scene.slider.at, scene.verdict
    assert step.title == f"{verdict.decisions[at]} {verdict.texts[at]}"
