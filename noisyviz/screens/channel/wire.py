"""The channel as a picture: a sender, a wire that noise may strike, and a receiver."""

from noisyviz.model.lecture.channel import struck
from noisyviz.screens.channel.state import State
from noisyviz.stage.drawing import box, words
from noisyviz.stage.parts import Action, Board, Panel, Scene, Shape
from noisyviz.stage.percentages import fine_percentage
from noisyviz.stage.sides import series_colour
from noisyviz.stage.words import TIE

BIT, NOISE = series_colour(0), "Wrong"


def _ends(p: float) -> list[Shape]:
    return [
        box(0.02, 0.35, 0.22, 0.4, TIE, "faint"),
        words("Sent", 0.13, 0.83, "strong"),
        box(0.24, 0.545, 0.45, 0.01, TIE),
        words(f"{100 * p:.3g}% flip", 0.46, 0.36, "strong", NOISE),
        box(0.69, 0.35, 0.29, 0.4, BIT, "faint"),
        words("Received", 0.835, 0.83, "strong"),
    ]


def wire(state: State) -> Board:
    """The copies as a question, with none of the numbers that answer it."""
    rows = [" ".join(state.bits[at : at + 5]) for at in range(0, len(state.bits), 5)]
    look, top = "huge" if len(state.bits) <= 3 else "large", 0.5 + 0.05 * len(rows)
    shapes = [
        words("?", 0.13, 0.55, "huge"),
        words(f"{fine_percentage(state.prior).replace('.0%', '%')} are 1", 0.13, 0.27),
        *(words(row, 0.835, top - 0.1 * at, look, BIT) for at, row in enumerate(rows)),
    ]
    return Board(drawing=[*_ends(state.p), *shapes])


def wire_scene(state: State) -> Scene:
    actions = [Action(f"Send a {bit}", {"type": "send", "bit": bit}) for bit in "01"]
    panel = Panel(
        "Send a bit", "A bit is a 0 or a 1. Noise may flip it on its way.", actions, look="large"
    )
    if not state.sends:
        return Scene(board=Board(drawing=_ends(state.p)), panel=panel)
    flips, sent = struck(len(state.sends), state.p, state.seed), state.sends[-1]
    received = str(int(sent) ^ int(flips[-1]))
    shapes = [
        words(sent, 0.13, 0.55, "huge"),
        *[words("✕", 0.46, 0.55, "huge strikes", NOISE)] * bool(flips[-1]),
        words(sent, 0.45, 0.55, "huge leaves", BIT),
        words(received, 0.835, 0.55, "huge arrives", NOISE if flips[-1] else BIT),
    ]
    panel = panel.but(
        headline=f"Struck! {sent} became {received}." if flips[-1] else "It got through.",
        remark=f"Flipped: {flips.sum()} of {len(flips)}. The receiver cannot tell which.",
    )
    return Scene(board=Board(drawing=[*_ends(state.p), *shapes]), panel=panel, motion="wire")
