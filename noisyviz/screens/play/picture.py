"""Play's scene. Until a move is final it is built from the labels in sight and nothing else."""

from urllib.parse import urlencode

import numpy as np

from noisyviz.formats.fields import write_link
from noisyviz.formats.link import FIELDS, Shown
from noisyviz.formats.recipe import Dealt, Recipe
from noisyviz.model.arrays import Floats
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.weights import Weights
from noisyviz.play.duel import Duel
from noisyviz.play.hiding import LIES, Hiding
from noisyviz.play.levels import LEVELS
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Move, Round
from noisyviz.play.rules import FOG, HIDE, LEAF
from noisyviz.screens.blocks import svg_url
from noisyviz.screens.play.commentary import (
    QUESTIONS,
    against,
    briefing,
    deception,
    missed,
    opponent_name,
    player_names,
    reasoning,
    solution,
)
from noisyviz.screens.play.duel_commentary import WORTH, prior
from noisyviz.screens.play.duel_picture import believable, duel_question, duel_reveal
from noisyviz.screens.play.faces import face
from noisyviz.screens.play.state import SIDE_ACTIONS, State, confidences, next_action
from noisyviz.stage.bars import Posteriors
from noisyviz.stage.parts import Action, Panel, Picture, Scene, leads_to
from noisyviz.stage.steps import short_of_certain
from noisyviz.stage.tree import tree_part


def play_scene(state: State, narrow: bool) -> Scene:
    match = state.match
    if state.summary and (worst := match.costliest):
        headline = "What was missed" if match.rules.is_for_two else "What you missed"
        headline = "Not yet. Here is what you missed." if match.is_failed else headline
        panel = _with_scores(Panel(headline, missed(worst), []), match)
        caption = f"Round {worst.number} again, with the chances that all its labels give."
        tree = _missed(worst, state.zoom, narrow)
        return Scene(tree, panel=panel, caption=caption, lines_above=2)
    motion = "beats"
    if isinstance(duel := match.round, Duel):
        tree, panel = (duel_reveal if match.is_revealed else duel_question)(state, duel, narrow)
        motion = "believing" if state.is_judged else "induction"
    elif match.is_revealed:
        tree, panel = _revealed(match, state.zoom or (), narrow), _verdict(match)
    else:
        tree, panel = (_hiding if match.rules.game == HIDE else _question)(state, narrow)
    panel = _with_scores(_with_confidence(panel, state), match)
    return Scene(tree, panel=panel, caption=_caption(state), motion=motion * match.is_revealed)


def _caption(state: State) -> str:
    match = state.match
    caption = f"Round {match.number} of {match.length}"
    if match.level:
        caption = f"Level {match.level.number} of {len(LEVELS)}. {caption}."
    else:
        caption += f", {against(match.rules)}."
    if isinstance(duel := match.round, Duel):
        caption += " " + (WORTH if state.is_judged else prior(duel, player_names(match)))
    if match.is_revealed and match.rules.game == FOG:
        caption += " With the fog lifted, the picture's chances use every label."
    if match.is_revealed and match.rules.game == HIDE:
        caption += " These chances suppose that nobody lied."
    if match.is_revealed and match.rules.noise is None:
        secret = match.round.noise
        caption += f" The secret noise was {secret}; these chances learn it from the labels."
    return caption


def explore_link(played: Round, is_chosen: bool = False) -> str:
    """A chosen tree has no seed that deals it, so it is spelled out."""
    dealt = played.dealt
    recipe = Recipe(Dealt(played.rules.depth, played.noise, dealt.seed))
    recipe = Recipe(dealt.view, dealt.prize) if is_chosen else recipe
    link = write_link(FIELDS, Shown(recipe, played.noise, truth=True))
    return "./?" + urlencode(link | ({"from": "secret"} if played.rules.noise is None else {}))


def _question(state: State, narrow: bool) -> tuple[Picture, Panel]:
    match, rules = state.match, state.match.rules
    walked = match.moves[-1].path
    sight = match.round.in_sight(walked)
    tree = tree_part(sight, () if rules.game == FOG else state.zoom or (), narrow)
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

    fork = f" Fork {len(walked) + 1} of {rules.depth}" if rules.game == FOG else ""
    is_deep = any(node.kind == "wedge" for node in nodes)
    zoom = " Click a triangle to see the levels below it." if is_deep else ""
    remark = briefing(match.round) + zoom
    if not match.level:
        remark += f" Your opponent {_lowered(rules.strategy.sentence)}"
    elif match.round.rules != rules:
        remark = f"The same labels, with a new prize and more noise. {remark}"
    actions = [] if rules.game == LEAF else SIDE_ACTIONS
    return tree.but(nodes=nodes), Panel(QUESTIONS[rules.game] + fork, remark, actions)


def _with_confidence(panel: Panel, state: State) -> Panel:
    """It is asked for before a round's last move."""
    match, game = state.match, state.match.rules.game
    steps_left = match.round.move_length - len(match.moves[-1].path)
    is_last = not match.is_revealed and (game == LEAF or steps_left == 1)
    if not (state.asks_confidence and is_last) or match.level:
        return panel
    options = [
        Action(f"{n}%", {"type": "confidence", "value": n}, pressed=n == state.confidence)
        for n in confidences(game)
    ]
    question = "Before you move: your chance of winning this round?"
    return panel.but(question=question, options=options)


