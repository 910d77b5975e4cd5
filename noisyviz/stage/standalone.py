"""The stage as one HTML file that needs neither Python nor a network."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from noisyviz.stage.assets import script, style
from noisyviz.stage.parts import Action, Scene, as_json

PAGES = files(__package__) / "pages"


def page(title: str, name: str, data: object, is_live: bool = False) -> str:
    """A page in which the script `pages/<name>.js` paints the data. Only a live one connects."""
    return Template((PAGES / "page.html").read_text("utf-8")).substitute(
        title=escape(title),
        connect="'self' ws: wss:" if is_live else "'none'",
        style=style(":root") + (PAGES / f"{name}.css").read_text("utf-8"),
        # With no "<" in it, no name can end the element that holds it.
        data=as_json(data).decode().replace("<", r"\u003c"),
        # In a block of its own, the page's script may reuse the stage's names.
        script=script("{\n" + (PAGES / f"{name}.js").read_text("utf-8") + "}"),
    )


def standalone_html(*stages: Sequence[Scene]) -> str:
    """A wide and a narrow scene, and perhaps two more for a Reveal button to show.

    The slider works; nodes and zoom do not.
    """
    frozen = []
    for at, (wide, narrow) in enumerate(stages):
        tools = [Action("Reveal", {"type": "reveal"}, pressed=at > 0)] if stages[1:] else []
        frozen.append([_frozen(wide, False, tools), _frozen(narrow, True, tools)])
    return page("noisyviz", "standalone", frozen)


def _frozen(scene: Scene, narrow: bool, tools: Sequence[Action]) -> Scene:
    tree = scene.tree and scene.tree.fixed().but(crumbs=(), can_zoom=False)
    board = scene.board and scene.board.but(
        counters=[each.but(buttons=()) for each in scene.board.counters]
    )
    panel = scene.panel and scene.panel.but(actions=())
    return scene.but(tree=tree, board=board, panel=panel, tools=tools, notice="", narrow=narrow)
