"""Two things that Streamlit's server leaves undone for a first visit."""

import asyncio
import gzip

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from noisyviz.hosts.server.addresses import BASE


def compressed_scripts(app: ASGIApp) -> ASGIApp:
    """Streamlit sends megabytes of script uncompressed, to save work. Here it is done once."""
    # Each file's name holds its hash, and there are only so many files.
    ready: dict[str, tuple[Message, bytes]] = {}

    async def compressing(scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_a_script(scope):
            return await app(scope, receive, send)
        name = scope["path"].rpartition("/")[2]
        if name not in ready:
            parts: list[Message] = []

            async def keep(message: Message) -> None:
                parts.append(message)

            # Told that this visitor had left, the app would cut the file short for all later ones.
            await app({**scope, "headers": []}, asyncio.Queue[Message]().get, keep)
            body = b"".join(part.get("body", b"") for part in parts)
            body = await run_in_threadpool(gzip.compress, body, 5)
            MutableHeaders(scope=parts[0]).update(
                {
                    "content-encoding": "gzip",
                    "content-length": str(len(body)),
                    "vary": "Accept-Encoding",
                }
            )
            if parts[0]["status"] != 200:
                return await _respond(send, parts[0], body)
            ready[name] = parts[0], body
        return await _respond(send, *ready[name])

    return compressing


def _is_a_script(scope: Scope) -> bool:
    return (
        scope.get("method") == "GET"
        and scope["path"].startswith(f"{BASE}/static/js/")
        and "gzip" in Headers(scope=scope).get("accept-encoding", "")
    )


async def _respond(send: Send, start: Message, body: bytes) -> None:
    await send({**start, "headers": list(start["headers"])})
    await send({"type": "http.response.body", "body": body})


async def _not_here(request: Request) -> Response:
    """At /play, Streamlit first asks if the app itself is at /play. A 404 would log an error."""
    return Response(status_code=304, headers={"cache-control": "no-store"})


PROBE_ROUTE = Route(BASE + "/{page}/_stcore/{probe}", _not_here)
