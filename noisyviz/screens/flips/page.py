"""What stands around Flips' stage."""

from functools import partial

from noisyviz.formats.limits import PAGE
from noisyviz.model.paper.corollary_15 import MOST_FLIPS
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Entry,
    Slider,
    Stage,
    Text,
    fold,
    row,
    sets,
    tabs,
)
from noisyviz.screens.flips.picture import flips_scene, how_it_flips, is_solved
from noisyviz.screens.flips.puzzles import PUZZLES
from noisyviz.screens.flips.state import FIELDS, State, ask, on_stage, switch
from noisyviz.screens.flips.walkthrough import walkthrough
from noisyviz.screens.kept_tree import handed_over
from noisyviz.screens.screen import Memory, Screen

KINDS = {"flips": "How many", "at": "Where", "polynomial": "Polynomial", "puzzle": "Puzzles"}
PROMPTS = {
    "flips": "**The best side can flip any number of times.** Choose, then drag the noise.",
    "at": "**Put the flips where you like.** Type up to six values of p, and press Enter.",
    "polynomial": "**Type the coefficients of q**, constant term first. They must add up to 0.",
}


def controls(state: State) -> Blocks:
    if not state.attempt:
        yield Text(PROMPTS[state.kind])
    elif is_solved(state):
        yield Text(f"**✓ Solved!** This tree {how_it_flips(state)}.")
    else:
        yield Text(f"**Click nodes until this tree flips {PUZZLES[state.request].goal}.**")
    explore = Button("Open in Explore", _hand_over, goes_to="explore")
    fits = state.view.depth <= PAGE.binary_depth
    yield row(tabs("Ask for", state.kind, switch, KINDS), _request(state), *[explore] * fits)


def _hand_over(state: State, seed: int) -> Memory:
    return handed_over(state.view, state.p)


def _request(state: State) -> Block:
    def request(now: State, typed: object) -> State:
        return ask(now, state.kind, str(typed))

    if state.kind == "flips":
        return Slider("Flips", int(state.request), request, 0, MOST_FLIPS, width=300)
    if state.kind == "puzzle":
        names = {key: puzzle.name for key, puzzle in PUZZLES.items()}
        return tabs("Puzzle", state.request, lambda now, key: switch(now, "puzzle", key), names)
    return Entry(KINDS[state.kind], state.request, request, is_labelled=False, width=340)


def body(state: State) -> Blocks:
    yield Stage()
    if not state.attempt:
        # Typeset formulas slow down the first visit and the drag, so they wait to be asked for.
        steps = partial(walkthrough, state.construction)
        yield fold("Show the construction", state.is_unfolded, sets("is_unfolded"), steps)


def _blank(before: State | None, seed: int) -> State:
    return State(shelf=before.shelf if before else ())


SCREEN = Screen("flips", _blank, FIELDS, controls, body, flips_scene, on_stage)
