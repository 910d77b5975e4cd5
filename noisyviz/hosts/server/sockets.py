"""What a hall of phones needs of the operating system, and a Mac or Windows does not give."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from ssl import SSLContext
from typing import Any

# Each phone holds one open file. A Mac starts with 256, and allows this many.
OPEN_FILES = 10_240
_log = logging.getLogger(__name__)


def allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        if most < 4096:
            _log.warning("Only about %d phones can join: `ulimit -Hn` allows no more.", most - 50)


def listen_steadily() -> None:
    """Without uvloop, as on Windows, the server is about to listen through asyncio's own loop."""
    if isinstance(loop := asyncio.get_running_loop(), asyncio.BaseEventLoop):
        loop.create_server = _create_listener  # type: ignore[assignment, method-assign]


class Listener:
    """Stands in for asyncio's server, which on Windows closes for good if a phone gives up while
    connecting (CPython issue 93821), and which lets each small message wait 40 ms for company.
    """

    def __init__(
        self, protocol: Callable[[], asyncio.Protocol], sock: socket.socket, ssl: SSLContext | None
    ) -> None:
        self._protocol, self._ssl, self._tasks = protocol, ssl, set[asyncio.Task[None]]()
        self._accepting = asyncio.create_task(self._accept(sock))

    async def _accept(self, sock: socket.socket) -> None:
        while sock.fileno() >= 0:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(sock)
            except OSError:
                await asyncio.sleep(0.01)
                continue
            self._tasks.add(task := asyncio.create_task(self._serve(connection)))
            task.add_done_callback(self._tasks.discard)

    async def _serve(self, connection: socket.socket) -> None:
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            loop = asyncio.get_running_loop()
            await loop.connect_accepted_socket(self._protocol, connection, ssl=self._ssl)
        except OSError:
            connection.close()

    def close(self) -> None:
        self._accepting.cancel()

    async def wait_closed(self) -> None:
        await asyncio.wait([self._accepting])


async def _create_listener(
    protocol: Any, *, sock: socket.socket, ssl: Any, backlog: int
) -> Listener:
    return Listener(protocol, sock, ssl)
