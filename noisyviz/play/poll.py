"""Any question put to a class, and what each answer to it is worth."""

from dataclasses import dataclass

from noisyviz.play.names import folded
from noisyviz.play.phases import Voting

LONGEST_TEXT = 80


@dataclass(frozen=True)
class Question:
    """A *vote* is the place of an option, a whole percentage for a chance, or else a text."""

    kind: str
    words: str  # Markdown
    link: str = ""  # to the picture that it is about
    options: tuple[str, ...] = ()
    points: tuple[float, ...] = ()  # for each option, if any is right
    chance: float | None = None
    answer: str = ""  # empty if nothing is right or wrong

    def takes(self, vote: int | str) -> bool:
        if self.kind == "text":
            return isinstance(vote, str) and 0 < len(vote) <= LONGEST_TEXT
        return vote in range(101 if self.kind == "chance" else len(self.options))

    def spelled(self, vote: int | str) -> str:
        if self.kind == "chance":
            return f"{vote}%"
        return self.options[int(vote)] if self.options else str(vote)

    def points_for(self, vote: int | str) -> float:
        """Out of 100. For a chance it is the quadratic rule, under which honesty pays best."""
        if self.chance is not None:
            return 100 * (1 - (int(vote) / 100 - self.chance) ** 2)
        if self.points:
            return self.points[int(vote)]
        return 100.0 * (folded(str(vote)) == folded(self.answer))


@dataclass(frozen=True)
class Poll(Voting):
    """A round that asks a question. `step` is its place in the room's lesson, from 1."""

    question: Question
    step: int | None = None
    picked: tuple[str, ...] = ()  # the texts that the lecturer has let onto the projector

    def points(self, vote: int | str) -> float:
        return self.question.points_for(vote)

    def takes(self, vote: int | str) -> bool:
        return self.question.takes(vote)
