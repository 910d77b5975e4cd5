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

# The figures are made up. Examinations are read at p, and each laboratory test has its own rates.
DIAGNOSIS = """
node,     parent,    observed, noise, prior, miss, false_alarm
Cough,    ,          ?
Virus,    Cough,     0
Bacteria, Cough,     1
Airways,  Cough,     0
Cold,     Virus,     ?,        ,      12
Flu,      Virus,     0,        ,      4,     0.4,  0.02
Strep,    Bacteria,  0,        ,      2,     0.15, 0.05
TB,       Bacteria,  1,        ,      0.02,  0.2,  0.1
Asthma,   Airways,   0,        ,      3
Allergy,  Airways,   ?,        ,      3
"""
# Witnesses are read at p. A search often misses a walker, and never finds one who is not there.
SEARCH = """
node,     parent,   observed, noise, prior, miss, false_alarm
Car park, ,         ?
Forest,   Car park, 1
Hills,    Car park, 0
Trail,    Forest,   0,        ,      3,     0.1,  0
Thicket,  Forest,   0,        ,      1,     0.6,  0
Ridge,    Hills,    0,        ,      2,     0.2,  0
Gorge,    Hills,    ?,        ,      2
Hut,      Hills,    ?,        ,      1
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
        "A diagnosis",
        "A made-up cough. It tests positive for TB and negative for strep, yet strep is likelier.",
        read_csv(DIAGNOSIS, PAGE).view,
        p=0.1,
    ),
    Exhibit(
        "Lost walker",
        "A witness says the forest, but searches there found nobody. Do you trust the witness?",
        read_csv(SEARCH, PAGE).view,
        p=0.1,
    ),
    Exhibit(
        "Find the leak",
        "Sensors show where water flows. The less you trust them, the more old pipes matter.",
        read_csv(PIPES, PAGE).view,
        p=0.1,
    ),
)
