"""Turns away websockets that another site's page opens.

Streamlit would refuse them too, but only after asking an outside host for this machine's address.
"""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from noisyviz.serving import public_url


def same_origin_only(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            headers = Headers(scope=scope)
            # A proxy may put its own idea of the host in the request.
            own = {headers.get("host"), urlsplit(public_url()).netloc or None}
            if "origin" in headers and urlsplit(headers["origin"]).netloc not in own:
                await send({"type": "websocket.close", "code": 1008})
                return
        await app(scope, receive, send)

    return guarded
