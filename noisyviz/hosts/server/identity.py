"""Who a lecturer or student is: a random token in a cookie, which no page or link ever shows.

A cookie outlasts a change of port, and a week in which Safari would clear a script's storage.
"""

import re
import secrets
from collections.abc import Mapping
from urllib.parse import urlsplit
from zlib import crc32

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from noisyviz.hosts.server.addresses import BASE, is_a_visit
from noisyviz.hosts.server.network import public_url
from noisyviz.model.errors import InputError

TOKEN = re.compile(r"[0-9a-f]{64}")
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
# Version 0.1 set this one for the whole host, and rooms may still belong to its token.
HOST_WIDE_COOKIE = "noisyviz"


def cookie_path() -> str:
    return urlsplit(public_url()).path or BASE or "/"


def cookie_name() -> str:
    """Apps at two paths of one host must not take each other's cookie for their own."""
    return f"noisyviz-{crc32(cookie_path().encode()):x}"


def held_token(cookies: Mapping[str, str]) -> str | None:
    held = (cookies.get(name, "") for name in (cookie_name(), HOST_WIDE_COOKIE))
    return next(filter(TOKEN.fullmatch, held), None)


def token_in(cookies: Mapping[str, str]) -> str:
    if not (token := held_token(cookies)):
        where = f"Open it at {public_url()}, allow" if public_url() else "Allow"
        raise InputError(f"This page knows you by a cookie. {where} cookies for it, then reload.")
    return token


def with_identity(app: ASGIApp) -> ASGIApp:
    async def identified(scope: Scope, receive: Receive, send: Send) -> None:
        # Another site's form arrives without the cookie, and must not get it replaced.
        if not is_a_visit(scope):
            return await app(scope, receive, send)
        held, path = HTTPConnection(scope).cookies, cookie_path()
        token = held_token(held) or secrets.token_hex()
        secure = "; Secure" if scope["scheme"] == "https" else ""
        terms = f"Max-Age={LIFETIME}; Path={path}; HttpOnly; SameSite=Lax{secure}"
        cookies = [f"{cookie_name()}={token}; {terms}"]
        if HOST_WIDE_COOKIE in held and path != "/":
            cookies.append(f"{HOST_WIDE_COOKIE}=; Max-Age=0; Path=/")

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for cookie in cookies:
                    headers.append("set-cookie", cookie)
                headers["cache-control"] = "private, no-cache"
            await send(message)

        return await app(scope, receive, send_with_cookie)

    return identified
