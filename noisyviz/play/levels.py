"""The ladder: each level has one idea, and an opponent who has missed it."""

from dataclasses import dataclass

from noisyviz.model.strategies.catalogue import Strategy, named_strategy
from noisyviz.play.rules import DUEL, FOG, FULL_SKILL, HIDE, LEAF, SIDE, Rules

OBVIOUS = 0.9  # a best move with more chance than this
TREES_AT_ONCE = 2048  # are dealt, to choose a level's from


@dataclass(frozen=True)
class Level:
    """Two thirds of its rounds are *traps* for the opponent's habit.

    The others are traps for the `foil`, if there is one, so that the opposite habit fails too.
    """

    title: str
    rules: Rules
    name: str  # the opponent's
    habit: str
    lesson: str  # what the habit misses
    slack: int = 40  # the skill that a pass may give up
    rounds: int = 6
    trapped: Strategy | None = None  # in place of an opponent who has no blind spot
    foil: Strategy | None = None
    is_obvious: bool = False
    prior: int = 1  # the weight of each leaf on one side
    second_noise: float | None = None  # each tree comes again at this noise

    @property
    def number(self) -> int:
        return LEVELS.index(self) + 1

    @property
    def blind_spot(self) -> Strategy:
        return self.trapped or self.rules.strategy

    @property
    def least_cost(self) -> float:
        """Of a mistake, so that any two cost more than a pass may give up."""
        return 0.55 * self.slack / 100

    @property
    def marks(self) -> tuple[int, int, int]:
        """The skill that earns one star, which is a pass, then two and three."""
        full = FULL_SKILL * self.rounds
        return full - self.slack, full - self.slack * 3 // 4, full

    def stars(self, skill: int) -> int:
        return sum(skill >= mark for mark in self.marks)


LEVELS = (
    Level(
        "Follow the ones",
        Rules(SIDE, 2, 0.1, opponent="random"),
        "Flipbot",
        "I toss a coin. Who needs labels?",
        "Labels can be wrong, but they are still evidence. Look for a path of ones.",
        is_obvious=True,
    ),
    Level(
        "Look deeper",
        Rules(SIDE, 3, 0.2, opponent="bayes", lookahead=1),
        "Peekaboid",
        "I read the two labels at the first fork. That's plenty.",
        "The first fork can be wrong like any other. Follow each path down to its leaf.",
    ),
    Level(
        "One path against a crowd",
        Rules(SIDE, 3, 0.25, opponent="count-ones"),
        "Tallytron",
        "I count the ones on each side. More is more!",
        "Ones on the same path multiply its weight. Scattered ones only add up.",
    ),
    Level(
        "Find the leaf",
        Rules(LEAF, 3, 0.2, opponent="greedy"),
        "Hoptoad",
        "I hop down to a 1 at each fork, and never look back.",
        "The best leaf has the most ones on its whole path, even if the path starts with a 0.",
    ),
    Level(
        "A head start",
        Rules(SIDE, 3, 0.3, opponent="bayes"),
        "Blankbot",
        "I weigh the labels perfectly. Head start? What head start?",
        "Multiply the evidence by the head start, which is called the prior. "
        "At this noise, one more 1 on a path is worth about ×5.",
        prior=4,
    ),
    Level(
        "Walk in fog",
        Rules(FOG, 4, 0.25, opponent="shannon"),
        "Fogmoth",
        "I stare at the farthest row, and fly towards a 1.",
        "Near labels count too, and each lies on more paths than a far one. Use all you can see.",
    ),
    Level(
        "Same labels, more noise",
        Rules(SIDE, 4, 0.2, opponent="best-path"),
        "Beelinebird",
        "I follow the one best path, whatever the noise.",
        "With little noise the best path rules. With a lot, many fair paths can outweigh it.",
        slack=16,
        second_noise=0.4,
    ),
    Level(
        "Secret noise",
        Rules(SIDE, 4, None, opponent="bayes", assumed_noise=0.1),
        "Trustopus",
        "I'm sure that only one label in ten is wrong.",
        "A true tree has just one path of ones. Many stray ones mean much noise, "
        "and then many fair paths can outweigh the best one.",
        slack=16,
        foil=named_strategy("count-ones", 1),
    ),
    Level(
        "Turn the tables",
        Rules(HIDE, 3, 0.2, opponent="bayes"),
        "Sniffdroid",
        "I weigh every path. Surely nobody would lie to me?",
        "Let the noise break your own path, or start a false one. "
        "A lie near the root changes the most paths.",
        slack=100,
        rounds=4,
    ),
    Level(
        "Match Bayes",
        Rules(SIDE, 4, 0.3, opponent="bayes"),
        "Bayes-o-Matic",
        "I weigh every path. You can match me, but never beat me.",
        "Weigh every path: at this noise, each 1 on it is worth about ×5. Then add up each side.",
        slack=20,
        trapped=named_strategy("count-ones", 1),
        foil=named_strategy("bayes", 1, lookahead=1),
    ),
    Level(
        "A duel",
        Rules(DUEL, 3, 0.2, opponent="shannon", lookahead=1),
        "Pouncecat",
        "I pounce on the next 0. What you do then is your business.",
        "A label can be wrong, so check it against those below. "
        "At your turn one good way is enough, but at your rival's both must be good.",
    ),
    Level(
        "Outwit minimax",
        Rules(DUEL, 4, 0.2, opponent="shannon", lookahead=4),
        "Rookbot",
        "I search to the last row, like a chess program, and trust every leaf.",
        "One wrong leaf can overturn a whole search. "
        "The labels above the leaves are evidence too, so see whether they agree.",
    ),
)
