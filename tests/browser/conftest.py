import re
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from benchmarks import harness
from tests.browser.steps import SERVER_STOPPED

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as running:
        yield running


def pytest_generate_tests(metafunc):
    if "visit" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("hosts")
        both = "streamlit", pytest.param("site", marks=pytest.mark.site)
        metafunc.parametrize("host", only.args if only else both)


@pytest.fixture
def host():
    return "streamlit"


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """Built once, by whichever worker comes first."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with FileLock(shared / "site.lock"):
        folder = shared / "www" / "course"
        return folder if folder.exists() else harness.build_site(folder)


@pytest.fixture(scope="session")
def site_address(site_folder):
    with harness.file_host(site_folder) as running:
        yield running


@pytest.fixture
def address(host, request):
    return request.getfixturevalue(f"{host}_address")


@pytest.fixture
def visit(browser, address, host):
    """Opens a page. Any console error, traceback or request to another host fails the test.

    `before` is given the empty page. A site's page is then not kept until Python has come.
    A test that cuts the line on purpose adds the errors that it expects to `visit.expected`.
    """
    watched = []

    def visit(
        link="/", size="laptop", scheme="light", at=address, ready=".stage .node", before=None
    ):
        context = browser.new_context(
            viewport=harness.SIZES[size],
            has_touch=size == "phone",
            color_scheme=scheme,
            service_workers="block",
        )
        page = context.new_page()
        if at != address:  # A test's own server stops before its pages are closed.
            visit.expected.append(f"(?=.*:{urlsplit(at).port}/).*({SERVER_STOPPED})")
        watched.append((page, harness.watch_for_faults(page)))
        if before:
            before(page)
        page.goto(at + link, wait_until="commit" if before else "load")
        page.locator(ready).first.wait_for()
        if host == "site" and not before:
            harness.settle(page)
        return page

    visit.expected = []
    yield visit
    faults = []
    for page, seen in watched:
        faults += seen + page.get_by_test_id("stException").all_inner_texts()
        page.context.close()
    assert [f for f in faults if not any(re.search(each, f) for each in visit.expected)] == []
