"""A small still picture of a tree's labels, for where there is no stage."""

from noisyviz.model.trees.view import View
from noisyviz.stage.palette import PALETTE
from noisyviz.stage.tree import tree_part

WIDTH, HEIGHT, MARGIN = 330, 150, 14


def thumbnail(view: View) -> str:
    """SVG, on white in either theme."""
    tree, ink = tree_part(view), PALETTE["ink"].light
    column, row = WIDTH / tree.columns, (HEIGHT - 2 * MARGIN) / tree.rows
    at = {node.path: (node.x * column, MARGIN + node.row * row) for node in tree.nodes}
    edges = "".join("M{},{}L{},{}".format(*at[path], *at[path[:-1]]) for path in at)
    shapes = [f'<rect width="100%" height="100%" fill="#fff"/><path d="{edges}" stroke="{ink}"/>']
    for node in tree.nodes:
        (x, y), r = at[node.path], min(9, 0.45 * column * node.span, 0.45 * row)
        face, digit = (ink, "#fff") if node.label == 1 else ("#fff", ink)
        shapes.append(
            f'<circle cx="{x}" cy="{y}" r="{r}" fill="{face}" stroke="{ink}"/>'
            f'<text x="{x}" y="{y + r / 2}" font-size="{1.4 * r}" fill="{digit}">'
            f"{node.label}</text>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'font-family="sans-serif" text-anchor="middle">{"".join(shapes)}</svg>'
    )
