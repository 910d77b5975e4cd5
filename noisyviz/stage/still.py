"""The stage's tree at one p, as an SVG that needs no script and no style sheet."""

from fractions import Fraction
from html import escape
from textwrap import wrap
from unicodedata import east_asian_width

import numpy as np

from noisyviz.model.inference.decisions import heaviest
from noisyviz.model.noise import simplest
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.bars import Posteriors
from noisyviz.stage.palette import PALETTE, named_colour
from noisyviz.stage.parts import Node, Picture, unpacked
from noisyviz.stage.percentages import percentage
from noisyviz.stage.sides import shortened
from noisyviz.stage.steps import chances
from noisyviz.stage.tree import tree_part

# Sizes are in pixels.
EM, SMALL, MARGIN = 16, 13, 20
RADIUS, WEDGE, BAR, LONGEST_NAME = 14, 38, 80, 160
FONTS = "Arial, Helvetica, Liberation Sans, DejaVu Sans, Noto Sans, sans-serif"
STAR = "M0-19 2-13.6 7.6-13.4 3-10 4.7-4.6 0-7.8-4.7-4.6-3-10-7.6-13.4-2-13.6Z"
INK, MUTED, RULE, PAPER, PRIZE, WRONG = (
    PALETTE[name].light for name in ("ink", "muted", "rule", "paper", "prize", "wrong")
)


def still(view: AnyView, p: Fraction | None = None, prize: Path | None = None) -> str:
    """Without p there are no posteriors, and without a prize no true labels."""
    tree = tree_part(view, prize=prize, posteriors=None if p is None else _posteriors(view, p))
    return _Painter(tree).svg(_key(tree, p, view.depth))


def _posteriors(view: AnyView, p: Fraction) -> Posteriors:
    """One p needs no flips, so a still does without FLINT."""
    whole, peaks = view.weights(()), view.peaks(())
    scores = list(peaks)
    best = heaviest([{score: peaks[score].factor} for score in scores], p)
    return Posteriors(
        lambda groups: chances(groups, whole, np.array([float(p)])),
        [tuple(scores[each] for each in best)],
    )


