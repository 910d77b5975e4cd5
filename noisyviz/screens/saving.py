"""The part of a Save menu that saves the stage's picture."""

from collections.abc import Callable

from noisyviz.screens.blocks import Blocks, Download, Text, row
from noisyviz.screens.screen import State
from noisyviz.stage.parts import Scene
from noisyviz.stage.standalone import standalone_html


def picture_downloads(
    state: State, scene: Callable[[State, bool], Scene], reveal: Callable[[State], State]
) -> Blocks:
    """`reveal` gives the state with nothing hidden."""

    def html(*states: State) -> bytes:
        return standalone_html(
            *((scene(each, False), scene(each, True)) for each in states)
        ).encode()

    yield Text("The picture as shown. HTML keeps the live slider and works offline.")
    yield row(
        Download("SVG", "noisyviz.svg"),
        Download("PNG", "noisyviz.png"),
        Download("HTML", "noisyviz.html", html),
    )
    if reveal(state) != state:
        yield Text("Those hold no hidden answer. This one does, behind a button.")
        yield Download(
            "HTML with Reveal", "noisyviz-reveal.html", lambda now: html(now, reveal(now))
        )
