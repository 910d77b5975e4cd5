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
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.menu import CLASS, MENU, TITLES


def main() -> None:
    show_brand()
    menu = {
        section: [
            st.Page(
                f"pages/{'classroom' if name == CLASS else name}.py",
                title=title,
                url_path=None if name == EXPLORE else name,
                default=name == EXPLORE,
            )
            for name, title in pages.items()
        ]
        for section, pages in MENU.items()
    }
    st.navigation(menu, position="top").run()


app = st.App(
    main,
    lifespan=lifespan,
    routes=[SCRIPT_ROUTE, *TAB_ROUTES, PROBE_ROUTE, *JOIN_ROUTES],
    middleware=[
        Middleware(tidy_addresses, pages={"join", *TITLES} - {EXPLORE}),
        *(Middleware(each) for each in (same_origin_only, with_identity, compressed_scripts)),
    ],
)
