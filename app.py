"""Navigation. Start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from noisyviz.ui.addresses import tidy_addresses
from noisyviz.ui.brand import show_brand
from noisyviz.ui.classroom.live import JOIN_ROUTES
from noisyviz.ui.frame import run_page
from noisyviz.ui.identity import with_identity
from noisyviz.ui.lifespan import lifespan
from noisyviz.ui.origin import same_origin_only
from noisyviz.ui.stage import STAGE_ROUTES
from noisyviz.ui.web import PROBE_ROUTE, compressed_scripts

# Each page's script and title, by section and address.
MENU = {
    "": {
        "lesson": ("lesson", "Start here"),
        "": ("explore", "Explore"),
        "play": ("play", "Play"),
        "class": ("classroom", "Class"),
    },
    "Go deeper": {name: (name, name.title()) for name in ("strategies", "flips", "algorithms")},
    "Beyond trees": {name: (name, name.title()) for name in ("machines", "channel")},
}
ADDRESSES = {"join", *(address for pages in MENU.values() for address in pages if address)}


def main() -> None:
    show_brand()
    menu = {
        section: [
            st.Page(
                f"pages/{script}.py", title=title, url_path=address or None, default=not address
            )
            for address, (script, title) in pages.items()
        ]
        for section, pages in MENU.items()
    }
    run_page(st.navigation(menu, position="top"))


app = st.App(
    main,
    lifespan=lifespan,
    routes=[*STAGE_ROUTES, PROBE_ROUTE, *JOIN_ROUTES],
    middleware=[
        Middleware(tidy_addresses, pages=ADDRESSES),
        *(Middleware(each) for each in (same_origin_only, with_identity, compressed_scripts)),
    ],
)