def _key(tree: Picture, p: Fraction | None, depth: int) -> str:
    nodes, has_wedges = tree.nodes, any(node.kind == "wedge" for node in tree.nodes)
    noise = f"at p = {simplest(p)}" if p else "as p → 0"
    sentences = {
        f"Percentages are the chance of the prize {noise}.": tree.posteriors,
        "Stars mark the best leaves.": tree.posteriors,
        f"The tree has depth {depth}, and a triangle stands for a subtree.": has_wedges,
        "Its grey percentage is for its best leaf.": has_wedges and tree.posteriors,
        "Small squares are true labels, and crosses mark wrong ones.": nodes[0].truth is not None,
        "A square node has its own error rate.": any(node.own for node in nodes),
        "Two rates are a miss | a false alarm.": any("|" in (node.own or "") for node in nodes),
        "× gives a prior weight.": any(node.prior for node in nodes),
        "? is unobserved.": any(node.label == "?" for node in nodes),
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


class _Painter:
    """Each shape is drawn about its node's centre, or about the foot of its bar."""

    def __init__(self, tree: Picture) -> None:
        self.tree, nodes = tree, tree.nodes
        has_truth = nodes[0].truth is not None
        is_bare = not (tree.posteriors or has_truth or any(node.title for node in nodes))
        self.width = max((36 if is_bare else 48) * EM, 2.3 * EM * tree.columns)
        self.column = self.width / tree.columns
        self.chances = unpacked(tree.posteriors.table).tolist() if tree.posteriors else []
        # Edges that fan out need more height to come apart.
        self.row = 80 if any(node.path[-1] > 1 for node in nodes[1:]) else 58
        has_wedges = any(node.kind == "wedge" for node in nodes)
        self.foot = tree.rows * self.row + RADIUS + WEDGE * has_wedges
        self.baseline = self.foot + 2 * EM * has_truth + (BAR + 1.6 * EM) * bool(self.chances)
        self.tallest = max(self.chance(node) for node in nodes if node.kind != "inner")
        # Under the bars come percentages, then any prior weights, then names or numbers.
        self.names_at = EM * (1 + bool(self.chances) + any(node.prior for node in nodes))
        widest = max(_width(node.title or "") * (node.kind == "leaf") for node in nodes)
        self.hanging = min(widest, LONGEST_NAME) if widest > self.column - 4 else 0

    def chance(self, node: Node) -> float:
        return 0 if node.chance is None else self.chances[node.chance]

    def svg(self, key: str) -> str:
        nodes = {node.path: node for node in self.tree.nodes}
        edges, shapes = [], []
        row_ends: dict[int, float] = {}
        for path, node in nodes.items():
            x, y = node.x * self.column, node.row * self.row
            if path:
                edges.append(_moved(x, y, self.edge(node, nodes[path[:-1]])))
                shapes.append(_moved(x, y, self.edge_chance(node, nodes[path[:-1]])))
            room_on_left = x - RADIUS - row_ends.get(node.row, -MARGIN) - 8
            row_ends[node.row] = x + RADIUS + EM * (node.truth is not None)
            shapes.append(_moved(x, y, self.node(node, room_on_left) + self.truth(node)))
            if node.kind != "inner":
                shapes.append(_moved(x, self.baseline, self.bar(node) + self.name(node)))
        bottom = self.baseline + self.names_at + self.hanging
        for count, line in enumerate(wrap(key, int(self.width / (0.5 * SMALL)))):
            bottom += 1.2 * EM if count else 1.8 * EM
            shapes.append(_text(line, self.width / 2, bottom, fill=MUTED))
        top = MARGIN + RADIUS
        size = {"width": round(self.width + 2 * MARGIN), "height": round(top + bottom + MARGIN)}
        title = f"A tree with noisy labels. {key}".strip()
        return _tag(
            "svg",
            _tag("title", escape(title))
            + _tag("rect", "", fill=PAPER, **size)
            + _moved(MARGIN, top, "".join(edges + shapes)),
            xmlns="http://www.w3.org/2000/svg",
            viewBox="0 0 {width} {height}".format(**size),
            role="img",
            font_family=FONTS,
            text_anchor="middle",
            stroke_linecap="round",
            **size,
        )

    def edge(self, node: Node, parent: Node) -> str:
        line = f"M0,0L{(parent.x - node.x) * self.column:.1f},{-self.row}"
        side, width = named_colour(node.side).light, 1.5 + 10 * self.chance(node)
        glow = _tag("path", d=line, stroke=PRIZE, stroke_width=20, opacity=0.35)
        return glow * bool(node.truth) + _tag("path", d=line, stroke=side, stroke_width=width)

    def edge_chance(self, node: Node, parent: Node) -> str:
        """A leaf's is under its bar, and a crowded edge has no room for one."""
        room, across = node.span * self.column, (node.x - parent.x) * self.column
        if not self.chances or node.kind != "inner" or room < 3.6 * EM:
            return ""
        text = percentage(self.chance(node), int(node.row == 1 or room > 6 * EM))
        outward, anchor = (-1, "end") if across < 0 else (1, "start")
        x = outward * (EM / 2 + 5 * self.chance(node)) - 0.4 * across
        y = -0.4 * self.row - (EM if abs(across) > 1.5 * self.row else 6)
        if abs(node.x - parent.x) < (parent.span - node.span) / 2:
            x, y = (
                outward * (RADIUS + 6),
                -RADIUS,
            )  # A middle child's, clear of its siblings' edges.
        look = {"fill": named_colour(node.side).light, "font_weight": "bold", "text_anchor": anchor}
        size = 17 if node.row == 1 and room > 6 * EM else SMALL
        return _haloed((node.near_half or {}).get(0, text), x, y, size, **look)

    def node(self, node: Node, room_on_left: float) -> str:
        side, drop, shapes = named_colour(node.side).light, self.foot - node.row * self.row, ""
        if node.kind == "wedge":
            half = min(0.44 * self.column, 2 * EM)
            wedge = f"M0,0L{half:.1f},{drop}H{-half:.1f}Z"
            shapes += _tag("path", d=wedge, fill=side, fill_opacity=0.22, stroke=side)
        elif node.kind == "leaf" and drop > RADIUS:
            shapes += _tag("path", d=f"M0,0V{drop}", stroke=side, stroke_dasharray="1 4")
        face, digit, rim = (INK, PAPER, INK) if node.label == 1 else (PAPER, INK, MUTED)
        dashes = "2 4" if node.label == "?" else "none"
        corner = 4 if node.own else RADIUS
        shapes += _box(RADIUS, corner, face, stroke=rim, stroke_width=1.5, stroke_dasharray=dashes)
        shapes += _text(node.label, 0, 0, 18, fill=digit, font_weight="bold")
        if node.own:
            size = min(SMALL, SMALL * node.span * self.column / _width(node.own))
            shapes += _haloed(node.own, 0, -RADIUS - 0.7 * size, size)
        if node.title and node.kind != "leaf":
            name = _clipped(node.title, room_on_left)
            shapes += _haloed(name, -RADIUS - 6, 2 if node.path else -9, text_anchor="end")
        return shapes

    def truth(self, node: Node) -> str:
        if node.truth is None:
            return ""
        is_below = node.kind != "inner" or node.span * self.column < 2.7 * EM
        face, digit, rim = (PRIZE, PAPER, PRIZE) if node.truth else (PAPER, MUTED, RULE)
        label = _box(7, 2, face, stroke=rim) + _text(node.truth, 0, 0, 12, fill=digit)
        shapes = _moved(*((0, RADIUS + 10) if is_below else (RADIUS + 9, 4)), label)
        if node.label == 1 - node.truth:
            cross = _tag("path", d="M-3-3 3 3M-3 3 3-3", stroke=PAPER, stroke_width=1.6)
            shapes += _box(RADIUS, 4 if node.own else RADIUS, "none", stroke=WRONG, stroke_width=3)
            shapes += _moved(-11, -11, _box(6.5, 6.5, WRONG) + cross)
        if node.truth and node.kind != "inner":
            y = RADIUS + (WEDGE + 10 if node.kind == "wedge" else 26)
            shapes += _haloed("prize", 0, y, 15, fill=PRIZE, font_weight="bold")
        return shapes

    def bar(self, node: Node) -> str:
        if not self.chances:
            return ""
        half, height = min(0.36 * self.column, 2 * EM), BAR * self.chance(node) / self.tallest
        bar = f"M{-half:.1f},0V{-height:.1f}H{half:.1f}V0"
        side, is_best = named_colour(node.side).light, bool(node.best_at)
        text = percentage(self.chance(node), int(self.column > 2.7 * EM))
        return (
            _tag("path", d=f"M{-self.column / 2:.1f},0h{self.column:.1f}", stroke=RULE)
            + _tag("path", d=bar, fill=side, fill_opacity=1 if is_best else 0.6)
            + _moved(0, -height, _tag("path", d=STAR, fill=INK)) * is_best
            + _text(text, 0, 0.8 * EM, font_weight="bold" if is_best else "normal")
        )

    def name(self, node: Node) -> str:
        y = self.names_at
        shapes = _text(node.prior, 0, y - EM, fill=MUTED) if node.prior else ""
        if node.best_chance is not None:
            return shapes + _text(percentage(self.chances[node.best_chance]), 0, y, 11, fill=MUTED)
        if node.kind != "leaf" or not node.title:
            return shapes + _text(node.number or "", 0, y, fill=MUTED)
        if not self.hanging:
            return shapes + _text(node.title, 0, y)
        # Names that do not fit side by side hang down from their bars.
        name = _text(_clipped(node.title, self.hanging), 0, 0, text_anchor="start")
        return shapes + _tag("g", name, transform=f"translate(0,{y - 5}) rotate(90)")


def _width(text: str) -> float:
    """In small type. Chinese, Japanese and Korean letters and emoji are twice as wide as most."""
    return SMALL * sum(
        1.1 if east_asian_width(c) == "W" or c in "MWmw@" else 0.72 if c.isupper() else 0.55
        for c in text
    )


def _clipped(name: str, room: float) -> str:
    shorter = (shortened(name, letters) for letters in range(min(len(name), 60), 4, -1))
    return name if _width(name) <= room else next((n for n in shorter if _width(n) <= room), "")


def _tag(name: str, inside: str = "", **attributes: object) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>"


def _moved(x: float, y: float, shapes: str) -> str:
    return _tag("g", shapes, transform=f"translate({x:.1f},{y:.1f})") if shapes else ""


def _box(half: float, corner: float, fill: str, **look: object) -> str:
    """Corners as large as the half make it a circle."""
    side = 2 * half
    return _tag("rect", "", x=-half, y=-half, width=side, height=side, rx=corner, fill=fill, **look)


def _text(text: object, x: float, y: float, size: float = SMALL, **look: object) -> str:
    """Centred on y by hand, since slide programs ignore dominant-baseline."""
    look = {"fill": INK, **look}
    return _tag("text", escape(str(text)), x=x, y=y + 0.35 * size, font_size=size, **look)


def _haloed(text: str, x: float, y: float, size: float = SMALL, **look: object) -> str:
    """Readable across an edge."""
    halo = _text(text, x, y, size, stroke=PAPER, stroke_width=4, stroke_linejoin="round", **look)
    return halo + _text(text, x, y, size, **look)
