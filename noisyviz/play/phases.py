"""How far the voting on a round has come."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from noisyviz.model.errors import InputError

MOST_BALLOTS = 9


class Phase(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    SPLIT = "split"  # closed, with the split on the projector
    REVEALED = "revealed"


# The phases from which each one can be reached. Opening again starts a new ballot.
REACHED_FROM = {
    Phase.OPEN: {Phase.CLOSED, Phase.SPLIT},
    Phase.CLOSED: {Phase.OPEN},
    Phase.SPLIT: {Phase.CLOSED},
    Phase.REVEALED: {Phase.CLOSED, Phase.SPLIT},
}


@dataclass(frozen=True, kw_only=True)
class Voting:
    ballot: int = 1
    phase: Phase = Phase.OPEN

    def can_reach(self, phase: Phase) -> bool:
        has_room = phase != Phase.OPEN or self.ballot < MOST_BALLOTS
        return self.phase in REACHED_FROM[phase] and has_room

    def at(self, phase: Phase) -> Self:
        if not self.can_reach(phase):
            raise InputError("The round has already moved on.")
        return replace(self, phase=phase, ballot=self.ballot + (phase == Phase.OPEN))
