"""One question at a time, so that it is drawn quickly."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from noisyviz.formats.fields import choice, field, switch
from noisyviz.formats.points import Axes, Point
from noisyviz.model.errors import whole_number
from noisyviz.model.strategies.catalogue import strategies_for
from noisyviz.model.strategies.exact_win_rates import threshold
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Choice,
    Group,
    Stage,
    Text,
    columns,
    row,
    sets,
    tabs,
)
from noisyviz.screens.screen import Screen
from noisyviz.screens.strategies import studies
from noisyviz.screens.strategies.robots import robots_scene
from noisyviz.screens.study import study

NOISE = "True noise, p"
GAMES = {1: "**Game I: pick a side**", 2: "**Game II: pick a leaf**"}
SETTINGS = {
    "depth": ("Depth", range(2, 7)),
    "noise": ("True noise", (0.1, 0.2, 0.25, 0.3, 0.4)),
    "games": ("Games simulated", (5_000, 20_000, 100_000)),
}


@dataclass(frozen=True)
class State:
    question: str = "Who wins"
    depth: int = 4
    noise: float = 0.25
    games: int = 20_000
    batch: int = 0  # of the robots' trees
    hidden: bool = False


def ask(state: State, question: str, *names: str) -> Block:
    """A question, beside the settings that its answer depends on."""
    choices = [
        Choice(label, getattr(state, name), sets(name), {each: f"{each:,}" for each in options})
        for name, (label, options) in SETTINGS.items()
        if name in names
    ]
    return Group([Text(question, "heading"), row(*choices)], "ends")


def each_game(blocks: Callable[[int], Blocks]) -> Block:
    return columns(*([Text(title), *blocks(game)] for game, title in GAMES.items()))


def who_wins(state: State) -> Blocks:
    def of_game(game: int) -> Blocks:
        jobs = studies.wins_against_noise(game, state.depth, state.games)
        yield study(f"wins-game-{game}", jobs, Axes(NOISE, "Games won"), ("p", "win_rate"))
        strategies = strategies_for(game).values()
        yield Text("\n".join(f"- **{each.title}.** {each.sentence}" for each in strategies))

    yield ask(state, "Who wins how often?", "depth", "games")
    yield Text(
        "The strategies that follow whole paths are so close that their lines overlap. "
        "Those that ignore the paths fall behind as the tree grows. Click a name to hide its line."
    )
    yield each_game(of_game)


def looking_further(state: State) -> Blocks:
    yield ask(state, "Does looking further help?", "noise", "games")
    yield Text(
        "Only if you use what you passed. Shannon's rule reads just the last level in sight, where "
        "a stray 1 is ever likelier, so it gets worse. Bayes reads every level and gets better."
    )
    jobs = studies.wins_against_lookahead(state.noise, state.games)
    axes = Axes("Levels in sight", "Game I won")
    yield study("look-ahead", jobs, axes, ("lookahead", "win_rate"))


def robots(state: State) -> Blocks:
    yield Text(
        "**Near** reads only the two labels below the root, and **Far** only the leaves. Each "
        "takes a side that shows a 1 there, or tosses a coin. **Bayes** weighs every label."
    )
    yield Stage()


def small_costs(state: State) -> Blocks:
    def of_game(game: int) -> Blocks:
        mistake, name, costs = {
            1: ("Assuming the wrong noise", "wrong-p", studies.cost_of_wrong_noise),
            2: ("Taking the best side at each fork (B2)", "b2", studies.cost_of_b2),
        }[game]
        jobs, axes = costs(state.depth, state.games), Axes(NOISE, "Win rate lost, % points", "")
        yield study(name, jobs, axes, ("p", "win_rate_lost"), partial(_worst_cost, mistake))

    yield ask(state, "What does a wrong p cost, and what does B2 lose to B1?", "depth", "games")
    yield Text(
        "Very little, compared view by view with the best play. In Game II that is B1, "
        "which takes the leaf with the most ones on its path."
    )
    yield each_game(of_game)


def _worst_cost(mistake: str, points: list[Point]) -> str:
    worst = round(10_000 * max(point.y.value for point in points))
    size = f"at most about {worst} wins in 10,000" if worst > 1 else "next to nothing"
    return f"{mistake} costs **{size}** here."


def deep_trees(state: State) -> Blocks:
    def of_game(game: int) -> Blocks:
        jobs = studies.wins_against_depth(game)
        axes = Axes("Depth", "Games won by Bayes", log_x=True)
        yield study(f"depth-game-{game}", jobs, axes, ("depth", "win_rate"))

    yield Text("Can a very deep tree still be solved?", "heading")
    yield Text(
        f"Below a noise of **{threshold():.4f}**, a level adds more evidence than its doubling of "
        "the leaves takes away: Bayes' chance on the side tends to 100%, and its chance on the "
        "leaf stays above 0. Above it, the first levels off and the second dies away."
    )
    yield each_game(of_game)


def honesty(state: State) -> Blocks:
    yield ask(state, "Is the posterior honest?", "depth", "noise", "games")
    yield Text(
        "With the right p, yes: what it gives 80% happens 80% of the time, so its line follows the "
        "diagonal. Assume too low a p and near-certainties fail too often; too high, and the "
        "posterior is timid."
    )
    axes = Axes("Posterior of Left", "Prize was on the left", diagonal=True)
    jobs = studies.honesty(state.depth, state.noise, state.games)
    yield study("calibration", jobs, axes, ("posterior", "frequency"))


QUESTIONS = {
    "Who wins": who_wins,
    "Looking further": looking_further,
    "Robots": robots,
    "Small mistakes": small_costs,
    "Deep trees": deep_trees,
    "Honesty": honesty,
}


def controls(state: State) -> Blocks:
    names = {name: name for name in QUESTIONS}
    yield tabs("Question", state.question, sets("question"), names)


def body(state: State) -> Blocks:
    return QUESTIONS[state.question](state)


FIELDS = [
    choice("question", QUESTIONS, usual=State.question),
    *(choice(name, options, usual=getattr(State, name)) for name, (_, options) in SETTINGS.items()),
    field("batch", lambda text, _: whole_number(text, "It", 0, 10**9), usual=0),
    switch("hide", "hidden"),
]
SCREEN = Screen(
    "strategies",
    lambda *_: State(),
    FIELDS,
    controls,
    body,
    scene=lambda state, narrow: robots_scene(state.noise, state.batch, state.hidden, narrow).but(
        lines_above=1.3
    ),
    on_stage=lambda state, event: replace(state, batch=state.batch + (event["type"] == "more")),
    hide=sets("hidden"),
)
