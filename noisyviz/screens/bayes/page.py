"""What stands above Bayes' stage."""

from dataclasses import replace
from functools import partial

from noisyviz.formats.fields import read_link
from noisyviz.formats.presets import HOSTS, PRESETS
from noisyviz.formats.problem import Cell
from noisyviz.screens.bayes import editing
from noisyviz.screens.bayes.dial import cell_name
from noisyviz.screens.bayes.picture import bayes_scene
from noisyviz.screens.bayes.state import BAYES, FIELDS, OWN, State, can_drag, keep, pick
from noisyviz.screens.blocks import Blocks, Button, Choice, Menu, Text, row, sets, tabs
from noisyviz.screens.saving import picture_downloads
from noisyviz.screens.screen import Screen
from noisyviz.stage.parts import Scene

MOST_LISTED = 60


def controls(state: State) -> Blocks:
    hide = Button("Ask first", lambda now, _: replace(now, hidden=True, guess=None))
    yield Text("**Bayes' rule for any problem.** Guess, then drag.")
    yield row(
        Menu("Problems", lambda: _problems(state), width=300),
        *_host(state),
        Menu("Save", lambda: picture_downloads(state, _as_saved, _revealed)),
        *[Menu("Drag", lambda: _drag_menu(state), width=300), hide] * (not state.hidden),
        tabs("View", state.view, sets("show"), state.views),
    )


def _problems(state: State) -> Blocks:
    titles = {preset.title: name for name, preset in reversed(PRESETS.items())}
    for title, name in reversed(titles.items()):
        yield Button(title, partial(_pick, name), width=260)
    if state.own:
        yield Button("Your own problem", _own, width=260)
    yield Text("To write your own, change any of these under Edit.", "plain")


def _pick(name: str, state: State, seed: int) -> State:
    return pick(state, name)


def _own(state: State, seed: int) -> State:
    return read_link(FIELDS, dict(state.own), State(own=state.own))[0]


def _host(state: State) -> Blocks:
    def change(now: State, host: str) -> State:
        return replace(pick(now, host), hidden=now.hidden, show=now.show)

    if state.preset in HOSTS and state.problem.names == PRESETS[state.preset].problem.names:
        chosen = state.preset if state.told else None
        yield Menu("Host", lambda: [Choice("The host", chosen, change, HOSTS)])


def _drag_menu(state: State) -> Blocks:
    numbers, problem = state.numbers, state.problem
    cells = [cell for cell in problem.cells.values() if can_drag(cell, problem)]
    listed: dict[str, Cell] = {str(cell): cell for cell in (*cells[:MOST_LISTED], state.drag)}
    names = {key: cell_name(numbers, cell) for key, cell in listed.items()}
    yield Choice(
        "The number on the slider",
        str(state.drag),
        lambda now, key: replace(now, drag=listed.get(key, now.drag)),
        names,
        is_long=True,
    )
    if not problem.coin:
        yield Choice(
            "The hypothesis to follow",
            state.ask,
            lambda now, place: replace(now, ask=place or 0, guess=None),
            dict(enumerate(numbers.names)),
            is_long=True,
        )
    yield Text("A number that you type under Edit also goes on the slider.", "plain")


def _as_saved(state: State, narrow: bool) -> Scene:
    return bayes_scene(_hide(state, state.hidden), narrow)


def _hide(state: State, is_hidden: bool) -> State:
    return replace(state, hidden=is_hidden, show=state.show.replace("edit", "table"))


def _revealed(state: State) -> State:
    return replace(state, hidden=False)


SCREEN = Screen(
    name=BAYES,
    blank=lambda *_: State(),
    fields=FIELDS,
    controls=controls,
    scene=bayes_scene,
    on_stage=editing.on_stage,
    on_slide=editing.slide,
    keep=keep,
    hide=_hide,
    refresh=lambda state, memory: replace(state, own=tuple(memory.get(OWN, {}).items())),
    # Explore may have left a tree's problem there.
    resume=lambda link, memory: memory.get(BAYES, link),
)
