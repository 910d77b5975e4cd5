"""Dealing until a tree flips."""

from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.flips.decision_map import flips
from noisyviz.model.noise import Noise
from noisyviz.model.trees.dealing import MAX_SEED, Deal, Shape, deal, tree_of
from noisyviz.model.trees.view import View

LEAST_FLIPPING_DEPTH = 3


def deal_flipping(depth: Shape, p: Noise, seed: int) -> Deal:
    """The first deal from this seed upward whose Game I decision flips."""
    tree = tree_of(depth)
    is_plain = depth.is_plain if isinstance(depth, View) else tree.is_complete_binary
    if is_plain and tree.depth < LEAST_FLIPPING_DEPTH:
        raise InputError(
            f"No tree of depth {tree.depth} flips. Use depth {LEAST_FLIPPING_DEPTH} or more."
        )
    if tree.child_count(()) < 2:
        raise InputError(
            "With a single branch there is nothing to flip to. Add a child to the root."
        )
    seed = whole_number(seed, "The seed", 0, MAX_SEED)
    tries = min(2000, max(100, 2**25 // tree.size)) if is_plain else 2**16 // (200 + tree.size) + 2
    for offset in range(tries):
        dealt = deal(depth, p, (seed + offset) % (MAX_SEED + 1))
        if flips(dealt.view):
            return dealt
    raise InputError(
        f"None of {tries:,} trees dealt at depth {tree.depth} and true noise {p} flips. "
        + (
            "Flips are most common with a true noise from 0.2 to 0.5."
            if is_plain
            else "This shape may never flip."
        )
    )
