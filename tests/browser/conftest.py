import pytest
from playwright.sync_api import expect

from benchmarks import harness

expect.set_options(timeout=10_000)
SIZES = {"laptop": {"width": 1280, "height": 720}, "phone": {"width": 390, "height": 844}}


@pytest.fixture(scope="session")
def address():
    with harness.server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as running:
        yield running


@pytest.fixture
def visit(browser, address):
    """Opens a page. Any script error, traceback or request to another host fails the test."""
    pages, faults = [], []

    def watch_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    def visit(link="/", size="laptop", scheme="light", at=address, ready=".stage .node"):
        context = browser.new_context(
            viewport=SIZES[size], has_touch=size == "phone", color_scheme=scheme
        )
        page = context.new_page()
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Component Error" in line.text and faults.append(line.text))
        page.on("request", watch_request)
        page.goto(at + link)
        page.locator(ready).first.wait_for()
        return page

    yield visit
    for page in pages:
        faults += page.get_by_test_id("stException").all_inner_texts()
        page.context.close()
    assert faults == []
