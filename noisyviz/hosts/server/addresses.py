"""Where the app's pages are, and the way to them from addresses as people type them."""

from collections.abc import Collection
from urllib.parse import urlencode

import streamlit as st
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

# In front of every path. Streamlit puts it before its own routes, but not before ours.
BASE = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def is_a_visit(scope: Scope) -> bool:
    """A browser opening a page, and not fetching a part of one or sending a form."""
    accepted = HTTPConnection(scope).headers.get("accept", "") if scope["type"] == "http" else ""
    return scope.get("method") == "GET" and "text/html" in accepted


def tidy_addresses(app: ASGIApp, pages: Collection[str]) -> ASGIApp:
    """/Play/ is /play, and /join/CODE is /join?room=CODE."""

    async def redirecting(scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = is_a_visit(scope) and scope["path"].startswith(f"{BASE}/")
        typed = scope["path"].removeprefix(f"{BASE}/") if is_ours else ""
        first, _, rest = typed.partition("/")
        page, query = first.lower(), scope.get("query_string", b"").decode("latin-1")
        if page not in {*pages, "explore"} or typed in pages:
            return await app(scope, receive, send)
        if page == "join" and rest.strip("/"):
            query = urlencode({"room": rest.strip("/")})
        # Relative, because a proxy may have taken the start of the path away.
        target = "./" + "../" * typed.count("/") + page.removeprefix("explore")
        return await RedirectResponse(f"{target}?{query}".rstrip("?"))(scope, receive, send)

    return redirecting
