"""Explore's events that change a tree's shape or a node's details."""

from dataclasses import replace
from fractions import Fraction

from noisyviz.formats.limits import PAGE
from noisyviz.formats.recipe import Recipe, labelled, spell_truth
from noisyviz.formats.table import with_decimal_point
from noisyviz.model.errors import InputError
from noisyviz.model.noise import OwnNoise, Sensor, as_sensor, exact_noise, read_number
from noisyviz.model.trees import reshaping
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.priors import is_percentage
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.screens.explore.state import Refused, State, changed
from noisyviz.stage.layout import place_nodes
from noisyviz.stage.tree import columns_for


def add_child(state: State, parent: Path, narrow: bool) -> State:
    """The picture zooms in if it must, to show the new node."""
    view, prize = reshaping.with_child(state.view, parent), state.recipe.prize
    child, zoom = (*parent, view.child_count(parent) - 1), state.zoom
    while child not in {each.path for each in place_nodes(view.tree, zoom, columns_for(narrow))}:
        zoom = child[: len(zoom) + 1]
    return _redrawn(state, view, child if prize == parent else prize, zoom)


def remove(state: State, top: Path) -> State:
    view, prize = reshaping.without_subtree(state.view, top), state.recipe.prize
    zoom = reshaping.path_after_removal(state.zoom, top)
    zoom = top[:-1] if zoom is None else zoom
    zoom = zoom if view.child_count(zoom) else zoom[:-1]
    moved = prize and reshaping.path_after_removal(prize, top)
    # Paths have shifted, so a refused value no longer belongs to its node.
    return replace(_redrawn(state, view, moved, zoom), selected=top[:-1], refused=None)


def switch_observed(state: State, path: Path) -> State:
    label = 0 if state.view.label(path) == UNOBSERVED else UNOBSERVED
    view = labelled(state.view, frozenset({(path, label)}))
    return _redrawn(state, view, state.recipe.prize, state.zoom)


def set_detail(state: State, path: Path, field: str, text: str) -> State:
    view, number = state.view, text.strip().replace(",", ".")
    details = view.details(path)
    try:
        if field == "name":
            details = details._replace(name=text)
        elif field in {"noise", "alarm"}:
            rate = exact_noise(number, "The rate") if number else None
            details = details._replace(noise=_with_rate(details.noise, field, rate))
        elif is_percentage(text):
            raise InputError(
                "A prior weight is not a percentage. For four times as likely as a leaf with no "
                "weight, type 4."
            )
        else:
            prior = read_number(with_decimal_point(text.strip() or "1", "The prior"), "The prior")
            details = details._replace(prior=prior)
        edited, state = reshaping.with_details(view, path, details), replace(state, refused=None)
        if edited == view:
            return state
        return _redrawn(state, edited, state.recipe.prize, state.zoom)
    except InputError as error:
        return replace(state, refused=Refused(path, field, text, str(error)))


def _with_rate(noise: OwnNoise | None, field: str, rate: Fraction | None) -> OwnNoise | None:
    if field == "noise":
        return noise._replace(miss=rate) if isinstance(noise, Sensor) and rate is not None else rate
    if noise is None:
        if rate is not None:
            raise InputError("Type its own error rate first. That will be its chance of a miss.")
        return None
    miss = as_sensor(noise).miss
    return miss if rate is None else Sensor(miss, rate)


def _redrawn(state: State, view: View, prize: Path | None, zoom: Path) -> State:
    """A dealt tree becomes a drawn one, with the labels and the prize that it had."""
    truth = spell_truth(state.recipe.wins) if view.tree == state.view.tree else ""
    return changed(state, Recipe(PAGE.checked(view), prize, true_labels=truth), zoom=zoom)
