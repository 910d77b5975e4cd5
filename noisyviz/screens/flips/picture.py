"""Flips' scene: a constructed tree with the size of its swings, or a puzzle checked live."""

from fractions import Fraction
from functools import lru_cache

from noisyviz.model.flips.decision_map import Band, decision_map, flips
from noisyviz.model.paper.q_polynomial import phi_polynomials
from noisyviz.model.paper.swings import swing
from noisyviz.model.trees.view import AnyView
from noisyviz.screens.flips.puzzles import PUZZLES
from noisyviz.screens.flips.state import State
from noisyviz.stage.parts import Action, Scene
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.words import counted, number


def flips_scene(state: State, narrow: bool) -> Scene:
    view = state.view
    scene = build_scene(view, state.p, Visibility(), state.zoom, narrow, not state.attempt)
    if state.attempt:
        puzzle = PUZZLES[state.request]
        restart = Action("Start again", {"type": "restart"}, disabled=view == puzzle.start)
        hint = f"Not yet: this tree {how_it_flips(state)}. Hint: {puzzle.hint}"
        return scene.but(caption="" if is_solved(state) else hint, tools=[restart])
    bands = swings(view)
    count = counted(len(flips(view)), "flip", "flips")
    caption = f"{count}, at depth {view.depth}."
    if any(not tie.is_flip for tie in decision_map(view).ties):
        caption += " A root of even multiplicity is a touch: a tie, but no flip."
    if 0 < (least := min(size for _, size in bands)) < 0.05:
        caption += f" In its flattest band P(Left) gets only {rough(least)} from ½."
    tools = [Action("Zoom to the tallest spine", {"type": "spine"})] * (view.depth > 5)
    return scene.but(tree=scene.tree and scene.tree.fixed(), caption=caption, tools=tools)


@lru_cache(maxsize=64)
def swings(view: AnyView) -> list[tuple[Band, Fraction]]:
    phis = phi_polynomials(view)
    return [(band, swing(*phis, band)) for band in decision_map(view).bands]


def rough(size: Fraction) -> str:
    return f"about {number(float(f'{float(size):.1e}') or size)}"


def how_it_flips(state: State) -> str:
    places = " and ".join(f"{p:.3f}" for p in flips(state.view))
    return f"flips at p = {places}" if places else "does not flip"


def is_solved(state: State) -> bool:
    return PUZZLES[state.request].is_solved_by(flips(state.view))
