"""The verdict on a tree, in words for each step: Game I in large type, and a line for Game II."""

from noisyviz.model.arrays import Floats
from noisyviz.model.flips.best_choices import Contest, leaf_contest
from noisyviz.model.flips.decision_map import Band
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
    counts = {scores: how_many(sum(peaks[score].leaves for score in scores)) for scores in {*best}}
    chances = percentages(posteriors.of(leaf_contest(view).groups).max(axis=0))
    return [
        "The best leaf? " + (f"★ has {chance}" if count == "1" else f"{count} tie ★, {chance} each")
        for count, chance in zip(map(counts.get, best), chances, strict=True)
    ]


def decided(
    asked: Verdict, branches: Contest, sides: Choices, noises: list[float], chance: Floats
) -> Verdict:
    best, decisions = branches.best_at(noises), branches.decisions
    names = {each: shortened(sides.name(each), 24) for each in set(best)}
    notes = [(0.5, "This tree is past the limit for exact flips. Each step is still exact.")]
    if decisions:
        edges = edge_texts(decisions)
        notes = [(band.end, _band_note(band, sides, edges)) for band in decisions.bands]
    alone = percentages(chance)
    if len(sides.names) == 2:
        alone = [text.replace("50.0%", "just over 50%") for text in side_percentages(chance)]
    return asked.but(
        decisions=[names[each] for each in best],
        sides=list(map(sides.colour, best)),
        texts=[
            text if len(tied) == 1 else f"{shared} each"
            for tied, text, shared in zip(best, alone, percentages(chance, 0), strict=True)
        ],
        notes=notes,
    )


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
