"""A class's room at one moment: its students, rounds and ballots, and the scores."""

from collections import ChainMap, Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from noisyviz.play.class_round import ClassRound
from noisyviz.play.phases import Phase

Votes: TypeAlias = Mapping[str, int]  # student → choice


class Standing(NamedTuple):
    """A round is worth 100 points of skill, less the percentage points of chance given up."""

    skill: float = 0
    wins: int = 0
    dealt_rounds: int = 0  # played, and counting for wins
    rounds: int = 0

    def after(self, played: ClassRound, choice: int) -> "Standing":
        return Standing(
            self.skill + skill(played, choice),
            self.wins + (played.is_dealt and played.wins(choice)),
            self.dealt_rounds + played.is_dealt,
            self.rounds + 1,
        )


def skill(played: ClassRound, choice: int) -> float:
    return 100 * (1 - played.given_up(choice))


@dataclass(frozen=True, eq=False)
class Room:
    """Rounds and ballots count from 1."""

    code: str
    is_open: bool
    names: Mapping[str, str]  # student → name
    rounds: tuple[ClassRound, ...]
    ballots: dict[tuple[int, int], dict[str, int]]  # by round and ballot
    cancelled: int  # rounds, each of which left its number to the next

    @property
    def round(self) -> ClassRound | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def latest_ballot(self) -> tuple[int, int, int]:
        return len(self.rounds), self.round.ballot if self.round else 0, self.cancelled

    @property
    def can_start(self) -> bool:
        return self.round is None or self.round.phase == Phase.REVEALED

    def votes_after(self, number: int, ballot: int) -> Votes:
        """A student's vote stands through later ballots until they cast another."""
        return ChainMap(*(self.ballots.get((number, each), {}) for each in range(ballot, 0, -1)))

    def split(self, number: int, ballot: int) -> Counter[int]:
        return Counter(self.votes_after(number, ballot).values())

    @cached_property
    def final_votes(self) -> dict[int, Votes]:
        """In each revealed round that had any, each student's last vote."""
        return {
            number: votes
            for number, played in enumerate(self.rounds, start=1)
            if played.phase == Phase.REVEALED
            and (votes := dict(self.votes_after(number, played.ballot)))
        }

    def most_chosen(self, number: int) -> tuple[int, ...]:
        counts = Counter(self.final_votes[number].values())
        return tuple(sorted(each for each in counts if counts[each] == max(counts.values())))

    @cached_property
    def majorities(self) -> dict[int, int]:
        """The class's move in each of those rounds."""
        return {n: self.rounds[n - 1].tossed(self.most_chosen(n)) for n in self.final_votes}

    @cached_property
    def class_and_computer(self) -> tuple[Standing, Standing]:
        majority = computer = Standing()
        for number, choice in self.majorities.items():
            played = self.rounds[number - 1]
            majority = majority.after(played, choice)
            computer = computer.after(played, played.computer)
        return majority, computer

    @cached_property
    def leaderboard(self) -> dict[str, tuple[int, Standing]]:
        """Each student's place and standing, best first. Luck breaks no tie."""
        standings = dict.fromkeys(self.names, Standing())
        for number, votes in self.final_votes.items():
            for student, choice in votes.items():
                standings[student] = standings[student].after(self.rounds[number - 1], choice)
        points = {student: round(each.skill, 9) for student, each in standings.items()}
        order = sorted(points, key=lambda each: (-points[each], self.names[each].casefold()))
        places: dict[float, int] = {}
        return {
            student: (places.setdefault(points[student], place), standings[student])
            for place, student in enumerate(order, start=1)
        }
