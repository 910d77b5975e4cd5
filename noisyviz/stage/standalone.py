"""The stage as one HTML file that needs neither Python nor a network."""

from html import escape
from importlib.resources import files
from string import Template

from noisyviz.stage.assets import script, style
from noisyviz.stage.parts import Scene, as_json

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


def standalone_html(wide: Scene, narrow: Scene) -> str:
    """The scene for each width of screen. Its slider works; its nodes and zoom do not."""
    return page("noisyviz", "standalone", [_frozen(wide, False), _frozen(narrow, True)])


def _frozen(scene: Scene, narrow: bool) -> Scene:
    tree = scene.tree and scene.tree.fixed().but(crumbs=(), can_zoom=False)
    return scene.but(tree=tree, tools=(), notice="", narrow=narrow)
