"""The Share menu: a page's link as text, as a QR code and as a frame to embed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from urllib.parse import urlencode

from noisyviz.formats.fields import Link
from noisyviz.formats.link import TOO_LARGE
from noisyviz.formats.urls import reach
from noisyviz.screens.blocks import Blocks, Entry, Event, Group, Image, Menu, Text
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.menu import TITLES

SHARE = "Share"
PUBLISHED = "Your published site"
LONGEST_QR = 600  # characters; a longer link's code is too fine to scan from a screen
WARNINGS = {
    "computer": "This link works only on this computer.",
    "network": "This link works only on this network.",
}


@dataclass(frozen=True)
class Home:
    """Where links lead. On a file host each page is a folder, so its address ends in a slash."""

    root: str = ""
    slash: str = ""

    def url(self, page: str, query: str) -> str:
        path = "" if page == EXPLORE else page + self.slash
        return f"{self.root.rstrip('/')}/{path}?{query}".rstrip("?")

    def link(self, page: str, query: str) -> Blocks:
        yield Text(self.url(page, query), "code")
        if warning := WARNINGS.get(reach(self.root)):
            yield Text(f"{warning} To send it further, name a published site in Share.", "note")


def share_menu(
    home: Home,
    page: str,
    link: Callable[[], Link],
    site: str,
    name: Event,
    first: Callable[[], Blocks],
) -> Group:
    """`site` is the address that the user has published at, which `name` is given."""

    def contents() -> Blocks:
        yield from first()
        yield from _ways_to_share(home, page, link())
        yield Entry(PUBLISHED, site, name, placeholder="https://maths.example.edu/noisy")

    return Group([Menu(SHARE, contents, width=440)], "corner")


def _ways_to_share(home: Home, page: str, link: Link) -> Blocks:
    if link.get("view") == TOO_LARGE:
        yield Text("This tree is too large for a link. Save it as a file instead.", "problem")
        return
    yield from home.link(page, urlencode(link))
    if len(url := home.url(page, urlencode(link))) <= LONGEST_QR:
        yield Image("A QR code of the link", qr_code(url), 200)
    else:
        yield Text("The link is too long for a QR code.", "plain")
    source = escape(home.url(page, urlencode({**link, "embed": "true"})))
    frame = f'title="noisyviz: {TITLES[page]}" width="900" height="450" style="border: 0"'
    yield Text("To embed it in slides or a course page:", "plain")
    yield Text(f'<iframe src="{source}" {frame}></iframe>', "code")


@lru_cache(maxsize=16)
def qr_code(url: str) -> str:
    """An SVG, dark on white in either theme, which is what cameras read best."""
    import segno

    drawn = segno.make_qr(url).svg_inline(light="white", border=3, omitsize=True)
    return str(drawn).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
