"""What the choices are called, and their colours: the root's branches, and the leaves."""

from functools import lru_cache

from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyShape, AnyView, View
from noisyviz.stage.palette import SERIES
from noisyviz.stage.words import SIDES, TIE


class Choices:
    """`best` is always a tuple of places among the names."""

    def __init__(self, names: list[str], colours: list[str]) -> None:
        self.names, self.colours = names, colours

    def name(self, best: tuple[int, ...]) -> str:
        if len(best) == 1:
            return self.names[best[0]]
        if len(best) == len(self.names):
            return TIE if len(best) == 2 else "Any"
        return " or ".join(self.names[each] for each in best) if len(best) == 2 else "Several"

    def colour(self, best: tuple[int, ...]) -> str:
        return self.colours[best[0]] if len(best) == 1 else TIE


def branches_of(view: AnyView) -> Choices:
    """Only two branches are sides. More take the series colours."""
    count = view.child_count(())
    names = [view.details((child,)).name or turn_name(view, (child,)) for child in range(count)]
    return Choices(names, list(SIDES) if count == 2 else list(map(series_colour, range(count))))


@lru_cache(maxsize=256)
def moves_of(view: View, game: int) -> Choices:
    """The branches in Game I and the leaves in Game II, with names short enough for a button."""
    branches = moves = branches_of(view)
    if game == 2:
        paths = view.tree.leaf_paths()
        leaves = [leaf_name(view, leaf) for leaf in range(len(paths))]
        moves = Choices(leaves, [branches.colour(path[:1]) for path in paths])
    short = [shortened(name, 28) for name in moves.names]
    if len({*short}) < len(short):
        short = [f"{place}: {name}" for place, name in enumerate(short, start=1)]
    return Choices(short, moves.colours)


def series_colour(place: int) -> str:
    return f"series-{place % (len(SERIES) - 1) + 1}"


def turn_name(shape: AnyShape, path: Path) -> str:
    """The last step of a path."""
    return SIDES[path[-1]] if shape.child_count(path[:-1]) == 2 else f"Branch {path[-1] + 1}"


def leaf_name(view: View, leaf: int) -> str:
    return view.names.get(view.tree.leaves[leaf]) or f"Leaf {leaf + 1}"


def shortened(name: str, letters: int) -> str:
    """The end is kept, since that is where names in a series differ."""
    return name if len(name) <= letters else f"{name[: letters - 4]}…{name[-3:]}"
