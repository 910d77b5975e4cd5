"""What a user does and sees on the stage."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from benchmarks.harness import menu, settle

SERVER_STOPPED = (
    r"ERR_CONNECTION_(REFUSED|RESET)|WebSocket|Client Error|disconnected from server|not responding"
)


CONTENT = "[data-testid=stMain], body > main"
STAGE = ".stBidiComponent, .stage-place"
CHART = ".js-plotly-plot"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def node(page, path):
    return page.locator(f"[data-path='{'.'.join(map(str, path))}']")


def verdict(page):
    return page.locator(".stage").get_by_role("status")


def link(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def expect_link(page, **fields):
    """A value of None means that the field is absent."""
    page.wait_for_function(
        """fields => Object.entries(fields).every(
            ([name, value]) => new URLSearchParams(location.search).get(name) === value)""",
        arg=fields,
        timeout=20_000,
    )


def expect_caption(page, text):
    expect(page.locator(".stage .caption")).to_contain_text(text)


def picture(page):
    return page.locator(".stage :is(svg, .verdict, .slider)").all_text_contents()


def scrolls_sideways(page):
    return any(
        page.locator("html, [data-testid=stMain]").evaluate_all(
            "all => all.map((each) => each.scrollWidth > each.clientWidth)"
        )
    )


def saved(page, name):
    if not button(page, name).is_visible():
        menu(page, "Save")
    button(page, name).wait_for()
    settle(page)
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def choose(box, option):
    """From a list that drops down: the browser's own on the site, and Streamlit's elsewhere."""
    if box.evaluate("(box) => box.tagName") == "SELECT":
        box.select_option(label=option)
    else:
        box.click()
        box.page.get_by_role("option", name=option).click()
