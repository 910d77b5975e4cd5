"""What a student's phone shows. Until the reveal it is built from the labels and their own vote."""

from functools import lru_cache

from noisyviz.play.class_round import ClassRound, Phase
from noisyviz.play.store import Seat
from noisyviz.stage.scene import tree_at
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed, pin
from noisyviz.stage.words import percentage
from noisyviz.ui.classroom.words import (
    briefing,
    choices_of,
    labels_only,
    question,
    winning_name,
    wins_text,
)


def phone_screen(seat: Seat) -> Json:
    """With no `name` the phone shows its form, and with no `scene` just the `words`."""
    room, played = seat.room, seat.room.round
    if seat.name is None:
        return {"code": room.code} | ({} if room.is_open else {"words": "This room is closed."})
    screen: Json = {"code": room.code, "name": seat.name}
    if not room.is_open:
        return screen | {"words": f"This room is closed. {_standing(seat)}"}
    if played is None:
        return screen | {"words": "You are in. The first tree will appear here."}
    scene = _result(seat, played) if played.phase == Phase.REVEALED else _ballot(seat, played)
    return screen | {"scene": scene}


def _ballot(seat: Seat, played: ClassRound) -> Json:
    choices, number, is_open = choices_of(played), len(seat.room.rounds), played.phase == Phase.OPEN
    earlier = seat.room.votes_after(number, played.ballot - 1).get(seat.student)
    actions = [
        {
            "text": name.removeprefix("Leaf ") if played.game == 2 else name,
            "label": name,
            "side": choices.colours[choice],
            "path": played.moves[choice],
            "pressed": choice == seat.vote,
            "disabled": not is_open,
            "event": {"type": "vote", "round": number, "ballot": played.ballot, "choice": choice},
        }
        for choice, name in enumerate(choices.names)
    ]
    nodes = [
        node
        | {"isActive": seat.vote is not None and node["path"] == played.moves[seat.vote]}
        | ({"isFixed": False, "isMove": True} if is_open and node["path"] in played.moves else {})
        | {"about": None}
        for node in labels_only(played)["nodes"]
    ]
    if seat.vote is not None:
        status = f"✓ Counted: {choices.names[seat.vote]}"
    else:
        status = question(played) if is_open else "The vote is closed."
    if seat.vote is None and earlier is not None:
        unless = " unless you vote again" if is_open else ""
        remark = f"Your earlier vote, {choices.names[earlier]}, stands{unless}."
    elif not is_open:
        remark = "Voting has closed. Look at the big screen."
    elif seat.vote is not None:
        remark = f"You can change it until the vote closes. {briefing(played)}"
    else:
        remark = ("Vote again. " if played.ballot > 1 else "") + briefing(played)
    return {
        "caption": f"Round {number}" + (f", vote {played.ballot}" if played.ballot > 1 else ""),
        "tree": labels_only(played) | {"nodes": nodes},
        "panel": {"headline": status, "remark": remark, "actions": actions},
    }


def _result(seat: Seat, played: ClassRound) -> Json:
    number, names = len(seat.room.rounds), choices_of(played).names
    vote, tree = seat.room.final_votes.get(number, {}).get(seat.student), _revealed(played)
    pins = pin(tree, played.moves[played.computer], "Computer", 1)
    headline, remark = "You did not vote this time.", ""
    if vote is not None:
        pins += pin(tree, played.moves[vote], "You", 0)
        headline = "You found it!" if played.wins(vote) else "You missed it."
        had = f"{names[vote]} had {percentage(played.chances[vote])}"
        best = played.computer
        remark = (
            f"A best choice{'' if played.wins(vote) else ', all the same'}: {had}. "
            if vote in played.best
            else f"{had}, but {names[best]} had more, {percentage(played.chances[best])}. "
        )
    return {
        "caption": f"Round {number}. {_standing(seat)}",
        "tree": tree | {"pins": pins},
        "panel": {
            "headline": headline,
            "mood": "won" if vote is not None and played.wins(vote) else "lost",
            "remark": f"{remark}The prize: {winning_name(played)}.",
            "actions": [],
        },
    }


@lru_cache(maxsize=32)
def _revealed(played: ClassRound) -> Json:
    return fixed(tree_at(played.view, played.p, played.prize))


def _standing(seat: Seat) -> str:
    place, standing = seat.room.leaderboard.get(seat.student, (0, None))
    if not standing or not standing.rounds:
        return ""
    wins = f" Wins: {wins_text(standing)}." if standing.dealt_rounds else ""
    among = f"{place:,} of {len(seat.room.names):,}"
    return f"Place {among}. Skill: {standing.skill:,.0f}.{wins}"
