"""Bayes problems worth showing. A story and its surprise are shown only with their own numbers."""

from typing import NamedTuple

from noisyviz.formats.problem import SEPARATOR, Cell, Problem


class Preset(NamedTuple):
    title: str
    story: str
    question: str
    surprise: str
    problem: Problem
    ask: int = 0  # the hypothesis that the question is about
    drag: Cell = Cell("priors", 0)


def _problem(**rows: str) -> Problem:
    return Problem(**{name: tuple(text.split(SEPARATOR)) for name, text in rows.items()})


def _monty(host: str, surprise: str, chances: str) -> Preset:
    return Preset(
        "Monty Hall",
        f"One of three doors hides a car. You pick door 1. The host {host}. "
        "He opens door 3, on a goat.",
        "How likely is it that the car is behind door 2?",
        surprise,
        _problem(
            names="Door 1|Door 2|Door 3",
            priors="||",
            evidence="Goat at door 3 / Anything else",
            chances=chances,
            seen="1",
            unseen="0",
        ),
        ask=1,
        drag=Cell("chances", 0),
    )


TEST = Preset(
    "Medical test",
    "1 in 1,000 people has an illness. A test is positive for 99% of the ill, and for 5% of the "
    "well. Yours is positive.",
    "How likely is it that you are ill?",
    "The well are so many that their false alarms swamp the true ones.",
    _problem(
        names="Ill|Well",
        priors="1 in 1,000|",
        evidence="Positive / Negative",
        chances="99%|5%",
        seen="1",
        unseen="0",
    ),
)
HOSTS = {"monty": "Knows", "monty-random": "Guesses", "monty-lazy": "Prefers door 3"}
PRESETS = {
    "test": TEST,
    "treat": TEST._replace(
        title="Treat or not?",
        story=f"{TEST.story} A missed illness costs 100 times as much as a needless treatment.",
        surprise="You are probably well, and should still be treated.",
        problem=TEST.problem.with_rows(costs=("100", "1"), actions=("Treat", "Wait")),
    ),
    "taxis": Preset(
        "Taxis",
        "15% of a city's taxis are blue, and the rest green. A witness, who is right 80% of the "
        "time, says that the taxi in an accident was blue.",
        "How likely is it that the taxi was blue?",
        "The witness is usually right, and this time probably wrong.",
        _problem(
            names="Blue|Green",
            priors="15%|",
            evidence="Says blue / Says green",
            chances="80%|20%",
            seen="1",
            unseen="0",
        ),
    ),
    "monty": _monty(
        "knows where it is, and opens another door with a goat, at random if there are two",
        "Switching doubles your chance: with the car behind door 2, he had no other door to open.",
        "1/2|1|0",
    ),
    "monty-random": _monty(
        "does not know where it is, and opens another door at random",
        "The same goat, and now switching gains nothing. The evidence is what the host does.",
        "1/2|1/2|0",
    ),
    "monty-lazy": _monty(
        "knows where it is, and opens door 3 whenever it has a goat",
        "He would have done the same for door 1 or door 2, so it tells you nothing between them.",
        "1|1|0",
    ),
    "dice": Preset(
        "Dice",
        "A box holds dice with 4, 6, 8, 12 and 20 sides. You take one blindly, and roll a 6.",
        "How likely is it that the die has 6 sides?",
        "Four dice can roll a 6, but the one with the fewest other faces explains it best.",
        _problem(
            names="4 sides|6 sides|8 sides|12 sides|20 sides",
            priors="||||",
            evidence="A 6 / Not a 6|A 7 / Not a 7",
            chances="0|1/6|1/8|1/12|1/20|0|0|1/8|1/12|1/20",
            seen="1|0",
            unseen="0|0",
        ),
        ask=1,
        drag=Cell("priors", 1),
    ),
    "spam": Preset(
        "Spam words",
        "In a made-up inbox, 1 message in 5 is spam. A new one says “free” and “meeting”, "
        "but not “winner”.",
        "How likely is it that the message is spam?",
        "“Free” points to spam, but one dull word more than cancels it.",
        _problem(
            names="Spam|Real mail",
            priors="20%|",
            evidence="“free” / No “free”|“meeting” / No “meeting”|“winner” / No “winner”",
            chances="40%|4%|1%|20%|20%|1%",
            seen="1|1|0",
            unseen="0|0|1",
        ),
    ),
    "coin": Preset(
        "Biased coin",
        "A bent coin may have any chance of heads, though you lean toward fair. "
        "It shows 7 heads in 10 tosses.",
        "How likely is it that the next toss is heads?",
        "Ten tosses settle very little: the coin may well be fair.",
        _problem(coin="101|2|2", evidence="Heads / Tails", seen="7", unseen="3"),
        drag=Cell("seen", 0),
    ),
}
