"""The name, icon and type size that every page carries."""

import streamlit as st

from noisyviz.hosts.common.assets import ICON, PAGE_STYLE

LOGO = ICON.replace("0 0 32 32", "0 0 136 32").replace(
    "</svg>",
    '<text x="38" y="24" font-family="sans-serif" font-size="21" font-weight="bold" '
    'fill="#7a8394">noisyviz</text></svg>',
)
STYLE = """
:has(> .st-key-corner) { position: fixed; z-index: 999990; inset: 0.9rem 3.4rem auto auto;
  width: auto; }
.st-key-corner button { min-height: 2rem; }
[role=dialog]:has(img[alt^="A QR"]) { max-height: calc(100vh - 4.5rem) !important; }
[role=dialog] pre { max-height: 4.4rem; padding: 0.5rem 2.5rem 0.5rem 0.5rem; }
"""
BARE = """
header, [data-testid=stSidebar], [data-testid=stSkipToContent], .st-key-corner,
:has(> * > details:not([open])) { display: none !important; }
[data-testid=stMainBlockContainer] { padding: 0.5rem 1rem !important; }
"""


def show_brand() -> None:
    st.set_page_config(page_title="noisyviz", page_icon=ICON, layout="wide")
    st.logo(LOGO, size="medium")
    st.html(f"<style>{PAGE_STYLE}{STYLE}{BARE if st.context.is_embedded else ''}</style>")
