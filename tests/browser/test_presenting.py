import pytest
from playwright.sync_api import expect

from benchmarks.harness import (
    COMMAND,
    build_site,
    file_host,
    free_port,
    go_to,
    menu,
    server,
    settle,
    stage_slider,
)
from noisyviz.formats.lesson import Step, write_lesson
from tests.browser.steps import CONTENT, SERVER_STOPPED, button, expect_link, node, saved, verdict
from tests.browser.test_class import AFTER_A_RESTART, join, open_room, vote


def add_to_lesson(page, count):
    menu(page, "Share")
    button(page, "Add to lesson").click()
    expect(page.get_by_role("button", name=f"Edit its {count} step")).to_be_visible()


def write(page, label, text):
    settle(page)
    page.get_by_label(label).first.fill(text)
    page.get_by_label(label).first.blur()


def six_step_lesson(page):
    add_to_lesson(page, 1)
    for count, title in enumerate(["Bayes", "Machines", "Channel", "Flips"], start=2):
        page.keyboard.press("Escape")
        go_to(page, title)
        page.wait_for_url(f"**/{title.lower()}**")
        add_to_lesson(page, count)
    button(page, "Edit its 5 steps").click()
    button(page, "Add a step without a picture").click()
    for step, kind in ("6 · New", "Text"), ("2 · Bayes", "Chance"), ("1 · Explore", "Side"):
        page.get_by_role("button", name=step).click()
        expect(page.get_by_text(f"Step {step[0]}", exact=True)).to_be_visible()
        page.get_by_role("radio", name=kind).click()
        expect(page.get_by_label("Explanation")).to_be_visible()
    write(page, "Explanation", "It has {{best_chance}}, as $c = {{c}}$.")
    expect(page.get_by_text("It has 70.8%")).to_be_visible()
    page.reload()
    return saved(page, "The lesson's file")


@pytest.mark.hosts("streamlit")
def test_a_lesson_is_built_saved_and_presented_by_one_key_through_a_server_kill(visit, tmp_path):
    visit.expected += [SERVER_STOPPED]
    file, port = six_step_lesson(visit()), free_port()

    def press(times, then):
        for _ in range(times):
            lecturer.keyboard.press("PageDown")
        expect(button(lecturer, then)).to_be_visible(**AFTER_A_RESTART)

    with server(port=port, data=tmp_path) as address:
        lecturer = visit("/class", at=address, ready="text=Open a room")
        code = open_room(lecturer)
        ada, bo, cy = (join(visit, address, code, name) for name in ("Ada", "Bo", "Cy"))
        lecturer.get_by_role("radio", name="Lesson").click()
        lecturer.locator("[type=file]").set_input_files(file)
        expect(lecturer.locator("#presenting")).to_have_text("Explore 1 of 6")
        press(1, "Close the vote")
        vote(ada, "Left")
        node(bo, (1,)).tap()
        expect(lecturer.locator(".tally")).to_have_text("2 of 3 voted")
    with server(port=port, data=tmp_path):
        button(cy, "Left").tap()
        expect(lecturer.locator(".tally")).to_have_text("3 of 3 voted", **AFTER_A_RESTART)
        press(2, "Reveal")
        expect(lecturer.locator(".panel")).to_contain_text("Left67%Right33%")
        press(1, "Next step")
        expect(verdict(bo)).to_contain_text("You said Right. Points: 58 of 100")
        stage_slider(lecturer).fill("0.42")
        expect(verdict(lecturer)).to_have_text("Right 52.0%")
        press(2, "Close the vote")
        ada.get_by_role("slider").fill("90")
        button(ada, "Send 90%").tap()
        expect(lecturer.locator(".tally")).to_have_text("1 of 3 voted")
        press(3, "Next step")
        expect(lecturer.locator(".stage")).to_contain_text("Answer: 1.94%")
        press(5, "Close the vote")
        cy.get_by_label("Your answer").fill("<b>Why?</b>")
        button(cy, "Send").tap()
        expect(verdict(cy)).to_contain_text("Counted: <b>Why?</b>")
        press(3, "The end")
        expect(lecturer.locator(".stage")).to_contain_text("1 answer")
        expect(lecturer.locator(".stage")).not_to_contain_text("Why?")


@pytest.mark.hosts("streamlit", "site")
def test_the_lecture_is_presented_with_no_room(visit):
    page = visit("/lesson?lesson=lecture", ready=".stage")
    menu(page, "Lessons")
    button(page, "Present this lesson").click()
    expect(page.locator("header")).to_be_hidden()
    for key in "Space", "ArrowRight", "PageDown":
        page.keyboard.press(key)
    expect(verdict(page)).to_have_text("Well 98.1%")
    expect(page.locator(".stage")).to_be_in_viewport(ratio=1)
    page.keyboard.press("PageUp")
    expect_link(page, step="2", explained=None)
    button(page, "Stop").click()
    expect(page.get_by_label("Your guess")).to_be_visible()


@pytest.mark.hosts("streamlit", pytest.param("site", marks=pytest.mark.site))
def test_a_lesson_is_served_in_place_of_start_here(visit, host, tmp_path):
    step = Step("Taxis", "/bayes?preset=taxis", "$x^2$ <i>a</i> ![b](//x.test/b)", "chance")
    (file := tmp_path / "week 1.toml").write_text(write_lesson("Week 1", [step]), "utf-8")
    if host == "site":
        serving = file_host(build_site(tmp_path / "course", "--lesson", str(file)))
    else:
        serving = server([*COMMAND, "--lesson", str(file), "--port"])
    with serving as address:
        page = visit("/lesson", at=address, ready=".bayes")
        expect(page.locator(CONTENT)).to_contain_text("<i>a</i>")
        expect(page.locator(".katex").first).to_be_visible()
        page.get_by_label("Your guess").fill("80")
        button(page, "Answer").click()
        expect(page.locator(CONTENT)).to_contain_text("You said “80%”. The answer is 41.4%")
        page.goto("about:blank")


def test_back_while_typing_leaves_the_other_step_as_it_was(visit):
    page = visit("/lesson?lesson=draft&mode=edit", ready="text=Add a step")
    for number in 1, 2:
        settle(page)
        button(page, "Add a step without a picture").click()
        expect(page.get_by_text(f"Step {number}", exact=True)).to_be_visible()
    expect_link(page, step="2")
    page.get_by_label("Title", exact=True).fill("Half typed")
    page.go_back()
    expect(page.get_by_text("Step 1", exact=True)).to_be_visible()
    page.get_by_text("On any page").click()
    settle(page)
    expect(page.get_by_label("Title", exact=True)).to_have_value("New step")