def _hiding(state: State, narrow: bool) -> tuple[Picture, Panel]:
    move, name = state.hiding, opponent_name(state.match)
    tree = tree_part(state.match.round.after(move).dealt.view, (), narrow, move.path or None)
    nodes = []
    for node in _with_lies(tree, move).nodes:
        is_move = bool(node.path) if move.path else node.kind == "leaf"
        nodes.append(node.but(is_move=is_move, is_fixed=not is_move))
    if move.path:
        panel = Panel(
            f"Now lie: {LIES - len(move.lies)} of {LIES} left",
            f"Tap a label to change it. Make the other side look likelier to {name}, "
            "who sees only the labels.",
            [Action("Move prize", {"type": "unhide"}), Action("Done", {"type": "hide"})],
        )
    else:
        panel = Panel(
            "Your turn to hide the prize",
            "Each 1 marks a label that noise will flip. Tap a leaf to hide the prize there. "
            f"Then you get {LIES} lies, to send {name} to the wrong side.",
            [],
        )
    return tree.but(nodes=nodes), panel


def _with_lies(tree: Picture, move: Move) -> Picture:
    return tree.but(nodes=[node.but(is_active=node.path in move.lies) for node in tree.nodes])


def _answered(played: Round, move: Move, zoom: Path, narrow: bool) -> Picture:
    told = played.after(move)
    tree = tree_part(told.dealt.view, zoom, narrow, told.dealt.prize, _posteriors(told))
    return _with_lies(tree, move).fixed()


def _revealed(match: Match, zoom: Path, narrow: bool) -> Picture:
    player, computer = (outcomes[-1] for outcomes in match.outcomes())
    tree = _answered(match.round, match.moves[-1], zoom, narrow)
    if match.rules.game == FOG:
        walked = [node.but(is_walked=leads_to(node.path, player.path)) for node in tree.nodes]
        tree = tree.but(nodes=walked)
    return tree.pinned(player.path, "You", 0).pinned(computer.path, opponent_name(match), 1)


def _missed(worst: Match, zoom: Path | None, narrow: bool) -> Picture:
    """The prize is left out: where it happened to be is no part of the lesson."""
    played = worst.round
    if isinstance(played, Duel):
        return believable(worst, played, zoom, narrow)
    if isinstance(played, Hiding):
        return _answered(played, played.solution, zoom or (), narrow)
    tree = tree_part(played.dealt.view, zoom or (), narrow, posteriors=_posteriors(played))
    return tree.fixed().pinned(worst.moves[-1].path, "You", 0)


def _verdict(match: Match) -> Panel:
    player, computer = (outcomes[-1] for outcomes in match.outcomes())
    played = match.round.after(match.moves[-1])
    name = match.level.name if match.level else "the computer"
    if isinstance(match.round, Hiding):
        headline = f"{name} went the wrong way!" if player.won else f"{name} found it."
        remark = deception(played, name) + f" {solution(match.round)}" * (player.chance < 1)
    else:
        remark = reasoning(played, player)
        if player.won == computer.won:
            headline = "You both found it." if player.won else "You both missed."
        else:
            headline = "Only you found it!" if player.won else f"Only {name} found it."
    return Panel(
        headline,
        remark,
        [next_action(match)],
        mood="won" if player.won else "lost",
        link=("Open this round in Explore", explore_link(played, is_chosen=bool(match.level))),
    )


def _posteriors(played: Round) -> Posteriors:
    """One step: the chances as the players could know them, even with p secret."""
    view = played.dealt.view
    scores, whole = view.evidence.scores.tolist(), view.weights(())
    priors = [float(view.priors.get(leaf, 1)) for leaf in view.tree.leaves]
    by_score = dict(zip(scores, played.posteriors / priors, strict=True))

    def table(groups: list[Weights]) -> Floats:
        totals = np.array([[sum(by_score[key] * n for key, n in each.items())] for each in groups])
        is_open = [[each != whole and played.rules.noise != 0] for each in groups]
        return np.where(is_open, short_of_certain(totals), totals.round())

    best = scores[played.posteriors.argmax()]
    return Posteriors(table, [tuple(by_score) if played.rules.noise == 0.5 else (best,)])


def _with_scores(panel: Panel, match: Match) -> Panel:
    players = dict(zip(player_names(match), match.outcomes(), strict=True))
    pips = ("lost zero", "won one") if match.rules.is_for_two else ("lost", "won")
    marks = [pips[outcome.won] for outcome in match.outcomes()[0]]
    marks += [] if match.is_revealed else ["now"]
    scores = {name: score(outcomes) for name, outcomes in players.items()}
    if match.rules.game == HIDE:
        del scores[opponent_name(match)]  # It has no choice of its own to be judged on.
    goal, subject = "", match.rules.game
    if level := match.level:
        goal, subject = f" ({level.marks[0]} to pass)", level.title
        panel = panel.but(opponent=(svg_url(face(level)), level.name, level.habit))
    return panel.but(
        turn=match.turn,
        subject=f"{subject} {match.seed}",
        progress=f"Round {match.number} of {match.length}",
        pips=marks + ["later"] * (match.length - len(marks)),
        scores=[
            ["Score", "Wins", f"Skill{goal}"],
            *([name, str(each.wins), f"{each.skill:,}"] for name, each in scores.items()),
        ],
    )


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
