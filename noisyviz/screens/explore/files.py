"""Explore's Open and Save menus."""

from dataclasses import replace

from noisyviz.exports.analysis import posterior_csv
from noisyviz.formats.files import write_file
from noisyviz.formats.levels import EXAMPLE, format_view
from noisyviz.formats.recipe import spell_truth
from noisyviz.formats.rows import Document
from noisyviz.screens.blocks import Blocks, Button, Download, Entry, Text, row, sets
from noisyviz.screens.explore.picture import explore_scene
from noisyviz.screens.explore.state import State, open_file, paste
from noisyviz.screens.saving import picture_downloads
from noisyviz.stage.parts import Scene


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
    if state.rule:
        kinds = {"JSON": ".json"}
        yield Text("The tree, to open again. Only JSON can keep the rule and the truth.")
    else:
        yield Text("The tree, to open again. JSON also keeps p and the prize.")
    yield row(*(tree_download(label, ending) for label, ending in kinds.items()))
    yield from picture_downloads(state, _without_editor, _revealed)
    yield Text("Each leaf's posterior at this noise.")
    yield Download("Table", "posteriors.csv", lambda now: posterior_csv(now.view, now.p, now.rule))


def tree_download(label: str, ending: str) -> Download:
    def make(now: State) -> bytes:
        truth = spell_truth(now.recipe.wins)
        return write_file(Document(now.view, now.p, now.recipe.prize, (), now.rule, truth), ending)

    return Download(label, f"tree{ending}", make)


def _without_editor(state: State, narrow: bool) -> Scene:
    return explore_scene(replace(state, selected=None), narrow)


def _revealed(state: State) -> State:
    has_truth = state.truth or state.recipe.has_truth
    return replace(state, posteriors=True, verdict=True, truth=has_truth)
