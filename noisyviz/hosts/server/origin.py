"""Turns away websockets that another site's page opens.

Streamlit would refuse them too, but only after asking an outside host for this machine's address.
"""

import logging
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from noisyviz.hosts.server.network import public_url


def same_origin_only(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and "origin" in (headers := MutableHeaders(scope=scope)):
            # A proxy may put its own idea of the host in the request. No page can set these.
            own = (
                headers.get("host"),
                headers.get("x-forwarded-host"),
                urlsplit(public_url()).netloc,
            )
            if (host := headers["origin"].partition("://")[2]) not in filter(None, own):
                _explain(headers["origin"][:100])
                return await send({"type": "websocket.close", "code": 1008})
            headers["host"] = host  # So that Streamlit agrees.
        return await app(scope, receive, send)

    return guarded


@lru_cache(maxsize=100)
def _explain(origin: str) -> None:
    """Once for each origin, though its page keeps trying."""
    logging.getLogger(__name__).warning(
        "A page at %r was refused, and stays blank. If that is this app behind a proxy, start "
        "noisyviz with --url and the app's full address there.",
        origin,
    )
