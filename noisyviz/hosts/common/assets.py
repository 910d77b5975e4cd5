"""The icon, style and script that both hosts give a page."""

import json
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable

from noisyviz.stage.assets import script, style

HERE = files(__package__)
ICON = (HERE / "icon.svg").read_text("utf-8")
# On a projector the page's words grow with the stage's.
PAGE_STYLE = """
@media (width < 600px) { [role=radiogroup] button { padding-inline: 0.7rem !important; } }
html:root { font-size: clamp(16px, min(1.05vw, 1.9vh), 22px); }
.embedded { --bare: 4rem; } /* The stage takes the header's room. */
html:root:has(#presenting) { --bare: 4rem; font-size: clamp(16px, min(1.65vw, 2.9vh), 44px); }
html:has(#presenting) :is(header, .corner, .st-key-corner, [data-testid=stSidebar]) {
  display: none; }
html:has(#presenting) :is(body > main, [data-testid=stMainBlockContainer]) {
  max-width: none; padding: 0.5rem 1.5rem 0; }
#presenting { font-size: 1.3em; }
#presenting small { font-size: 0.6em; font-weight: 400; }
.chapters { display: flex; flex-wrap: wrap; gap: 0.2rem 1.4rem; }
.chapters span { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem; }
.chapters i { width: 0.7rem; height: 0.7rem; border: 2px solid #7a6fe0; border-radius: 50%; }
.chapters .done { background: #7a6fe0; }
.chapters span:not(.now) b { font-weight: 400; }
@media (width < 760px) { .chapters { gap: 0.7rem; } .chapters b { display: none; } }
@media (width >= 760px) {
  html:has(.chapters) :is(.prose, [data-testid=stMarkdown]) p {
    font-size: 1.25rem; line-height: 1.3; }
}
@media (width >= 1700px) {
  .legendtext, .xtitle, .ytitle, :is(.xtick, .ytick) > text { font-size: 21px !important; }
  .js-line { stroke-width: 3.5px !important; }
}
progress { display: block; width: 100%; height: 0.6rem; accent-color: #7a6fe0; }
@media (prefers-reduced-motion) {
  * { transition: none !important; animation: none !important; }
  details { height: auto !important; } /* A script slides an expander's height. */
}
"""


def host_script(own: Iterable[Traversable]) -> str:
    """The stage, what both hosts share, and a host's own files, as one module."""
    shared = (HERE / f"{name}.js" for name in ("mends", "embed", "address", "presenting"))
    sources = (file.read_text("utf-8") for file in (*shared, *own))
    return script("\n".join([f"const STYLE = {json.dumps(style())};", *sources]))
