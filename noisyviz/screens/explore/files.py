"""Explore's Open and Save menus."""

from dataclasses import replace

from noisyviz.exports.analysis import posterior_csv
from noisyviz.formats.files import write_file
from noisyviz.formats.levels import EXAMPLE, format_view
from noisyviz.formats.rows import Document
from noisyviz.screens.blocks import Blocks, Button, Download, Entry, Text, row, sets
from noisyviz.screens.explore.picture import explore_scene
from noisyviz.screens.explore.state import State, open_file, paste
from noisyviz.stage.standalone import standalone_html


def open_menu(state: State) -> Blocks:
    label = "A file: CSV or Excel (node, parent, observed, noise, prior), JSON or level text"
    yield Entry(label, None, open_file, "file")
    label = f"Or paste one. Level text is the labels from the root down, like {EXAMPLE}"
    yield Entry(label, _pasted(state), sets("draft"), "lines")
    yield Button("Show this tree", lambda state, _: paste(state, _pasted(state)), is_main=True)


def _pasted(state: State) -> str:
    if state.draft is not None:
        return state.draft
    is_short = state.view.is_bare and state.view.depth <= 10
    return format_view(state.view).replace("/", "\n") if is_short else ""


def save_menu(state: State) -> Blocks:
    kinds = {"JSON": ".json", "CSV": ".csv"}
    kinds |= {"Level text": ".txt"} if state.view.is_bare else {}
    yield Text("The tree, to open again. JSON also keeps p and the prize.")
    yield row(*(tree_download(label, ending) for label, ending in kinds.items()))
    yield Text("The picture as shown. HTML keeps the live slider and works offline.")
    yield row(
        Download("SVG", "noisyviz.svg"),
        Download("PNG", "noisyviz.png"),
        Download("HTML", "noisyviz.html", _standalone),
    )
    yield Text("Each leaf's posterior at this noise.")
    yield Download("Table", "posteriors.csv", lambda now: posterior_csv(now.view, now.p))


def tree_download(label: str, ending: str) -> Download:
    def make(now: State) -> bytes:
        return write_file(Document(now.view, now.p, now.recipe.prize), ending)

    return Download(label, f"tree{ending}", make)


def _standalone(state: State) -> bytes:
    shown = replace(state, selected=None)
    return standalone_html(explore_scene(shown, False), explore_scene(shown, True)).encode()
