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
from noisyviz.stage.words import SIDES, TIE

DEPTH, TREES = 4, 24
ROBOTS = {"Near": ("shannon", 1), "Far": ("shannon", DEPTH), "Bayes": ("bayes", None)}
KEY = "Each tree is four rows of labels, with its ones filled. The mark under it is the prize."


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
        left, top = place % across * width, 1 - place // across * height
        shapes += _tree(dealt, left, top, 0.88 * width, 0.58 * height)
        if is_hidden:
            continue
        leaf = dealt.view.leaf_range(dealt.prize).start
        shapes.append(
            box(
                left + 0.055 * width * leaf,
                top - 0.66 * height,
                0.045 * width,
                0.06 * height,
                "Prize",
            )
        )
        for at, (robot, side) in enumerate(zip(ROBOTS, choices(dealt, p), strict=True)):
            wins[at] += (has_won := side == dealt.prize[0])
            mark = f"{robot[0]}{'←→'[side]}" if not narrow else robot[0]
            x, y = left + (0.14 + 0.3 * at) * width, top - 0.8 * height
            shapes.append(
                words(mark + "✕" * (not has_won), x, y, "small", "Prize" if has_won else "Wrong")
            )
    if is_hidden:
        return Scene(board=Board(drawing=shapes))
    near, far = (percentage(long_run(robot, p), 0) for robot in ("Near", "Far"))
    panel = Panel(
        f"Wins on {TREES} trees",
        f"In the long run Near wins {near}, and Far {far}.",
        [Action("Deal more", {"type": "more"})],
        tally=[
            Share(name, str(count), count / TREES, TIE)
            for name, count in zip(ROBOTS, wins.tolist(), strict=True)
        ],
    )
    return Scene(
        board=Board(drawing=shapes, notes=[f"{KEY} N, F and B are the robots' choices; ✕ lost."]),
        panel=panel,
    )


def _tree(dealt: Deal, left: float, top: float, width: float, height: float) -> list[Shape]:
    shapes = [
        box(left + half * width / 2, top - height, width / 2, height, side, "faint")
        for half, side in enumerate(SIDES)
    ]
    for level in range(1, DEPTH + 1):
        labels = dealt.view.labels[dealt.view.tree.levels[level]]
        row = box(
            left + 0.1 * width / len(labels),
            top - level * height / DEPTH,
            width,
            0.62 * height / DEPTH,
            TIE,
        )
        shapes.append(row.but(bars=(len(labels), packed(labels.astype(float)))))
    return shapes
