"""The name and icon that every page carries."""

from importlib.resources import files

import streamlit as st

ICON = (files(__package__) / "icon.svg").read_text("utf-8")
LOGO = ICON.replace("0 0 32 32", "0 0 136 32").replace(
    "</svg>",
    '<text x="38" y="24" font-family="sans-serif" font-size="21" font-weight="bold" '
    'fill="#7a8394">noisyviz</text></svg>',
)


def show_brand() -> None:
    st.set_page_config(page_title="noisyviz", page_icon=ICON, layout="wide")
    st.logo(LOGO, size="medium")
