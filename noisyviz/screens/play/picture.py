"""Play's scene. Until a move is final it is built from the labels in sight and nothing else."""

from urllib.parse import urlencode

import numpy as np

from noisyviz.formats.fields import write_link
from noisyviz.formats.link import FIELDS, Shown
from noisyviz.formats.recipe import Dealt, Recipe
from noisyviz.model.arrays import Floats
from noisyviz.model.trees.weights import Weights
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Round
from noisyviz.play.rules import FOG, LEAF, ROUNDS
from noisyviz.screens.play.commentary import QUESTIONS, briefing, points, reasoning
from noisyviz.screens.play.state import State, confidences
from noisyviz.stage.bars import Posteriors
from noisyviz.stage.parts import Action, Panel, Picture, Scene, leads_to
from noisyviz.stage.steps import short_of_certain
from noisyviz.stage.tree import tree_part
from noisyviz.stage.words import SIDES


def play_scene(state: State, narrow: bool) -> Scene:
    match = state.match
    tree, panel = _reveal(state, narrow) if match.is_revealed else _question(state, narrow)
    caption = f"Round {match.number} of {ROUNDS}, against {match.rules.strategy.title}."
    if match.is_revealed and match.rules.game == FOG:
        caption += " With the fog lifted, the picture's chances use every label."
    if match.is_revealed and match.rules.noise is None:
        secret = match.round.noise
        caption += f" The secret noise was {secret}; these chances learn it from the labels."
    return Scene(tree, panel=_with_scores(panel, match), caption=caption)


def explore_link(played: Round) -> str:
    dealt = Dealt(played.rules.depth, played.noise, played.dealt.seed)
    link = write_link(FIELDS, Shown(Recipe(dealt), played.noise, truth=True))
    return "./?" + urlencode(link | ({"from": "secret"} if played.rules.noise is None else {}))


def _question(state: State, narrow: bool) -> tuple[Picture, Panel]:
    match, rules = state.match, state.match.rules
    walked = match.moves[-1].path
    sight = match.round.in_sight(walked)
    tree = tree_part(sight, () if rules.game == FOG else state.zoom, narrow)
    nodes = []
    for node in tree.nodes:
        is_move = rules.game == LEAF and node.kind == "leaf"
        if rules.game == FOG and node.kind == "leaf":
            node = node.but(number=None, about=None)
            if len(walked) + sight.depth < rules.depth:
                node = node.but(kind="fog", name="Node at the edge of the fog")
        nodes.append(node.but(is_move=is_move, is_fixed=not is_move))
    if rules.game == FOG:
        # Rows keep their height as the leaves come near, and the last step slides into place.
        rows = min(rules.sight, rules.depth)
        tree = tree.but(rows=rows, here="You are here", room_below=0.5, steps=walked)

    sides = [
        Action(name, {"type": "side", "side": side}, f"Arrow{name}", side=name)
        for side, name in enumerate(SIDES)
    ]
    fork = f" Fork {len(walked) + 1} of {rules.depth}" if rules.game == FOG else ""
    is_deep = any(node.kind == "wedge" for node in nodes)
    zoom = " Click a triangle to see the levels below it." if is_deep else ""
    panel = Panel(
        QUESTIONS[rules.game] + fork,
        f"{briefing(rules)}{zoom} Your opponent {_lowered(rules.strategy.sentence)}",
        [] if rules.game == LEAF else sides,
    )
    if state.asks_confidence and (rules.game != FOG or len(walked) == rules.depth - 1):
        options = [
            Action(f"{n}%", {"type": "confidence", "value": n}, pressed=n == state.confidence)
            for n in confidences(rules.game)
        ]
        question = "Before you move: your chance of winning this round?"
        panel = panel.but(question=question, options=options)
    return tree.but(nodes=nodes), panel


def _reveal(state: State, narrow: bool) -> tuple[Picture, Panel]:
    match, played = state.match, state.match.round
    player, computer = (outcomes[-1] for outcomes in match.outcomes())
    tree = tree_part(played.dealt.view, state.zoom, narrow, played.dealt.prize, _posteriors(played))
    if match.rules.game == FOG:
        walked = [node.but(is_walked=leads_to(node.path, player.path)) for node in tree.nodes]
        tree = tree.but(nodes=walked)
    if player.won == computer.won:
        headline = "You both found it." if player.won else "You both missed."
    else:
        headline = "Only you found it!" if player.won else "Only the computer found it."
    return tree.fixed().pinned(player.path, "You", 0).pinned(computer.path, "Computer", 1), Panel(
        headline,
        reasoning(played, player),
        [Action("See the summary" if match.is_over else "Next round", {"type": "next"}, "Enter")],
        mood="won" if player.won else "lost",
        link=("Open this round in Explore", explore_link(played)),
    )


def _posteriors(played: Round) -> Posteriors:
    """One step: the chances as the players could know them, even with p secret."""
    scores = played.dealt.view.evidence.scores.tolist()
    by_score = dict(zip(scores, played.posteriors, strict=True))
    whole = played.dealt.view.weights(())

    def table(groups: list[Weights]) -> Floats:
        totals = np.array([[sum(by_score[key] * n for key, n in each.items())] for each in groups])
        is_open = [[each != whole and played.rules.noise != 0] for each in groups]
        return np.where(is_open, short_of_certain(totals), totals.round())

    return Posteriors(table, [tuple(by_score) if played.rules.noise == 0.5 else (max(scores),)])


def _with_scores(panel: Panel, match: Match) -> Panel:
    players = dict(zip(("You", "Computer"), match.outcomes(), strict=True))
    marks = ["won" if outcome.won else "lost" for outcome in players["You"]]
    marks += [] if match.is_revealed else ["now"]
    scores = {name: score(outcomes) for name, outcomes in players.items()}
    return panel.but(
        turn=match.turn,
        subject=f"{match.rules.game} {match.seed}",
        progress=f"Round {match.number} of {ROUNDS}",
        pips=marks + ["later"] * (ROUNDS - len(marks)),
        scores=[
            ["Score", "Wins", "Points given up (0 is best)"],
            *([name, str(each.wins), points(each.given_up)] for name, each in scores.items()),
        ],
    )


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
