"""The same update in the ways that courses teach it. Each fills in a board."""

from math import isinf, isnan, log

import numpy as np

from noisyviz.model.arrays import Floats
from noisyviz.model.lecture.intervals import credible_interval
from noisyviz.model.lecture.rule import log_product
from noisyviz.screens.bayes.dial import Dial
from noisyviz.stage.board import MOST_ROWS, chance_cell, with_table
from noisyviz.stage.drawing import box, words
from noisyviz.stage.parts import Board, Crowd, Hypothesis
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.sides import shortened
from noisyviz.stage.words import TIE, from_log, number, superscript

FIGURES = 1000
FEWEST_TO_COUNT = 10
LOWEST_TO_SEE = 0.02
ODDS_TICKS = {-6: "1 : a million", -3: "1 : 1,000", 0: "1 : 1", 3: "1,000 : 1", 6: "a million : 1"}


def table(board: Board, dial: Dial, ask: int) -> Board:
    board = with_table(board, dial.update, "Hypothesis")
    if not dial.numbers.beta or not board.drawing:
        return board
    first, last = credible_interval(dial.update.posteriors)
    count = len(dial.numbers.names)
    shade = box(first / count, 0.08, (last + 1 - first) / count, 0.23, TIE, "faint")
    note = "Each bar is one chance of heads. The shade is the 95% credible interval."
    return board.but(drawing=[shade, *board.drawing], notes=[note])


def figures(board: Board, dial: Dial, ask: int) -> Board:
    update = dial.update
    priors = dial.at_each_step(update.priors)
    totals = np.diff((FIGURES * priors.cumsum(axis=0)).round(), axis=0, prepend=0).astype(int)
    kept = (totals * _likelihoods(dial)).round().astype(int)
    sides, names = update.choices.colours, [shortened(name, 16) for name in update.names]
    runs = [
        (counts, side, is_faded)
        for table, is_faded in ((kept, False), (totals - kept, True))
        for counts, side in zip(table.tolist(), sides, strict=True)
    ]
    keys = [
        (side, [f"{name}: {some:,} left of {many:,}" for some, many in zip(*counts, strict=True)])
        for side, name, *counts in zip(sides, names, kept.tolist(), totals.tolist(), strict=True)
    ]

    def note(own: int, left: int, chance: float) -> str:
        exactly = f"{names[ask]} has {fine_percentage(chance)}"
        if left < FEWEST_TO_COUNT:
            return f"Too few of 1,000 cases give this evidence to count them well. {exactly}."
        return (
            f"Of 1,000 cases, those that would give other evidence fade. {names[ask]}: "
            f"{own:,} of the {left:,} left. Without rounding, {exactly}."
        )

    chances = dial.at_each_step(update.posteriors)[ask]
    notes = map(note, kept[ask].tolist(), kept.sum(axis=0).tolist(), chances.tolist())
    return board.but(crowd=Crowd(runs), keys=keys, notes=list(notes))


def _likelihoods(dial: Dial) -> Floats:
    with np.errstate(under="ignore"):
        return dial.at_each_step(np.exp(dial.update.log_likelihoods))


def area(board: Board, dial: Dial, ask: int) -> Board:
    update, heights = dial.update, _likelihoods(dial)
    if is_magnified := heights[:, update.at].max() < LOWEST_TO_SEE:
        heights = update.relative_likelihoods
    shapes = [
        words("Width is prior, and height is likelihood", 0, 0.97, "start"),
        words("The filled areas, side by side: the posterior", 0, 0.19, "start"),
    ]
    keys = []
    starts, later = (each.cumsum(axis=0) - each for each in (update.priors, update.posteriors))
    for row, side in enumerate(update.choices.colours):
        prior, posterior = update.priors[row], update.posteriors[row]
        shapes += [
            box(starts[row], 0.28, prior, 0.63, side, "faint"),
            box(starts[row], 0.28, prior, 0.63 * heights[row], side),
            box(later[row], 0.02, posterior, 0.11, side),
        ]
        rows = (
            dial.at_each_step(each).tolist()
            for each in (prior, update.log_likelihoods[row], posterior)
        )
        name = shortened(update.names[row], 16)
        texts = [
            f"{name}: {fine_percentage(before)} × {from_log(logs)} → {fine_percentage(after)}"
            for before, logs, after in zip(*rows, strict=True)
        ]
        keys.append((side, texts))
    note = "The filled parts are the cases that give this evidence."
    return board.but(
        drawing=shapes, keys=keys, notes=[note + " Heights are magnified." * bool(is_magnified)]
    )


