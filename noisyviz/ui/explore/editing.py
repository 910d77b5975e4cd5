"""Explore's events that change a tree's shape or a node's details."""

from dataclasses import replace

from noisyviz.formats.limits import PAGE
from noisyviz.formats.recipe import Recipe, labelled
from noisyviz.formats.table import with_decimal_point
from noisyviz.model.errors import InputError
from noisyviz.model.noise import exact_noise, read_number
from noisyviz.model.trees.leaf_scores import UNOBSERVED
from noisyviz.model.trees.priors import is_percentage
from noisyviz.model.trees.reshaping import (
    path_after_removal,
    with_child,
    with_details,
    without_subtree,
)
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.stage.layout import place_nodes
from noisyviz.stage.tree import columns_for
from noisyviz.ui.explore.state import State, show


def add_child(state: State, parent: Path, narrow: bool) -> State:
    """The picture zooms in if it must, to show the new node."""
    view, prize = with_child(state.recipe.view, parent), state.recipe.prize
    child, zoom = (*parent, view.child_count(parent) - 1), state.screen.zoom
    while child not in {each.path for each in place_nodes(view.tree, zoom, columns_for(narrow))}:
        zoom = child[: len(zoom) + 1]
    return _redrawn(state, view, child if prize == parent else prize, zoom)


def remove(state: State, top: Path) -> State:
    view, prize = without_subtree(state.recipe.view, top), state.recipe.prize
    zoom = path_after_removal(state.screen.zoom, top)
    zoom = top[:-1] if zoom is None else zoom
    zoom = zoom if view.child_count(zoom) else zoom[:-1]
    moved = prize and path_after_removal(prize, top)
    return replace(_redrawn(state, view, moved, zoom), selected=top[:-1])


def switch_observed(state: State, path: Path) -> State:
    view = state.recipe.view
    label = 0 if view.label(path) == UNOBSERVED else UNOBSERVED
    changed = labelled(view, frozenset({(path, label)}))
    return _redrawn(state, changed, state.recipe.prize, state.screen.zoom)


def set_detail(state: State, path: Path, field: str, text: str) -> State:
    view, number = state.recipe.view, text.strip().replace(",", ".")
    details = view.details(path)
    try:
        if field == "name":
            details = details._replace(name=text)
        elif field == "noise":
            details = details._replace(noise=exact_noise(number, "The rate") if number else None)
        elif is_percentage(text):
            raise InputError(
                "A prior weight is not a percentage. For four times as likely as a leaf with no "
                "weight, type 4."
            )
        else:
            prior = read_number(with_decimal_point(text.strip() or "1", "The prior"), "The prior")
            details = details._replace(prior=prior)
        changed = with_details(view, path, details)
        if changed == view:
            return state
        return _redrawn(state, changed, state.recipe.prize, state.screen.zoom)
    except InputError as error:
        return replace(state, notice=str(error), refused_field=(path, field))


def _redrawn(state: State, view: View, prize: Path | None, zoom: Path) -> State:
    """A dealt tree becomes a drawn one, with the labels and the prize that it had."""
    return show(state, replace(state.screen, recipe=Recipe(PAGE.checked(view), prize), zoom=zoom))
