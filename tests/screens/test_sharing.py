import pytest

from noisyviz.formats.urls import reach
from noisyviz.screens.blocks import Image
from noisyviz.screens.sharing import PUBLISHED, qr_code
from tests.screens.tab import PAGES, Tab

SITE = "https://maths.example.edu/noisy"


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_the_published_site_once_it_is_named(page):
    tab = Tab(page).open("Share")
    assert tab.texts("code").startswith("http://localhost:8501/")
    assert "only on this computer" in tab.texts("note")
    later = Tab(page, storage=tab.use(PUBLISHED, f" {SITE}/ ").storage).open("Share")
    link, embed = later.texts("code").split(" ", 1)
    assert link.partition("?")[0] == f"{SITE}/{page}/".replace("explore/", "")
    assert embed.startswith(f'<iframe src="{link.partition("?")[0]}?')
    assert qr_code(link) in [each.svg for each in later.blocks() if isinstance(each, Image)]
    assert "only on" not in later.texts()
    assert Tab(page, link.partition("?")[2]).link == later.link


@pytest.mark.parametrize("typed", ["maths.example.edu", "javascript:alert(1)", f'{SITE}"><b>'])
def test_a_site_that_is_no_address_is_refused_and_stays_to_be_mended(typed):
    tab = Tab().open("Share").use(PUBLISHED, typed)
    assert "must be like" in tab.texts("problem")
    assert (tab.find(PUBLISHED).value, tab.storage.get("share")) == (typed, None)


@pytest.mark.parametrize(
    ("host", "who"),
    [
        ("127.0.0.1:8501", "computer"),
        ("[::1]", "computer"),
        ("192.168.1.20:8501", "network"),
        ("laptop.local", "network"),
        ("laptop", "network"),
        ("maths.example.edu", ""),
    ],
)
def test_who_can_open_a_link(host, who):
    assert reach(f"http://{host}/") == who
