"""The name, icon and type size that every page carries."""

from importlib.resources import files

import streamlit as st

ICON = (files(__package__) / "icon.svg").read_text("utf-8")
LOGO = ICON.replace("0 0 32 32", "0 0 136 32").replace(
    "</svg>",
    '<text x="38" y="24" font-family="sans-serif" font-size="21" font-weight="bold" '
    'fill="#7a8394">noisyviz</text></svg>',
)
# On a projector the page's words grow with the stage's.
STYLE = """<style>
html:root { font-size: clamp(16px, min(1.05vw, 1.9vh), 22px); }
progress { display: block; width: 100%; height: 0.6rem; accent-color: #7a6fe0; }
@media (prefers-reduced-motion) {
  * { transition: none !important; animation: none !important; }
  details { height: auto !important; } /* A script slides an expander's height. */
}
</style>"""


def show_brand() -> None:
    st.set_page_config(page_title="noisyviz", page_icon=ICON, layout="wide")
    st.logo(LOGO, size="medium")
    st.html(STYLE)
