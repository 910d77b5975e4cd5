"""A duel's tree and panel. Whoever starts, a 1 is shown as a win for the player."""

from urllib.parse import urlencode

from noisyviz.formats.fields import write_link
from noisyviz.formats.link import FIELDS, Shown
from noisyviz.formats.recipe import Recipe, spell_truth
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import View
from noisyviz.play.duel import Duel
from noisyviz.play.match import Match
from noisyviz.screens.play import duel_commentary as says
from noisyviz.screens.play.commentary import player_names
from noisyviz.screens.play.state import SIDE_ACTIONS, State, next_action
from noisyviz.stage.bars import with_worth
from noisyviz.stage.parts import Action, Panel, Picture, leads_to
from noisyviz.stage.tree import columns_for, tree_part, with_truth, with_wins, without_counts
from noisyviz.stage.words import SIDES, TIE

VIEWS = {False: "What was true", True: "What you could know"}


def duel_question(state: State, duel: Duel, narrow: bool) -> tuple[Picture, Panel]:
    at, names = duel.token(state.match.moves[-1]), player_names(state.match)
    tree = _board(state.match, duel, at, _top(state.zoom, duel, at, narrow), narrow)
    nodes = []
    for node in tree.nodes:
        is_move = bool(node.path) and node.path[:-1] == at
        is_open = leads_to(at, node.path) or leads_to(node.path, at)
        # The two ways on take the colours of their buttons.
        side = SIDES[node.path[len(at)]] if is_open and len(node.path) > len(at) else TIE
        nodes.append(
            node.but(side=side, is_move=is_move, is_fixed=not is_move, is_faded=not is_open)
        )
    return tree.but(nodes=nodes), Panel(*says.invitation(duel, at, names), SIDE_ACTIONS)


def duel_reveal(state: State, duel: Duel, narrow: bool) -> tuple[Picture, Panel]:
    """In two views: the true labels, and then the chances that the noisy ones gave."""
    match, names = state.match, player_names(state.match)
    outcomes = duel.outcomes(match.moves[-1])
    player = outcomes[0]
    if state.is_judged:
        tree = believable(match, duel, state.zoom, narrow)
        panel = Panel(*says.judgement(duel, outcomes, names), [next_action(match)])
    else:
        tree = _ended(match, duel, _top(state.zoom, duel, player.path, narrow), narrow)
        tree = with_truth(tree, duel.dealt.view, duel.truth ^ duel.seat)
        onward = Action("Skill or luck?", {"type": "judge", "on": True}, "Enter")
        mood = "won" if player.won or duel.rules.is_for_two else "lost"
        panel = Panel(*says.ending(duel, player, names), [onward], mood=mood)
    views = [
        Action(text, {"type": "judge", "on": on}, pressed=on == state.is_judged)
        for on, text in VIEWS.items()
    ]
    side = f", from {names.zero}'s side" * duel.seat
    recipe = Recipe(duel.dealt.view, true_labels=spell_truth(duel.truth))
    shown = Shown(recipe, duel.noise, rule=duel.worth.rule)
    link = f"Open this round in Explore{side}", "./?" + urlencode(write_link(FIELDS, shown))
    return tree, panel.but(options=views, link=link)


def believable(match: Match, duel: Duel, zoom: Path | None, narrow: bool) -> Picture:
    """Of a round that is over: each move's worth to the player."""
    outcomes = duel.outcomes(match.moves[-1])
    fork = outcomes[0].path[: says.telling_level(duel, outcomes)]
    tree = _ended(match, duel, _top(zoom, duel, fork, narrow), narrow)
    return with_worth(tree, duel.dealt.view, duel.worth_to(duel.seat))


def _ended(match: Match, duel: Duel, top: Path, narrow: bool) -> Picture:
    end = duel.token(match.moves[-1])
    tree = _board(match, duel, end, top, narrow).fixed()
    return tree.pinned(end, "Ended here", 0)


def _top(zoom: Path | None, duel: Duel, about: Path, narrow: bool) -> Path:
    """Unless the user has zoomed, a deep tree is followed down until its leaves fit."""
    levels_that_fit = columns_for(narrow).bit_length() - 1
    return about[: max(0, duel.rules.depth - levels_that_fit)] if zoom is None else zoom


def _board(match: Match, duel: Duel, token: Path, top: Path, narrow: bool) -> Picture:
    names, view = player_names(match), duel.dealt.view
    tree = tree_part(View(view.tree, view.labels ^ duel.seat), top, narrow)
    tree = with_wins(without_counts(tree))
    levels = range(len(top), len(top) + tree.rows)
    nodes = [
        node.but(
            is_active=node.path == token,
            is_walked=leads_to(node.path, token),
            name=node.name + ", with the token" * (node.path == token),
        )
        for node in tree.nodes
    ]
    return tree.but(
        nodes=nodes,
        turns=[
            f"{level + 1}. {names.mover(duel, level).removeprefix('Player ')}" for level in levels
        ],
        label_key=f"looks won for {says.within(names.one)}",
    )
