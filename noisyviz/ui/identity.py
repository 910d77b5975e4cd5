"""Who a lecturer or student is: a random token in a cookie, which no page or link ever shows.

A cookie outlasts a change of port, and a week in which Safari would clear a script's storage.
"""

import re
import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from noisyviz.model.errors import InputError

COOKIE = "noisyviz"
TOKEN = re.compile(r"[0-9a-f]{64}")
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


def token_in(cookies: Mapping[str, str]) -> str:
    if not TOKEN.fullmatch(token := cookies.get(COOKIE, "")):
        raise InputError("This page knows you by a cookie. Allow cookies for it, then reload.")
    return token


def with_identity(app: ASGIApp) -> ASGIApp:
    async def identified(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _is_a_visit(request := HTTPConnection(scope)):
            return await app(scope, receive, send)
        held = request.cookies.get(COOKIE, "")
        token = held if TOKEN.fullmatch(held) else secrets.token_hex()
        secure = "; Secure" if scope["scheme"] == "https" else ""
        cookie = f"{COOKIE}={token}; Max-Age={LIFETIME}; Path=/; HttpOnly; SameSite=Lax{secure}"

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("set-cookie", cookie)
                headers["cache-control"] = "private, no-cache"
            await send(message)

        return await app(scope, receive, send_with_cookie)

    return identified


def _is_a_visit(request: HTTPConnection) -> bool:
    """Another site's form arrives without the cookie, and must not get it replaced."""
    return request.scope["method"] == "GET" and "text/html" in request.headers.get("accept", "")
