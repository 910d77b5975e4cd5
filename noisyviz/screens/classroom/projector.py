"""The projector's scene. Before the reveal it holds the labels, and the split only once shown."""

from noisyviz.play.class_round import ClassRound
from noisyviz.play.phases import Phase, Voting
from noisyviz.play.room import Room
from noisyviz.play.store import Pulse
from noisyviz.screens.blocks import svg_url
from noisyviz.screens.classroom import words
from noisyviz.screens.classroom.state import State
from noisyviz.screens.classroom.words import choices_of, labels_only
from noisyviz.screens.sharing import qr_code
from noisyviz.stage.leaf_verdict import leaf_first
from noisyviz.stage.parts import Panel, Scene, Share
from noisyviz.stage.percentages import percentage
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.words import TIE, counted

MOST_BARS = 6


def projector_scene(state: State, narrow: bool) -> Scene:
    room = state.room
    if not (room and (played := room.game)):
        return Scene()
    if played.phase == Phase.REVEALED:
        return _revealed(state.p, room, played)
    panel = Panel(words.question(played), words.briefing(played), [])
    if played.phase == Phase.SPLIT:
        panel = panel.but(tally=_tally(room, played))
    else:
        panel = panel.but(tally=turnout(played, state.pulse), invitation=how_to_join(state))
    return Scene(labels_only(played), panel=panel, caption=words.round_name(room))


def how_to_join(state: State) -> tuple[str, ...]:
    return svg_url(qr_code(state.link)), "Join at", state.address, state.code


def _bar(name: str, count: int, total: int, text: str = "", side: str = TIE) -> Share:
    return Share(name, text, count / max(1, total), side)


def turnout(played: Voting, pulse: Pulse) -> list[Share]:
    """Once the vote has closed, it counts the same votes as the split."""
    _, students, votes, standing = pulse
    if played.phase == Phase.OPEN:
        when = " this time" * (played.ballot > 1)
        return [_bar(f"{votes:,} of {students:,} voted{when}", votes, students)]
    total = _bar(f"Closed: {votes + standing:,} of {students:,} voted", votes + standing, students)
    earlier = counted(standing, "earlier vote stands", "earlier votes stand")
    return [total, _bar(earlier, standing, students)] if standing else [total]


def _tally(room: Room, played: ClassRound) -> list[Share]:
    """The most chosen, from left to right, each beside its share in the ballot before."""
    choices = choices_of(played)
    now, before = (room.split(len(room.rounds), played.ballot - back) for back in (0, 1))
    ranked = sorted(range(len(played.moves)), key=lambda each: (-now[each], -before[each]))
    shown = [
        each for each in ranked[:MOST_BARS] if now[each] or before[each] or len(ranked) <= MOST_BARS
    ]
    bars = []
    for choice in sorted(shown):
        text = percentage(now[choice] / max(1, now.total()), 0)
        if before:
            text += f" (was {percentage(before[choice] / before.total(), 0)})"
        name, side = choices.names[choice], choices.colours[choice]
        bars.append(_bar(name, now[choice], now.total(), text, side))
    if rest := now.total() - sum(now[choice] for choice in shown):
        others = counted(len(now.keys() - {*shown}), "other", "others")
        bars.append(_bar(others, rest, now.total(), percentage(rest / now.total(), 0)))
    return bars if now else [_bar("Nobody voted", 0, 0)]


def _revealed(p: float, room: Room, played: ClassRound) -> Scene:
    number, names = len(room.rounds), choices_of(played).names
    scene = build_scene(played.view, p, Visibility(prize=played.prize))
    assert scene.tree
    tree = scene.tree.fixed().pinned(played.moves[played.computer], "Computer", 1)
    facts = [f"Round {number}. The prize: {words.winning_name(played)}."]
    if (choice := room.majorities.get(number)) is not None:
        tree = tree.pinned(played.moves[choice], "Class", 0)
        coin = " on a coin toss" * (len(room.most_chosen(number)) > 1)
        facts.append(f"The class chose {names[choice]}{coin}.")
    coin = " on a coin toss" * (len(played.best) > 1)
    facts.append(f"At p = {played.p:.3g} the computer chose {names[played.computer]}{coin}.")
    if not played.is_dealt:
        facts.append("This round counts for skill only.")
    scene = leaf_first(scene, played.view) if played.game == 2 else scene
    return scene.but(tree=tree, headline=" ".join(facts), motion="beats")
