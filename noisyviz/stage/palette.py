"""The colours, which mean the same on every page. The hues are from the Okabe–Ito set."""

from typing import NamedTuple


class Colour(NamedTuple):
    light: str
    dark: str

    def on(self, dark: bool) -> str:
        return self.dark if dark else self.light


PALETTE = {
    "left": Colour("#0072b2", "#56b4e9"),
    "right": Colour("#b24c00", "#f0a030"),
    "prize": Colour("#007a58", "#2fd0a0"),
    "wrong": Colour("#b0287f", "#f08fca"),
    "ink": Colour("#1c2330", "#eef1f6"),
    "muted": Colour("#596273", "#a4adbd"),
    "rule": Colour("#d3d8e0", "#394150"),
    "paper": Colour("#ffffff", "#10141c"),
}

# For curves that are not sides. Dashes and marks tell them apart as well.
SERIES = (
    PALETTE["ink"],
    Colour("#6a51c8", "#a99bf5"),
    Colour("#00746a", "#3fd4c5"),
    Colour("#866000", "#ecd050"),
    Colour("#b53150", "#f58ba3"),
    Colour("#527012", "#b0d660"),
)


NAMED = PALETTE | {f"series-{i}": colour for i, colour in enumerate(SERIES[1:], start=1)}


def named_colour(side: str) -> Colour:
    """The colour of a scene's side. A tie is grey."""
    return NAMED.get(side.lower(), PALETTE["muted"])


def css_variables(selector: str) -> str:
    """Phones a few years old know no light-dark(), and get the light colours."""
    both = "".join(f"--{name}: light-dark({a}, {b});" for name, (a, b) in NAMED.items())
    light = "".join(f"--{name}: {colour.light};" for name, colour in NAMED.items())
    old = "@supports not (color: light-dark(red, red))"
    return (
        f"{selector} {{{both}}} {old} {{ {selector} {{{light} color-scheme: light !important;}} }}"
    )
