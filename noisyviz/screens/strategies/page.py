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
from noisyviz.stage.percentages import percentage

NOISE = "True noise, p"
CLAIMS = Axes("Posterior of Left", "Prize was on the left", diagonal=True)
GAMES = {1: "**Game I: pick a side**", 2: "**Game II: pick a leaf**"}
SETTINGS = {
    "depth": ("Depth", range(2, 7)),
    "noise": ("True noise", (0.1, 0.2, 0.25, 0.3, 0.4)),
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
        Choice(label, getattr(state, name), sets(name), {each: str(each) for each in options})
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

    yield ask(state, "Who wins how often?", "depth")
    yield Text(
        "The strategies that follow whole paths are so close that their lines overlap. "
        "Those that ignore the paths fall behind as the tree grows. Click a name to hide its line."
    )
    yield each_game(of_game)


def looking_further(state: State) -> Blocks:
    yield ask(state, "Does looking further help?", "noise")
    yield Text(
        "Only if you use what you passed. Shannon's rule reads just the last level in sight, where "
        "a stray 1 is ever likelier, so it gets worse. Bayes reads every level and gets better."
    )
    jobs = studies.wins_against_lookahead(state.noise, state.games)
    axes = Axes("Levels in sight", "Finds the prize's side")
    yield study("look-ahead", jobs, axes, ("lookahead", "win_rate"))


def chess(state: State) -> Blocks:
    yield ask(state, "Does a chess program gain by looking further?", "noise")
    yield Text(
        f"Two players take turns for {studies.CHESS_DEPTH} moves, and each position's label says "
        "who can force a win. Minimax trusts the farthest labels it sees, and gets worse. Bayes "
        "weighs them all, and gets better. Only games where just one first move wins are counted."
    )
    jobs = studies.chess_against_lookahead(state.noise, state.games)
    axes = Axes("Moves ahead", "Finds the winning move")
    yield study("chess", jobs, axes, ("lookahead", "finds_the_move"))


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

    yield ask(state, "What does a wrong p cost, and what does B2 lose to B1?", "depth")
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
    yield ask(state, "Is the posterior honest?", "depth", "noise")
    yield Text(
        "With the right p, yes: what it gives 80% happens 80% of the time, so its line follows the "
        "diagonal. Assume too low a p and near-certainties fail too often; too high, and the "
        "posterior is timid."
    )
    jobs = studies.honesty(state.depth, state.noise, state.games)
    yield study("calibration", jobs, CLAIMS, ("posterior", "frequency"))


def sticky_errors(state: State) -> Blocks:
    settings = state.depth, state.noise, state.games
    yield ask(state, "What does assuming independence cost?", "depth", "noise")
    yield Text(
        "With *sticky* errors, a label is often wrong just when its parent is. Clumps mislead a "
        "player who assumes independence. One who expects them can see through them."
    )
    jobs, axes = (
        studies.wins_against_stickiness(*settings),
        Axes("True stickiness", "Finds the prize's side"),
    )
    wins = study("sticky-wins", jobs, axes, ("stickiness", "win_rate"), _cost_in_wins)
    jobs = studies.sticky_honesty(*settings)
    claims = study("sticky-calibration", jobs, CLAIMS, ("posterior", "frequency"), _cost_in_claims)
    yield columns([wins], [claims])


def _cost_in_wins(points: list[Point]) -> str:
    knows, assumes = (
        percentage(point.y.value, 0) for point in points if point.x == studies.STICKINESS
    )
    return f"At stickiness {studies.STICKINESS}, that cuts wins from {knows} to **{assumes}**."


def _cost_in_claims(points: list[Point]) -> str:
    claims = (each for each in points if each.series == points[-1].series and each.x > 0.55)
    worst = max(claims, key=lambda point: point.x - point.y.value)
    said, happened = (percentage(each, 0) for each in (worst.x, worst.y.value))
    return f"At the same stickiness, its “{said} sure” comes true **{happened}** of the time."


QUESTIONS = {
    "Who wins": who_wins,
    "Looking further": looking_further,
    "Chess": chess,
    "Robots": robots,
    "Small mistakes": small_costs,
    "Deep trees": deep_trees,
    "Honesty": honesty,
    "Sticky errors": sticky_errors,
}


def controls(state: State) -> Blocks:
    names = {name: name for name in QUESTIONS}
    yield tabs("Question", state.question, sets("question"), names)


def body(state: State) -> Blocks:
    return QUESTIONS[state.question](state)


FIELDS = [
    choice("question", QUESTIONS, usual=State.question),
    *(choice(name, options, usual=getattr(State, name)) for name, (_, options) in SETTINGS.items()),
    choice("games", (5_000, 20_000, 100_000), usual=State.games),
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