def odds(board: Board, dial: Dial, ask: int) -> Board:
    update = dial.update
    before, after = (
        _log_odds(dial.at_each_step(log_product(each)), ask)
        for each in (update.prior, update.factors)
    )
    rival = update.names[1 - ask] if len(update.names) == 2 else "the rest"
    side = update.choices.colours[ask]
    # From the likelihoods, so that a prior of 0 has one too.
    rivals = np.delete(dial.at_each_step(log_product(update.prior)), ask, axis=0)
    rivals = np.where(np.isinf(rivals).all(axis=0), 0, rivals)
    logs = dial.at_each_step(update.log_likelihoods)
    with np.errstate(invalid="ignore"):
        theirs = np.logaddexp.reduce(rivals + np.delete(logs, ask, axis=0)) - np.logaddexp.reduce(
            rivals
        )
        ratios = (logs[ask] - theirs).tolist()
    columns = {
        "Prior odds": list(map(_odds_text, before.tolist())),
        "× Likelihood ratio": list(map(_ratio_text, ratios)),
        "→ Posterior odds": list(map(_odds_text, after.tolist())),
    }
    title = f"{shortened(update.names[ask], 20)} against {shortened(rival, 20)}"
    shapes = [words(title, 0.5, 0.94, "strong", side)]
    for x, (heading, texts) in zip((0.16, 0.5, 0.84), columns.items(), strict=True):
        shapes += [words(heading, x, 0.8), words(texts, x, 0.66, "large", side)]
    start, end = (0.5 + (each / log(10)).clip(-6, 6) * 0.07 for each in (before, after))
    shapes += [
        box(0.08, 0.13, 0.84, 0, TIE, "line"),
        box(np.minimum(start, end), 0.1, abs(end - start), 0.06, side),
        box(start, 0.13, 0, 0.14, TIE, "line"),
        words("prior", start, 0.31),
        box(end, 0.13, 0, 0.25, side, "line"),
        words("posterior", end, 0.43, "strong", side),
        *(words(text, 0.5 + power * 0.07, 0.03, "tick") for power, text in ODDS_TICKS.items()),
    ]
    note = "On this scale, multiplying is moving: the likelihood ratio is the bar's length."
    is_off = np.maximum(abs(before), abs(after)) > 6.001 * log(10)
    notes = ["These odds lie beyond the end of the scale." if off else note for off in is_off]
    return board.but(drawing=shapes, notes=notes)


def _log_odds(logs: Floats, row: int) -> Floats:
    return np.asarray(logs[row] - np.logaddexp.reduce(np.delete(logs, row, axis=0), axis=0))


def _ratio_text(logarithm: float) -> str:
    if isnan(logarithm):
        return "–"
    if logarithm < 600:
        return from_log(logarithm)
    return "∞" if isinf(logarithm) else f"10{superscript(round(logarithm / log(10)))}"


def _odds_text(logarithm: float) -> str:
    if isinf(logarithm):
        return "1 : 0" if logarithm > 0 else "0 : 1"
    larger = _ratio_text(abs(logarithm))
    return f"{larger} : 1" if logarithm > 0 else f"1 : {larger}"


def next_observation(board: Board, dial: Dial, ask: int) -> Board:
    update, kinds = dial.update, dial.numbers.kinds[:MOST_ROWS]
    rows = []
    for place, kind in enumerate(kinds):
        chances = [dial.chance_of_next(place, each) for each in (update.priors, update.posteriors)]
        outcomes = [chances, [1 - each for each in chances]][: 2 if len(kinds) <= 2 else 1]
        for name, each in zip(kind.names, outcomes, strict=False):
            rows.append(Hypothesis(shortened(name, 24), TIE, list(map(chance_cell, each))))
    rule = "Weigh its chance under each hypothesis by that one's posterior, and add"
    notes = [f"{rule}."]
    if kinds and len(update.names) <= 3:
        tables = dial.at_each_step(update.posteriors), dial.chances_of(0)
        sums = (
            " + ".join(map("{} × {}".format, map(fine_percentage, beliefs), map(number, chances)))
            for beliefs, chances in zip(*(each.T.tolist() for each in tables), strict=True)
        )
        notes = [f"{rule}. {rows[0].name}: {each}." for each in sums]
    titles = "A fresh observation", "Before any evidence", "Now"
    return board.but(titles=titles, rows=rows, notes=notes)


VIEWS = {"table": table, "figures": figures, "area": area, "odds": odds, "next": next_observation}
