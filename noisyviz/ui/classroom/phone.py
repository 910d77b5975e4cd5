"""What a student's phone shows. Until the reveal it is built from the labels and their own vote."""

from functools import lru_cache

from noisyviz.play.class_round import ClassRound, Phase
from noisyviz.play.seats import REMOVED, Seat
from noisyviz.stage.scene import tree_at
from noisyviz.stage.steps import Json
from noisyviz.stage.tree import fixed, pin
from noisyviz.stage.words import percentage, percentages_apart
from noisyviz.ui.classroom.words import (
    briefing,
    choices_of,
    labels_only,
    move_chances,
    question,
    winning_name,
    wins_text,
)


def phone_screen(seat: Seat) -> Json:
    """With no `name` the phone shows its form, and with no `scene` just the `words`."""
    room, played = seat.room, seat.room.round
    if seat.is_removed:
        return {"code": room.code, "words": REMOVED}
    if seat.name is None:
        return {"code": room.code} | ({} if room.is_open else {"words": "This room is closed."})
    screen: Json = {"code": room.code, "name": seat.name, "seatCode": seat.seat_code}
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
            "event": {"type": "vote", "ballot": seat.room.latest_ballot, "choice": choice},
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
    number = len(seat.room.rounds)
    vote, tree = seat.room.final_votes.get(number, {}).get(seat.student), _revealed(played)
    pins = pin(tree, played.moves[played.computer], "Computer", 1)
    headline, remark = "You did not vote this time.", ""
    if vote is not None:
        pins += pin(tree, played.moves[vote], "You", 0)
        headline = "You found it!" if played.wins(vote) else "You missed it."
        remark = _judgement(played, vote)
    return {
        "caption": f"Round {number}. {_standing(seat)}",
        "tree": tree | {"pins": pins},
        "panel": {
            "headline": headline,
            "mood": "won" if vote is not None and played.wins(vote) else "lost",
            "remark": f"{remark} The prize: {winning_name(played)}.".lstrip(),
            "actions": [],
        },
    }


@lru_cache(maxsize=64)
def _judgement(played: ClassRound, vote: int) -> str:
    names, chances, best = (
        choices_of(played).names,
        move_chances(played, [played.p])[:, 0],
        played.computer,
    )
    if vote not in played.best:
        less, more = percentages_apart(chances[vote], chances[best])
        return f"{names[vote]} had {less}, but {names[best]} had more, {more}."
    had = f"{names[vote]} had {percentage(chances[vote])}"
    if len(played.best) > 1:
        others = [names[each] for each in played.best if each != vote]
        had += f", in a tie with {others[0] if len(others) == 1 else f'{len(others)} others'}"
    return f"A best choice{'' if played.wins(vote) else ', all the same'}: {had}."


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
