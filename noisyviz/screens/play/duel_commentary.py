"""What Play says about a duel. Labels and chances are always the first-named player's."""

from typing import NamedTuple

from noisyviz.model.trees.rules import open_duel
from noisyviz.model.trees.tree import Path
from noisyviz.play.duel import Duel
from noisyviz.play.rounds import Outcome
from noisyviz.stage.bars import worth_table
from noisyviz.stage.percentages import percentage
from noisyviz.stage.words import SIDES

YOU = "You"
WORTH = "Each % supposes the best play from there on."


class Names(NamedTuple):
    one: str  # for whom a 1 is a win
    zero: str

    def mover(self, duel: Duel, level: int) -> str:
        return self[(level + duel.seat) % 2]


def within(name: str) -> str:
    """As it is written within a sentence."""
    return "you" if name == YOU else name


def _whose(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def invitation(duel: Duel, at: Path, names: Names) -> tuple[str, str]:
    """Whose move it is, what has just happened, and what the labels mean."""
    last = "Take turns to move the token down."
    if at:
        verb = "started, and went" if len(at) == 1 else "went"
        last = f"{names.mover(duel, len(at) - 1)} {verb} {SIDES[at[-1]]}."
    whose = _whose(names.mover(duel, len(at)))
    return f"{whose[0].upper()}{whose[1:]} move", (
        f"{last} A 1 says that {within(names.one)} can win from there, and a 0 that "
        f"{names.zero} can, but each label is wrong {100 * duel.noise:g}% of the time."
    )


def prior(duel: Duel, names: Names) -> str:
    chance = abs(duel.seat - float(open_duel(duel.rules.depth).prior))
    return f"About {chance:.0%} of leaves are wins for {within(names.one)}."


def ending(duel: Duel, player: Outcome, names: Names) -> tuple[str, str]:
    """Who won, and who would have won with the true labels in sight."""
    view, winner = duel.dealt.view, names[not player.won]
    is_wrong = view.label(player.path) != duel.truth[view.tree.index(player.path)]
    favourite = names.mover(duel, 1 - int(duel.truth[0]))
    return f"{winner} won{'!' if player.won or duel.rules.is_for_two else '.'}", (
        f"Leaf {view.leaf_range(player.path).start + 1} is truly a {player.won:d}"
        f"{', so its label was wrong' * bool(is_wrong)}. Work upward: at {_whose(names.one)} turn "
        f"one true 1 below is enough, but at {_whose(names.zero)} it takes both. "
        f"With no noise, {within(favourite)} could force a win from the start."
    )


def telling_level(duel: Duel, outcomes: tuple[Outcome, Outcome]) -> int:
    """Of the player's costliest move, or else the opponent's, or else the last move."""
    slips = (_worst_level(duel, outcome, side) for side, outcome in enumerate(outcomes))
    return next((level for level in slips if level is not None), duel.rules.depth - 1)


def judgement(duel: Duel, outcomes: tuple[Outcome, Outcome], names: Names) -> tuple[str, str]:
    """How well each played, on what the labels made believable."""
    player, is_clean = outcomes[0], not outcomes[0].given_up
    if duel.rules.is_for_two:
        headline = "What the labels said"
    elif not is_clean:
        headline = "There was a better move."
    elif player.won == (player.chance > 0.5):
        headline = "Well played."
    else:
        headline = "Well played, and lucky." if player.won else "Well played, but unlucky."
    if duel.noise == 0.5:
        return "Pure luck.", "At this noise the labels are coin tosses, so every move is as good."
    plays = [play_of(duel, outcome, side, names) for side, outcome in enumerate(outcomes)]
    if is_clean and not outcomes[1].given_up:
        plays = ["Every move, by both players, was a best one."]
    leaf = _chance(duel, player.path)
    return headline, f"{' '.join(plays)} The leaf reached gave {within(names.one)} {leaf}."


def _worst_level(duel: Duel, outcome: Outcome, side: int) -> int | None:
    choices = outcome.choices
    slips = [turn for turn, choice in enumerate(choices) if not choice.was_best]
    if not slips:
        return None
    return 2 * max(slips, key=lambda turn: choices[turn].given_up) + (duel.seat + side) % 2


def play_of(duel: Duel, outcome: Outcome, side: int, names: Names) -> str:
    """One player's costliest move, if any cost anything."""
    if (level := _worst_level(duel, outcome, side)) is None:
        return f"{names[side]} gave up nothing."
    at, step = outcome.path[:level], outcome.path[level]
    taken, other = (_chance(duel, (*at, each)) for each in (step, 1 - step))
    if taken == other:
        return f"{names[side]} gave up only a hair."
    slips = sum(not choice.was_best for choice in outcome.choices)
    when = "at" if slips == 1 else f"{'twice' if slips == 2 else f'{slips} times'}, worst at"
    one, better = within(names.one), SIDES[1 - step]
    instead = (
        f"where {better} would have held {one} to {other}"
        if side
        else f"against {other} for {better}"
    )
    slip = f"{names[side]} slipped {when} move {level + 1}"
    return f"{slip}: {SIDES[step]} gave {one} {taken}, {instead}."


def _chance(duel: Duel, path: Path) -> str:
    """From the table that the picture is painted from."""
    return percentage(worth_table(duel.worth_to(duel.seat), [duel.worth.tree.index(path)]).item())
