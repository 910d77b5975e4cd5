"""Views worth showing, each with the assumed noise to open it at."""

from dataclasses import dataclass

from noisyviz.formats.delimited import read_csv
from noisyviz.formats.levels import parse_view
from noisyviz.formats.limits import PAGE
from noisyviz.model.trees.view import View


@dataclass(frozen=True)
class Exhibit:
    name: str
    shows: str
    view: View
    p: float = 0.25


FIGURE_4 = Exhibit(
    "Figure 4",
    "Fischer and Paleologou's example: one strong path against four good ones.",
    parse_view("0/10/1010/10001110/1000000011111110"),
)

# Water flows to the leak. One sensor is broken, one is cheap, and the town's pipes are old.
PIPES = """
node,     parent,   observed, noise, prior
Pump,     ,         1,        0
North,    Pump,     1
Town,     Pump,     0
South,    Pump,     ?
School,   North,    1
Park,     North,    0
Market,   Town,     1,        ,      3
Lane,     Town,     1
Mill,     Lane,     1,        ,      2
Church,   Lane,     0,        ,      3
Farm,     South,    1,        0.3
Depot,    South,    0
"""

GALLERY = (
    FIGURE_4,
    Exhibit(
        "Smallest flip",
        "Three ones are enough to flip the decision. No shallower tree can.",
        parse_view("0/01/0100/00010000"),
    ),
    Exhibit(
        "Boldest flip",
        "At depth 4, a lone path of ones wins at low noise, then loses clearly to a crowd.",
        parse_view("0/01/0111/00010000/0000000100000000"),
        p=0.1,
    ),
    Exhibit(
        "Big swing",
        "Left goes from near certainty to one chance in four. Good on a projector.",
        parse_view("0/01/0111/00011111/0000000100000000/00000000000000010000000000000000"),
        p=0.05,
    ),
    Exhibit(
        "Two flips",
        "Right, then Left, then Right again as the noise rises.",
        parse_view("0/01/0111/00110110/0000111100000110/00000000111111110000000000010001"),
    ),
    Exhibit(
        "A touch",
        "The sides tie at one value of p, yet the decision never flips.",
        parse_view("0/10/0101/00010111/0000000000110010/00000000000000000000000000000001"),
    ),
    Exhibit(
        "Always tied",
        "The sides look different but weigh the same at every p.",
        parse_view("0/10/0011"),
    ),
    Exhibit(
        "Find the leak",
        "Sensors show where water flows. The less you trust them, the more old pipes matter.",
        read_csv(PIPES, PAGE).view,
        p=0.1,
    ),
)
