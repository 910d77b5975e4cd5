"""Navigation. Start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from noisyviz.hosts.server.addresses import tidy_addresses
from noisyviz.hosts.server.identity import with_identity
from noisyviz.hosts.server.join import JOIN_ROUTES
from noisyviz.hosts.server.origin import same_origin_only
from noisyviz.hosts.streamlit.brand import show_brand
from noisyviz.hosts.streamlit.first_visit import PROBE_ROUTE, compressed_scripts
from noisyviz.hosts.streamlit.lifespan import lifespan
from noisyviz.hosts.streamlit.page import SCRIPT_ROUTE
from noisyviz.hosts.streamlit.tab import TAB_ROUTES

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
    st.navigation(menu, position="top").run()


app = st.App(
    main,
    lifespan=lifespan,
    routes=[SCRIPT_ROUTE, *TAB_ROUTES, PROBE_ROUTE, *JOIN_ROUTES],
    middleware=[
        Middleware(tidy_addresses, pages=ADDRESSES),
        *(Middleware(each) for each in (same_origin_only, with_identity, compressed_scripts)),
    ],
)
