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
