import pytest
from axe_playwright_python.sync_playwright import Axe

from benchmarks.harness import SIZES, settle
from benchmarks.walk import walk
from tests.browser.steps import scrolls_sideways

OUR_MARKUP = "body > main, .stBidiComponent, .stHtml"
LINKS = [
    "/?depth=4&noise=0.3&seed=7&truth=1&working=1",
    "/lesson?step=5&guess=1",
    "/play?game=leaf",
    "/flips",
    "/algorithms?show=lemmas&step=9",
    "/machines?outcomes=WWL",
    "/channel",
    "/join",
]
# The stage's texts that overlap each other or leave the screen.
COLLISIONS = """stage => {
    const words = "text, .readout > *, .verdict [role=status] > *, .legend span, .tools button";
    const texts = [...stage.querySelectorAll(words)]
        .filter((each) => each.textContent && each.checkVisibility())
        .map((each) => [each.textContent, each.getBoundingClientRect()]);
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(a.height, b.height);
    return texts.filter(([, box], index) => box.left < 0 || box.right > innerWidth ||
        texts.some(([, other], at) => at !== index && overlap(box, other))).map(([text]) => text);
}"""


@pytest.mark.parametrize("link", LINKS)
def test_a_page_fits_every_screen_and_is_accessible_in_both_themes(visit, link):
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


def test_a_random_walk_meets_no_fault(browser):
    faults, visited = walk(browser, steps=100, seed=1)
    assert faults == []
    assert len(visited) >= 3
