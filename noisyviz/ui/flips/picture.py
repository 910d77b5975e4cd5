"""Flips' scene: a constructed tree with the size of its swings, or a puzzle checked live."""

from fractions import Fraction
from functools import lru_cache

from noisyviz.model.flips.decision_map import Band, decision_map, flips
from noisyviz.model.paper.q_polynomial import phi_polynomials
from noisyviz.model.paper.swings import swing
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed
from noisyviz.stage.words import counted, number
from noisyviz.ui.flips.puzzles import PUZZLES
from noisyviz.ui.flips.state import State


def flips_scene(state: State, narrow: bool) -> Json:
    view, is_puzzle = state.view, state.kind == "puzzle"
    scene = build_scene(view, state.p, Visibility(), state.zoom, narrow, not is_puzzle)
    if is_puzzle:
        return scene | _puzzle(state)
    bands = swings(view)
    count = counted(len(flips(view)), "flip", "flips")
    caption = f"{count}, at depth {view.depth}."
    if any(not tie.is_flip for tie in decision_map(view).ties):
        caption += " A root of even multiplicity is a touch: a tie, but no flip."
    if 0 < (least := min(size for _, size in bands)) < 0.05:
        caption += f" In its flattest band P(Left) gets only {rough(least)} from ½."
    return scene | {
        "tree": fixed(scene["tree"]),
        "caption": caption,
        "tools": [{"type": "spine", "text": "Zoom to the tallest spine"}] if view.depth > 5 else [],
    }


@lru_cache(maxsize=64)
def swings(view: AnyView) -> list[tuple[Band, Fraction]]:
    phis = phi_polynomials(view)
    return [(band, swing(*phis, band)) for band in decision_map(view).bands]


def rough(size: Fraction) -> str:
    return f"about {number(float(f'{float(size):.1e}') or size)}"


def _puzzle(state: State) -> Json:
    puzzle, found = PUZZLES[state.request], flips(state.view)
    places = " and ".join(f"{p:.3f}" for p in found)
    now = f"flips at p = {places}" if found else "does not flip"
    tools = [{"type": "restart", "text": "Start again", "disabled": state.attempt == puzzle.start}]
    if puzzle.is_solved_by(found):
        return {"notice": f"✓ Solved! This tree {now}. Drag the noise to see it.", "tools": tools}
    return {"caption": f"Not yet: this tree {now}. Hint: {puzzle.hint}", "tools": tools}
