"""What the projector and the phones both say and show about a round."""

from functools import lru_cache

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.play.class_round import ClassRound
from noisyviz.play.room import Room, Standing
from noisyviz.stage.parts import Picture
from noisyviz.stage.sides import Choices, moves_of
from noisyviz.stage.steps import chances
from noisyviz.stage.tree import tree_part


def choices_of(played: ClassRound) -> Choices:
    return moves_of(played.view, played.game)


def move_chances(played: ClassRound, noises: list[float]) -> Floats:
    """A row for each move, and a column for each noise."""
    groups = [played.view.weights(move) for move in played.moves]
    return chances(groups, played.view.weights(()), np.array(noises))


@lru_cache(maxsize=32)
def labels_only(played: ClassRound) -> Picture:
    """All that anyone sees of the tree before the reveal. It is drawn whole on any screen."""
    return tree_part(played.view).fixed()


def round_name(room: Room) -> str:
    number, ballot, _ = room.latest_ballot
    return f"Round {number}" + f", vote {ballot}" * (ballot > 1)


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
    return choices_of(played).names[played.winner]


def wins_text(standing: Standing) -> str:
    return f"{standing.wins} of {standing.dealt_rounds}" if standing.dealt_rounds else "–"
