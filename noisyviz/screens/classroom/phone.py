"""What a student's phone shows. Until the reveal it is built from the labels and their own vote."""

from collections.abc import Sequence
from functools import lru_cache

from noisyviz.model.trees.tree import Path
from noisyviz.play.class_round import ClassRound, move_paths
from noisyviz.play.phases import Phase
from noisyviz.play.poll import Poll, Question
from noisyviz.play.seats import REMOVED, Seat
from noisyviz.screens.classroom import words
from noisyviz.screens.classroom.words import choices_of, labels_only, move_chances
from noisyviz.screens.lesson.pictures import posed
from noisyviz.screens.lesson.prose import plain
from noisyviz.screens.lesson.worked import page_at
from noisyviz.stage.parts import Action, Answer, Board, Json, Panel, Picture, Scene
from noisyviz.stage.percentages import percentage, percentages_apart
from noisyviz.stage.scene import posteriors_at
from noisyviz.stage.tree import tree_part

ASK_NUMBER = Scene(
    board=Board(),
    panel=Panel(
        "Your student number",
        "It goes into the lecturer's records, and is never shown to the class.",
        [],
        entry=Answer("text", "Student number", {"type": "number"}, "text"),
    ),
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
    if room.student_numbers is not None:
        screen["hasNumber"] = bool(seat.student_number)
        if not seat.student_number:
            return screen | {"scene": ASK_NUMBER}
    if played is None:
        return screen | {"words": "You are in. The first question will appear here."}
    if isinstance(played, Poll):
        return screen | {"scene": _poll(seat, played)}
    scene = _result(seat, played) if played.phase == Phase.REVEALED else _ballot(seat, played)
    return screen | {"scene": scene}


def _ballot(seat: Seat, played: ClassRound) -> Scene:
    choices, number, is_open = choices_of(played), len(seat.room.rounds), played.phase == Phase.OPEN
    earlier = seat.room.votes_after(number, played.ballot - 1).get(seat.student)
    actions = [
        Action(
            name.removeprefix("Leaf ") if played.game == 2 else name,
            {"type": "vote", "ballot": seat.room.latest_ballot, "choice": choice},
            label=name,
            side=choices.colours[choice],
            path=played.moves[choice],
            pressed=choice == seat.vote,
            disabled=not is_open,
        )
        for choice, name in enumerate(choices.names)
    ]
    if seat.vote is not None:
        status = f"✓ Counted: {choices.names[seat.vote]}"
    else:
        status = words.question(played) if is_open else "The vote is closed."
    if seat.vote is None and earlier is not None:
        unless = " unless you vote again" if is_open else ""
        remark = f"Your earlier vote, {choices.names[earlier]}, stands{unless}."
    elif not is_open:
        remark = "Voting has closed. Look at the big screen."
    elif seat.vote is not None:
        remark = f"You can change it until the vote closes. {words.briefing(played)}"
    else:
        remark = ("Vote again. " if played.ballot > 1 else "") + words.briefing(played)
    panel = Panel(status, remark, actions)
    return Scene(_tappable(played, seat.vote), panel=panel, caption=words.round_name(seat.room))


@lru_cache(maxsize=64)
def _tappable(played: ClassRound, vote: int | None) -> Picture:
    return _with_moves(labels_only(played), played.moves, played.phase == Phase.OPEN, vote)


def _with_moves(tree: Picture, moves: Sequence[Path], is_open: bool, vote: int | None) -> Picture:
    nodes = []
    for node in tree.nodes:
        is_move, is_mine = (
            is_open and node.path in moves,
            vote is not None and node.path == moves[vote],
        )
        nodes.append(node.but(about=None, is_active=is_mine, is_move=is_move, is_fixed=not is_move))
    return tree.but(nodes=nodes)


def _poll(seat: Seat, poll: Poll) -> Scene:
    question, vote, is_open = poll.question, seat.vote, poll.phase == Phase.OPEN
    scene, moves = _about(question.link, question.kind, is_open, vote if question.options else None)
    said = "" if vote is None else question.spelled(vote)
    if poll.phase == Phase.REVEALED:
        return scene.but(panel=_marked(question, vote), caption=_standing(seat))
    event = {"type": "vote", "ballot": seat.room.latest_ballot}
    actions = [
        Action(
            name.removeprefix("Leaf ") if question.kind == "leaf" else name,
            event | {"choice": choice},
            label=name,
            path=moves[choice] if moves else None,
            pressed=choice == vote,
            disabled=not is_open,
        )
        for choice, name in enumerate(question.options)
    ]
    status = f"✓ Counted: {said}" if said else "Your answer?" if is_open else "The vote is closed."
    remark = plain(question.words) if is_open else "Voting has closed. Look at the big screen."
    entry = (
        Answer(question.kind, "Your answer", event, "choice") if is_open and not actions else None
    )
    return scene.but(panel=Panel(status, remark, actions, entry=entry))


@lru_cache(maxsize=128)
def _about(link: str, kind: str, is_open: bool, vote: int | None) -> tuple[Scene, list[Path]]:
    """The picture, and the node that stands for each option, if any does."""
    page = page_at(link) if link else None
    scene = posed(page)
    if not (page and scene.tree and kind in {"side", "leaf"}):
        return scene, []
    moves = move_paths(page.state.view, 2 if kind == "leaf" else 1)
    return scene.but(tree=_with_moves(scene.tree, moves, is_open, vote)), moves


def _marked(question: Question, vote: int | str | None) -> Panel:
    said = "You did not vote this time." if vote is None else f"You said {question.spelled(vote)}."
    if not question.answer:
        return Panel("Look at the big screen.", said, [])
    points = 0 if vote is None else question.points_for(vote)
    whole = 100 if points == 100 else min(99, round(points))
    earned = f" Points: {whole} of 100." * (vote is not None)
    return Panel(f"The answer: {question.answer}", said + earned, [], "won" * (points >= 99))


def _result(seat: Seat, played: ClassRound) -> Scene:
    number = len(seat.room.rounds)
    scene = _outcome(played, seat.room.final_votes.get(number, {}).get(seat.student))
    return scene.but(caption=f"Round {number}. {_standing(seat)}")


@lru_cache(maxsize=64)
def _outcome(played: ClassRound, vote: int | None) -> Scene:
    tree = tree_part(
        played.view, prize=played.prize, posteriors=posteriors_at(played.view, [played.p])
    )
    tree = tree.fixed().pinned(played.moves[played.computer], "Computer", 1)
    prize = f"The prize: {words.winning_name(played)}."
    if vote is None:
        return Scene(tree, panel=Panel("You did not vote this time.", prize, []))
    headline, mood = ("You found it!", "won") if played.wins(vote) else ("You missed it.", "lost")
    panel = Panel(headline, f"{_judgement(played, vote)} {prize}", [], mood)
    return Scene(tree.pinned(played.moves[vote], "You", 0), panel=panel)


def _judgement(played: ClassRound, vote: int) -> str:
    names, best = choices_of(played).names, played.computer
    chances = move_chances(played, [played.p])[:, 0]
    if vote not in played.best:
        less, more = percentages_apart(chances[vote], chances[best])
        return f"{names[vote]} had {less}, but {names[best]} had more, {more}."
    had = f"{names[vote]} had {percentage(chances[vote])}"
    if len(played.best) > 1:
        others = [names[each] for each in played.best if each != vote]
        had += f", in a tie with {others[0] if len(others) == 1 else f'{len(others)} others'}"
    return f"A best choice{'' if played.wins(vote) else ', all the same'}: {had}."


def _standing(seat: Seat) -> str:
    place, standing = seat.room.leaderboard.get(seat.student, (0, None))
    if not standing or not standing.rounds:
        return ""
    wins = f" Wins: {words.wins_text(standing)}." if standing.dealt_rounds else ""
    among = f"{place:,} of {len(seat.room.names):,}"
    return f"Place {among}. Skill: {standing.skill:,.0f}.{wins}"
