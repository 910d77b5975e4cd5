"""The pages, as the menu lists them. A page's name is also its address, but Explore's is bare."""

from importlib import import_module
from typing import Any

from noisyviz.screens.screen import Screen

CLASS = "class"
MENU = {
    "Learn": {
        "lesson": "Start here",
        "explore": "Explore",
        "bayes": "Bayes",
        "machines": "Machines",
        "channel": "Channel",
    },
    "Play": {"play": "Play the computer", "strategies": "Strategies"},
    "Teach": {CLASS: "Class", "flips": "Flips", "algorithms": "Algorithms"},
}
TITLES = {name: title for pages in MENU.values() for name, title in pages.items()}


def screen_named(name: str) -> Screen[Any]:
    """Any but Class, whose screen is made by a host that has rooms."""
    screen: Screen[Any] = import_module(f"noisyviz.screens.{name}.page").SCREEN
    return screen
