"""What the projector and the phones both say and show about a round."""

from functools import lru_cache

from noisyviz.play.class_round import ClassRound
from noisyviz.play.room import Standing
from noisyviz.stage.sides import Choices, branches_of, leaf_name, shortened
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed, tree_part


@lru_cache(maxsize=256)
def choices_of(played: ClassRound) -> Choices:
    branches = branches_of(played.view)
    leaves = (leaf_name(played.view, leaf) for leaf in range(len(played.moves)))
    names = [shortened(name, 28) for name in (branches.names if played.game == 1 else leaves)]
    if len({*names}) < len(names):
        names = [f"{place}: {name}" for place, name in enumerate(names, start=1)]
    return Choices(names, [branches.colour(path[:1]) for path in played.moves])


@lru_cache(maxsize=32)
def labels_only(played: ClassRound) -> Json:
    """All that anyone sees of the tree before the reveal. It is drawn whole on any screen."""
    return fixed(tree_part(played.view, (), narrow=False, prize=None, posteriors=None))


def question(played: ClassRound) -> str:
    noun = "leaf" if played.game == 2 else "side" if len(played.moves) == 2 else "branch"
    return f"Which {noun} hides the prize?"


def briefing(played: ClassRound) -> str:
    own = ", unless it is marked" if played.view.noises else ""
    return (
        "Ones should mark the path to the prize, but each label is wrong "
        f"{100 * played.p:.3g}% of the time{own}."
    )


def winning_name(played: ClassRound) -> str:
    return choices_of(played).names[next(filter(played.wins, range(len(played.moves))))]


def wins_text(standing: Standing) -> str:
    return f"{standing.wins} of {standing.dealt_rounds}" if standing.dealt_rounds else "–"
