"""The files of a static site. Every address in them is relative, so any folder can serve them."""

import json
import re
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from zlib import crc32

from noisyviz.formats.lesson import Lesson
from noisyviz.hosts.browser.elements import tag
from noisyviz.hosts.browser.openings import openings
from noisyviz.hosts.browser.parts import compiled
from noisyviz.hosts.common.assets import ICON, PAGE_STYLE, host_script
from noisyviz.screens.blocks import svg_url
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.lesson.shelf import SERVED
from noisyviz.screens.menu import MENU, TITLES
from noisyviz.screens.strategies.ahead import work_ahead
from noisyviz.stage.palette import css_variables
from noisyviz.stage.parts import as_json

WEB = files(__package__) / "web"
PACKAGE = Path(__file__).parents[2]
NOT_IN_A_BROWSER = re.compile(r"/(site|streamlit|server|classroom|licences|browser/web)/")
# These open on exact flips, so their browser fetches FLINT without waiting to be asked.
EXACT_PAGES = EXPLORE, "lesson", "flips"


def site_files(parts: Path, lesson: Lesson | None = None) -> dict[str, bytes]:
    SERVED.lesson = lesson
    public = parts / "public"
    pinned = {
        f"{parts.name}/{file.relative_to(public).as_posix()}": file.read_bytes()
        for file in sorted(public.rglob("*.*"))
    }
    sources = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for file in PACKAGE.rglob("*.*")
        if file.is_file() and file.suffix != ".pyc"
    }
    sources |= {"lesson": lesson.source.encode()} if lesson else {}
    version = f"{crc32(repr(sorted(sources.items())).encode()):08x}"
    needed = {name: each for name, each in sources.items() if not NOT_IN_A_BROWSER.search(name)}
    own = {"noisyviz.bin": compiled(parts, {"own": needed | {"ahead": work_ahead()}})["own"]}
    own |= {f"openings/{page}.json": as_json(openings(page, True)) for page in TITLES}
    archives = {
        Path(path).stem: [path + f"?{version}" * (path in own), len(contents)]
        for path, contents in (pinned | own).items()
        if path.endswith(".bin")
    }
    facts = {"version": version, "parts": parts.name, "archives": archives, "exact": EXACT_PAGES}
    known = f"const SITE = {json.dumps(facts)};\n"
    scripts = [WEB / f"{name}.js" for name in ("ahead", "extras", "widgets", "header", "page")]
    morph = (parts / "idiomorph.js").read_text("utf-8")
    own["page.js"] = f"{known}{morph}\n{host_script(scripts)}".encode()
    own["worker.js"] = (known + (WEB / "worker.js").read_text("utf-8")).encode()
    pages = {f"{_folder(page)}index.html": _page(page, version, parts) for page in TITLES}
    kept = [*pinned, *(f"{name}?{version}" for name in own), *(f"./{_folder(p)}" for p in TITLES)]
    offline = f"{known}const KEPT = {json.dumps(kept)};\n{(WEB / 'offline.js').read_text('utf-8')}"
    return pinned | own | pages | {"offline.js": offline.encode(), ".nojekyll": b""}


def _folder(page: str) -> str:
    return "" if page == EXPLORE else f"{page}/"


def _page(page: str, version: str, parts: Path) -> bytes:
    root = "./" if page == EXPLORE else "../"

    def section(title: str) -> str:
        links = (
            tag("a", escape(name), href=root + _folder(each), data_page=each)
            for each, name in MENU[title].items()
        )
        button = tag("button", escape(title), aria_expanded="false")
        return tag("div", button, tag("div", *links), class_="section")

    fonts = (parts / "fonts.css").read_text("utf-8").replace("./files", f"{root}{parts.name}/fonts")
    # Charts name the font as Streamlit does.
    style = fonts.replace(" 3 Variable", ""), css_variables(":root"), PAGE_STYLE
    return (
        Template((WEB / "page.html").read_text("utf-8"))
        .substitute(
            title=escape(TITLES[page]),
            root=root,
            version=version,
            parts=parts.name,
            icon=ICON,
            icon_url=svg_url(ICON),
            menu="".join(map(section, MENU)),
            style="".join(style) + (WEB / "page.css").read_text("utf-8"),
            # With no "<" in it, nothing can end the element that holds it.
            opening=as_json({page: openings(page, False)}).decode().replace("<", r"\u003c"),
        )
        .encode()
    )
