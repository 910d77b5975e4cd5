"""The projector's scene. Before the reveal it holds the labels, and the split only once shown."""

from functools import lru_cache

import segno

from noisyviz.model.posterior import leaf_posterior
from noisyviz.play.class_round import ClassRound, Phase
from noisyviz.play.room import Room
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed, pin
from noisyviz.stage.words import percentage
from noisyviz.ui.classroom.state import State
from noisyviz.ui.classroom.words import briefing, choices_of, labels_only, question, winning_name

MOST_BARS = 6


def projector_scene(state: State, narrow: bool) -> Json:
    room = state.room
    assert room
    assert room.round, "the stage is shown only during a round"
    if room.round.phase == Phase.REVEALED:
        return _revealed(state, room, room.round)
    played, tree, (_, students, votes) = room.round, labels_only(room.round), state.pulse
    panel: Json = {"headline": question(played), "remark": briefing(played), "actions": []}
    if played.phase == Phase.SPLIT:
        panel["tally"] = _tally(room, played)
    else:
        closed = "Closed: " * (played.phase == Phase.CLOSED)
        panel["tally"] = [_bar(f"{closed}{votes:,} of {students:,} voted", "", votes, students)]
        panel["invitation"] = [qr_code(state.link), "Join at", state.address, state.code]
    again = f", vote {played.ballot}" if played.ballot > 1 else ""
    return {"caption": f"Round {len(room.rounds)}{again}", "tree": tree, "panel": panel}


@lru_cache(maxsize=16)
def qr_code(link: str) -> str:
    """Dark on white in either theme, which is what cameras read best."""
    return str(segno.make_qr(link).svg_data_uri(light="white", border=3, omitsize=True))


def _bar(name: str, text: str, count: int, total: int, side: str = "Either") -> Json:
    return {"name": name, "text": text, "share": count / max(1, total), "side": side}


def _tally(room: Room, played: ClassRound) -> list[Json]:
    """The most chosen, from left to right, each beside its share in the ballot before."""
    choices = choices_of(played)
    now, before = (room.split(len(room.rounds), played.ballot - back) for back in (0, 1))
    ranked = sorted(range(len(played.moves)), key=lambda choice: -(now + before)[choice])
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
        bars.append(_bar("All others", percentage(rest / now.total(), 0), rest, now.total()))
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
    for step, p in enumerate(scene["slider"]["values"]):
        starred = (any(a <= step <= b for a, b in leaf["bestAt"]) for leaf in leaves)
        best = tuple(place for place, is_best in enumerate(starred) if is_best)
        chance = percentage(leaf_posterior(played.view, p)[best[0]])
        verdict["decisions"].append(
            choices.names[best[0]] if len(best) == 1 else f"{len(best)} tie"
        )
        verdict["sides"].append(choices.colour(best))
        verdict["texts"].append(chance if len(best) == 1 else f"{chance} each")
        verdict["lines"].append(f"Game I would pick: {side[step]}")
    return {"verdict": verdict, "ask": ["Game II: which leaf hides the prize?", ""]}
