"""The projector's scene. Before the reveal it holds the labels, and the split only once shown."""

from functools import lru_cache

import segno

from noisyviz.play.class_round import ClassRound, Phase
from noisyviz.play.room import Room
from noisyviz.play.store import Pulse
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed, pin
from noisyviz.stage.words import counted, percentage
from noisyviz.ui.classroom.state import State
from noisyviz.ui.classroom.words import (
    briefing,
    choices_of,
    labels_only,
    move_chances,
    question,
    winning_name,
)

MOST_BARS = 6


def projector_scene(state: State, narrow: bool) -> Json:
    room = state.room
    assert room
    assert room.round, "the stage is shown only during a round"
    if room.round.phase == Phase.REVEALED:
        return _revealed(state, room, room.round)
    played, tree = room.round, labels_only(room.round)
    panel: Json = {"headline": question(played), "remark": briefing(played), "actions": []}
    if played.phase == Phase.SPLIT:
        panel["tally"] = _tally(room, played)
    else:
        panel["tally"] = _turnout(played, state.pulse)
        panel["invitation"] = [qr_code(state.link), "Join at", state.address, state.code]
    again = f", vote {played.ballot}" if played.ballot > 1 else ""
    return {"caption": f"Round {len(room.rounds)}{again}", "tree": tree, "panel": panel}


@lru_cache(maxsize=16)
def qr_code(link: str) -> str:
    """Dark on white in either theme, which is what cameras read best."""
    return str(segno.make_qr(link).svg_data_uri(light="white", border=3, omitsize=True))


def _bar(name: str, text: str, count: int, total: int, side: str = "Either") -> Json:
    return {"name": name, "text": text, "share": count / max(1, total), "side": side}


def _turnout(played: ClassRound, pulse: Pulse) -> list[Json]:
    """Once the vote has closed, it counts the same votes as the split."""
    _, students, votes, standing = pulse
    if played.phase == Phase.OPEN:
        text = f"{votes:,} of {students:,} voted{' this time' * (played.ballot > 1)}"
        return [_bar(text, "", votes, students)]
    total = _bar(
        f"Closed: {votes + standing:,} of {students:,} voted", "", votes + standing, students
    )
    earlier = _bar(
        counted(standing, "earlier vote stands", "earlier votes stand"), "", standing, students
    )
    return [total, earlier] if standing else [total]


def _tally(room: Room, played: ClassRound) -> list[Json]:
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
        bars.append(_bar(name, text, now[choice], now.total(), side))
    if rest := now.total() - sum(now[choice] for choice in shown):
        others = counted(len(now.keys() - {*shown}), "other", "others")
        bars.append(_bar(others, percentage(rest / now.total(), 0), rest, now.total()))
    return bars if now else [_bar("Nobody voted", "", 0, 0)]


def _revealed(state: State, room: Room, played: ClassRound) -> Json:
    number, names = len(room.rounds), choices_of(played).names
    p = state.slid[1] if state.slid and state.slid[0] == played else played.p
    scene = build_scene(played.view, p, Visibility(prize=played.prize))
    pins = pin(scene["tree"], played.moves[played.computer], "Computer", 1)
    words = [f"Round {number}. The prize: {winning_name(played)}."]
    if (choice := room.majorities.get(number)) is not None:
        pins += pin(scene["tree"], played.moves[choice], "Class", 0)
        coin = " on a coin toss" * (len(room.most_chosen(number)) > 1)
        words.append(f"The class chose {names[choice]}{coin}.")
    coin = " on a coin toss" * (len(played.best) > 1)
    words.append(f"At p = {played.p:.3g} the computer chose {names[played.computer]}{coin}.")
    if not played.is_dealt:
        words.append("This round counts for skill only.")
    if played.game == 2:
        scene = scene | _leaf_first(scene, played)
    return scene | {"tree": fixed(scene["tree"]) | {"pins": pins}, "headline": " ".join(words)}


def _leaf_first(scene: Json, played: ClassRound) -> Json:
    """The verdict of Game II in large type, since that is the game that was played."""
    choices, side = choices_of(played), scene["verdict"]["decisions"]
    leaves = [node for node in scene["tree"]["nodes"] if node["kind"] == "leaf"]
    verdict: Json = {"decisions": [], "sides": [], "texts": [], "lines": []}
    table = move_chances(played, scene["slider"]["values"])
    for step, chances in enumerate(table.T):
        starred = (any(a <= step <= b for a, b in leaf["bestAt"]) for leaf in leaves)
        best = tuple(place for place, is_best in enumerate(starred) if is_best)
        chance = percentage(chances[best[0]])
        verdict["decisions"].append(
            choices.names[best[0]] if len(best) == 1 else f"{len(best)} tie"
        )
        verdict["sides"].append(choices.colour(best))
        verdict["texts"].append(chance if len(best) == 1 else f"{chance} each")
        verdict["lines"].append(f"Game I would pick: {side[step]}")
    return {"verdict": verdict, "ask": ["Game II: which leaf hides the prize?", ""]}
