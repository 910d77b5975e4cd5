"""What stands around Flips' stage."""

from noisyviz.formats.limits import PAGE
from noisyviz.model.paper.corollary_15 import MOST_FLIPS
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Entry,
    Slider,
    Stage,
    Text,
    fold,
    row,
    sets,
)
from noisyviz.screens.flips.picture import flips_scene, how_it_flips, is_solved
from noisyviz.screens.flips.puzzles import PUZZLES
from noisyviz.screens.flips.state import FIELDS, State, ask, on_stage, switch
from noisyviz.screens.flips.walkthrough import walkthrough
from noisyviz.screens.kept_tree import handed_over
from noisyviz.screens.screen import Screen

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
    blocks = [Choice("Ask for", state.kind, switch, KINDS, is_labelled=False), _request(state)]
    if state.view.depth <= PAGE.binary_depth:
        blocks.append(
            Button(
                "Open in Explore", lambda now, _: handed_over(now.view, now.p), goes_to="explore"
            )
        )
    yield row(*blocks)


def _request(state: State) -> Block:
    def request(now: State, typed: object) -> State:
        return ask(now, state.kind, str(typed))

    if state.kind == "flips":
        return Slider("Flips", int(state.request), request, 0, MOST_FLIPS, width=300)
    if state.kind == "puzzle":
        names = {key: puzzle.name for key, puzzle in PUZZLES.items()}
        return Choice(
            "Puzzle",
            state.request,
            lambda now, key: switch(now, "puzzle", key),
            names,
            is_labelled=False,
        )
    return Entry(KINDS[state.kind], state.request, request, is_labelled=False, width=340)


def body(state: State) -> Blocks:
    yield Stage()
    if not state.attempt:
        # Typeset formulas slow down the first visit and the drag, so they wait to be asked for.
        yield fold(
            "Show the construction",
            state.is_unfolded,
            sets("is_unfolded"),
            lambda: walkthrough(state.construction),
        )


def _blank(before: State | None, seed: int) -> State:
    return State(shelf=before.shelf if before else ())


SCREEN = Screen("flips", _blank, FIELDS, controls, body, flips_scene, on_stage)
