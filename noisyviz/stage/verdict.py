"""The verdict on a tree, in words for each step: Game I in large type, and a line for Game II."""

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.best_choices import leaf_contest
from noisyviz.model.flips.decision_map import Band, DecisionMap
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.bars import Posteriors
from noisyviz.stage.parts import Verdict
from noisyviz.stage.percentages import percentages, side_percentages
from noisyviz.stage.sides import Choices, shortened
from noisyviz.stage.words import SIDES, edge_texts, how_many


def asking(title: str, prompt: str, lines: list[str]) -> Verdict:
    return Verdict(title, ["?"], ["Hidden"], [prompt], lines)


def hidden_verdict(sides: Choices, lines: list[str]) -> Verdict:
    noun = "side" if len(sides.names) == 2 else "branch"
    prompt = "Left or Right?" if tuple(sides.names) == SIDES else f"Which {noun}?"
    return asking(f"Which {noun} hides the prize?", prompt, lines)


def leaf_lines(view: AnyView, posteriors: Posteriors) -> list[str]:
    peaks, best = view.peaks(()), posteriors.best_scores
    counts = {scores: sum(peaks[score].leaves for score in scores) for scores in {*best}}
    chances = posteriors.of(leaf_contest(view).groups).max(axis=0)
    return best_leaf_lines([counts[scores] for scores in best], chances)


def best_leaf_lines(counts: list[int], chances: Floats) -> list[str]:
    return [
        "The best leaf? "
        + (f"★ has {chance}" if count == 1 else f"{how_many(count)} tie ★, {chance} each")
        for count, chance in zip(counts, percentages(chances), strict=True)
    ]


def decided(
    asked: Verdict, best: list[tuple[int, ...]], sides: Choices, chance: Floats, is_split: bool
) -> Verdict:
    """`is_split` says that two chances add up to 1, so that the better is over a half."""
    names = {each: shortened(sides.name(each), 24) for each in set(best)}
    alone = percentages(chance)
    if is_split:
        alone = [text.replace("50.0%", "just over 50%") for text in side_percentages(chance)]
    return asked.but(
        decisions=[names[each] for each in best],
        sides=list(map(sides.colour, best)),
        texts=[
            text if len(tied) == 1 else f"{shared} each"
            for tied, text, shared in zip(best, alone, percentages(chance, 0), strict=True)
        ],
    )


def band_notes(decisions: DecisionMap | None, sides: Choices) -> list[tuple[float, str]]:
    if not decisions:
        return [(0.5, "This tree is past the limit for exact flips. Each step is still exact.")]
    edges = edge_texts(decisions)
    return [(band.end, _band_note(band, sides, edges)) for band in decisions.bands]


def _band_note(band: Band, sides: Choices, edges: dict[float, str]) -> str:
    is_pair = len(sides.names) == 2
    if len(band.best) > 1:
        lead = "The sides tie" if is_pair else f"{len(band.best)} branches tie"
    else:
        name = shortened(sides.name(band.best), 24)
        lead = f"{name} is {'the better side' if is_pair else 'best'}"
    if (band.start, band.end) == (0, 0.5):
        return f"{lead} at every p between 0 and ½."
    return f"{lead} for p between {edges[band.start]} and {edges[band.end]}."
