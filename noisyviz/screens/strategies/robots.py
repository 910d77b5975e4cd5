"""Looking further, on trees that can be counted: what three robots choose on each."""

import numpy as np

from noisyviz.model.noise import exact_noise
from noisyviz.model.strategies.batch import Batch
from noisyviz.model.strategies.catalogue import named_strategy
from noisyviz.model.strategies.win_rates import win_rate
from noisyviz.model.trees.dealing import Deal, deal
from noisyviz.stage.drawing import box, words
from noisyviz.stage.parts import Action, Board, Panel, Scene, Shape, Share, packed
from noisyviz.stage.percentages import percentage
from noisyviz.stage.words import TIE

DEPTH, TREES = 4, 24
FILL = 0.88  # of its cell's width, for each tree
ROBOTS = {"Near": ("shannon", 1), "Far": ("shannon", DEPTH), "Bayes": ("bayes", None)}
KEY = "A dot is a 1, and ▲ the prize. N, F and B stand on the side that each robot chose. ✕ lost."


def long_run(robot: str, p: float) -> float:
    name, lookahead = ROBOTS[robot]
    return win_rate(name, 1, DEPTH, p, lookahead=lookahead).value


def choices(dealt: Deal, p: float) -> list[int]:
    """Each robot's side. A coin breaks its ties."""
    coin, batch = np.random.default_rng([dealt.seed, 1]).random(), Batch.of(dealt.view)
    robots = (named_strategy(name, 1, lookahead) for name, lookahead in ROBOTS.values())
    return [int(coin < robot(batch, exact_noise(p))[1, 0]) for robot in robots]


def robots_scene(p: float, batch: int, is_hidden: bool, narrow: bool) -> Scene:
    across = 4 if narrow else 6
    width, height = 1 / across, across / TREES
    shapes, wins = [], np.zeros(len(ROBOTS), int)
    for place in range(TREES):
        dealt = deal(DEPTH, p, TREES * batch + place)
        left, top = (place % across + (1 - FILL) / 2) * width, 1 - (place // across + 0.08) * height
        shapes += _tree(dealt, left, top, FILL * width, (0.8 if is_hidden else 0.6) * height)
        if not is_hidden:
            sides = choices(dealt, p)
            wins += np.equal(sides, dealt.prize[0])
            shapes += _outcome(dealt, sides, left, top - 0.6 * height, FILL * width, 0.4 * height)
    if is_hidden:
        return Scene(board=Board(drawing=shapes))
    near, far, bayes = (percentage(long_run(robot, p), 0) for robot in ROBOTS)
    panel = Panel(
        f"Wins on {TREES} trees",
        f"In the long run Near wins {near}, Far {far} and Bayes {bayes}.",
        [Action("Deal more", {"type": "more"})],
        tally=[
            Share(name, str(count), count / TREES, TIE)
            for name, count in zip(ROBOTS, wins.tolist(), strict=True)
        ],
    )
    return Scene(
        board=Board(KEY, drawing=shapes),
        panel=panel,
    )


def _tree(dealt: Deal, left: float, top: float, width: float, height: float) -> list[Shape]:
    forks, dots = [], []
    for level in range(1, DEPTH + 1):
        labels = dealt.view.labels[dealt.view.tree.levels[level]].astype(float)
        row = box(left, top - level * height / DEPTH, width, height / DEPTH, TIE)
        forks.append(row.but(look="forks", bars=(len(labels), packed(np.ones_like(labels)))))
        dots.append(row.but(look="dots", bars=(len(labels), packed(labels))))
    return forks + dots


def _outcome(
    dealt: Deal, sides: list[int], left: float, top: float, width: float, height: float
) -> list[Shape]:
    """The prize under its leaf, and each robot's initial under the side that it chose."""
    leaf = dealt.view.leaf_range(dealt.prize).start
    shapes = [
        words("▲", left + width * (leaf + 0.5) / 2**DEPTH, top - 0.22 * height, "small", "Prize")
    ]
    for side in sorted({*sides}):
        text = " ".join(robot[0] for robot, took in zip(ROBOTS, sides, strict=True) if took == side)
        text, colour = (text, "Prize") if side == dealt.prize[0] else (f"{text} ✕", "Wrong")
        shapes.append(
            words(text, left + width * (0.25 + 0.5 * side), top - 0.55 * height, "small", colour)
        )
    return shapes
