import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.harness import SITE_PAGES, SIZES, go_to, menu_link, settle
from benchmarks.walk import walk, walk_served
from tests.browser.steps import (
    button,
    expect_link,
    node,
    scrolls_sideways,
    verdict,
)

OUR_MARKUP = "body > main, .stBidiComponent, .stHtml"
LINKS = [
    "/?depth=4&noise=0.3&seed=7&truth=1&working=1",
    "/lesson?step=9&guess=1",
    "/lesson?step=12&guess=1",
    "/play?game=leaf",
    "/flips",
    "/algorithms?show=lemmas&step=9",
    "/machines?outcomes=WWL",
    "/channel",
    "/bayes",
    "/bayes?hide=0&show=odds&preset=treat",
    "/bayes?hide=0&show=edit",
    "/?step=4",
    "/?depth=4&noise=0.2&seed=3&dealt=duel&rule=duel&truth=1",
    "/join",
]
# The stage's texts that overlap each other or leave the screen.
COLLISIONS = """stage => {
    const words = "text, .readout > *, .verdict [role=status] > *, .legend span, .tools button";
    const texts = [...stage.querySelectorAll(words)]
        .filter((each) => each.textContent && each.checkVisibility() && !each.closest(".sheet"))
        .map((each) => [each.textContent, each.getBoundingClientRect()]);
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(a.height, b.height);
    return texts.filter(([, box], index) => box.left < 0 || box.right > innerWidth ||
        texts.some(([, other], at) => at !== index && overlap(box, other))).map(([text]) => text);
}"""


@pytest.mark.parametrize("link", LINKS)
def test_a_page_fits_every_screen_and_is_accessible_in_both_themes(visit, host, link):
    if (host, link) == ("site", "/join"):
        link = "/class"
    page = visit(link, ready=f":is({OUR_MARKUP}):visible")
    for size, scheme in ("hall", ""), ("laptop", "light"), ("phone", "dark"):
        page.set_viewport_size(SIZES[size])
        page.emulate_media(color_scheme=scheme or "light")
        page.wait_for_timeout(200)
        if link != "/join":
            settle(page)
        assert not scrolls_sideways(page)
        assert [
            text for stage in page.locator(".stage").all() for text in stage.evaluate(COLLISIONS)
        ] == []
        if scheme:
            found = (
                Axe()
                .run(page, context=OUR_MARKUP, options={"resultTypes": ["violations"]})
                .response["violations"]
            )
            assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


@pytest.mark.parametrize("host", ["streamlit", pytest.param("site", marks=pytest.mark.site)])
def test_a_random_walk_meets_no_fault(browser, host, address):
    if host == "site":
        faults, visited = walk(browser, address, SITE_PAGES, steps=100, seed=1)
    else:
        faults, visited = walk_served(browser, steps=100, seed=1)
    assert faults == []
    assert len(visited) >= 3


def test_back_leads_to_each_earlier_page_as_it_was(visit):
    page = visit("/?view=0/01/0100/00010000&p=0.42")
    go_to(page, "Play")
    expect_link(page, moves="-")
    match = page.url
    go_to(page, "Explore")
    expect_link(page, p="0.42")
    go_to(page, "Algorithms")
    expect_link(page, show="maxtree", p="0.42")
    page.go_back()
    expect(verdict(page)).to_have_text("Right 50.3%")
    page.go_back()
    expect(verdict(page)).to_contain_text("Which side")
    assert page.url == match
    page.go_back()
    expect(verdict(page)).to_have_text("Right 50.3%")


def test_the_keyboard_enters_a_menu_and_is_never_left_nowhere(visit, host):
    page = visit()
    gallery, focused = page.get_by_role("button", name="Gallery"), page.locator(":focus").last
    page.keyboard.press("Tab")
    gallery.press("Enter")
    expect(button(page, "Figure 4")).to_be_focused()
    settle(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_link(page, view="0/01/0100/00010000")
    expect(gallery).to_be_focused()

    menu_link(page, "Start here").press("Enter")
    button(page, "Next step").press("Enter")
    button(page, "80%").press("Enter")
    for label in "Explain", "Next step":
        expect(focused).to_have_text(label)
        page.keyboard.press("Enter")

    if host == "streamlit":
        menu_link(page, "Class").press("Enter")
        button(page, "Open a room").press("Enter")
        for label in "Start round", "Close the vote", "Show the split", "Reveal", "Start round":
            expect(focused).to_have_text(label)
            page.keyboard.press("Enter")

    menu_link(page, "Play").press("Enter")
    button(page, "Right").press("Space")
    expect(button(page, "Next round")).to_be_focused()


@pytest.mark.hosts("streamlit")
def test_the_focus_reaches_a_main_button_that_comes_late(visit):
    page = visit("/class", ready="button[kind=primary]")
    page.keyboard.press("Tab")
    button(page, "Open a room").press("Enter")
    main = button(page, "Start round")
    expect(main).to_be_focused()
    main.evaluate("button => button.disabled = true")
    expect(page.locator("button:focus")).to_contain_text("Set up")
    main.evaluate("button => button.disabled = false")
    expect(main).to_be_focused()


def test_the_noise_is_the_same_in_each_part_of_channel(visit):
    page = visit("/channel?show=message", ready="img[alt*=face]")
    page.get_by_text("How many copies?").click()
    expect(page.get_by_label("Noise, p")).to_have_value("0.2")


@pytest.mark.parametrize(("motion", "slides"), [("reduce", False), ("no-preference", True)])
def test_a_step_in_fog_slides_only_if_motion_is_welcome(visit, motion, slides):
    page = visit("/play?game=fog")
    page.emulate_media(reduced_motion=motion)
    page.evaluate("() => { SVGElement.prototype.animate = () => window.slid = true }")
    button(page, "Left").click()
    expect(verdict(page)).to_contain_text("Fork 2")
    assert page.evaluate("Boolean(window.slid)") == slides


@pytest.mark.hosts("streamlit")
@pytest.mark.parametrize(("motion", "slides"), [("reduce", False), ("no-preference", True)])
def test_an_expander_slides_only_if_motion_is_welcome(visit, motion, slides):
    page = visit()
    page.emulate_media(reduced_motion=motion)
    # The same animation as Streamlit's, held at its start.
    squeezed = """details => {
        details.animate({ height: ["5px", "90px"] }, 500).pause();
        return details.offsetHeight < 20;
    }"""
    assert page.locator("details").first.evaluate(squeezed) == slides


def test_a_double_click_in_the_menu_loses_nothing(visit):
    page = visit("/?depth=4&noise=0.3&seed=7")
    for title in "Play", "Explore":
        menu_link(page, title).click(click_count=2, delay=15)
        page.wait_for_timeout(500)
        settle(page)
        expect(page.get_by_role("radio", checked=True)).to_have_count(int(title == "Play"))
    node(page, (0,)).click()
    expect_link(page, seed="7", ones="L")


@pytest.mark.hosts("streamlit")
def test_a_widget_that_loads_slowly_still_shows_its_value(visit):
    page, held = visit("/join", ready="form"), []

    def hold_the_row_of_choices(route):
        response = route.fetch()
        if b"stButtonGroup" in response.body() and len(response.body()) < 50_000:
            return held.append(route)
        return route.fulfill(response=response)

    page.route("**/*.js", hold_the_row_of_choices)
    page.goto(page.url.replace("join", "play?game=leaf"))
    node(page, (0, 0, 0, 0)).click()
    expect_link(page, moves="LLLL")
    held[0].continue_()
    expect(page.get_by_role("radio", name="Pick a leaf")).to_be_checked()
