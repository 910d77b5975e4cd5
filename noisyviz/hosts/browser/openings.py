"""What each page shows before Python has arrived, worked out as the site is built."""

from collections.abc import Iterator
from itertools import count

from noisyviz.hosts.browser.engine import Engine
from noisyviz.screens.blocks import Button
from noisyviz.screens.screen import Screen
from noisyviz.stage.parts import Json, as_json

FIRST_SEED = 1991
# Its buttons leave nothing to chance and lead to few states, so those are built too.
FOLLOWED = "lesson"
MOST_FOLLOWED = 120


def openings(page: str, is_whole: bool) -> Json:
    """By query: the HTML, a wide and a narrow scene, and where each button leads."""
    scenes: dict[bytes, Json] = {}
    found: dict[str, Json] = {}
    waiting, dealt = [""], _opened(page, "").latest()["query"]
    while waiting and len(found) < (MOST_FOLLOWED if is_whole else 1):
        if (query := waiting.pop(0)) in found:
            continue
        engine = _opened(page, query or dealt or "")
        opening = found[query] = {"html": engine.draw().html, "scenes": [], "leads": {}}
        for engine.session.narrow in False, True:
            if scene := engine.news(engine.drawn)["scene"]:
                scenes.setdefault(text := as_json(scene), scene)
                opening["scenes"].append(list(scenes).index(text))
        if page == FOLLOWED:
            opening["leads"] = dict(_leads(page, query))
            waiting += [lead["query"] for lead in opening["leads"].values() if "query" in lead]
    screen = engine.session.visit.screen
    return {
        "byQuery": found,
        "scenes": list(scenes.values()),
        # A page that deals at random opens on this deal, but only for a newcomer.
        "dealt": dealt,
        "resumesOthers": screen.resume is not Screen.resume,
    }


def _opened(page: str, query: str) -> Engine:
    engine = Engine(page, count(FIRST_SEED).__next__, seconds=float("inf"))
    engine.on_event(page, {"type": "address", "query": query})
    return engine


def _leads(page: str, query: str) -> Iterator[tuple[str, Json]]:
    for key, (_, block) in _opened(page, query).draw().blocks.items():
        if isinstance(block, Button):
            engine = _opened(page, query)
            engine.on_event(page, {"type": "block", "id": key, "values": []})
            lead = (
                {"goingTo": block.goes_to} if block.goes_to else {"query": engine.latest()["query"]}
            )
            yield key, lead
