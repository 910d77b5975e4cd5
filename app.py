"""Navigation. Start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from noisyviz.ui.brand import show_brand
from noisyviz.ui.classroom.live import JOIN_ROUTES
from noisyviz.ui.frame import run_page
from noisyviz.ui.identity import with_identity
from noisyviz.ui.lifespan import lifespan
from noisyviz.ui.origin import same_origin_only
from noisyviz.ui.stage import STAGE_ROUTES
from noisyviz.ui.web import PROBE_ROUTE, compressed_scripts


def main() -> None:
    show_brand()
    pages = {
        "": [
            st.Page("pages/lesson.py", title="Start here"),
            st.Page("pages/explore.py", title="Explore", default=True),
            st.Page("pages/play.py", title="Play"),
            st.Page("pages/classroom.py", title="Class", url_path="class"),
        ],
        "Go deeper": [
            st.Page("pages/strategies.py", title="Strategies"),
            st.Page("pages/flips.py", title="Flips"),
            st.Page("pages/algorithms.py", title="Algorithms"),
        ],
        "Beyond trees": [
            st.Page("pages/machines.py", title="Machines"),
            st.Page("pages/channel.py", title="Channel"),
        ],
    }
    run_page(st.navigation(pages, position="top"))


app = st.App(
    main,
    lifespan=lifespan,
    routes=[*STAGE_ROUTES, PROBE_ROUTE, *JOIN_ROUTES],
    middleware=[Middleware(each) for each in (same_origin_only, with_identity, compressed_scripts)],
)
