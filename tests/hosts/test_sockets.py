import asyncio
import socket

from benchmarks.harness import beside_playwright
from noisyviz.hosts.server.sockets import listen_steadily


def test_without_uvloop_an_aborted_connection_stops_nobody_and_nothing_is_delayed():
    async def delay_is_off():
        loop, accepted = asyncio.get_running_loop(), asyncio.Future()
        accept, aborts = loop.sock_accept, [OSError(64, "The network name is no longer available")]

        async def accept_as_on_windows(sock):
            if aborts:
                raise aborts.pop()
            return await accept(sock)

        class Server(asyncio.Protocol):
            def connection_made(self, transport):
                line = transport.get_extra_info("socket")
                accepted.set_result(line.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
                transport.close()

        loop.sock_accept = accept_as_on_windows
        listen_steadily()
        with socket.create_server(("127.0.0.1", 0)) as sock:
            sock.setblocking(False)
            server = await loop.create_server(Server, sock=sock, ssl=None, backlog=5)
            with socket.create_connection(sock.getsockname()):
                is_off = await asyncio.wait_for(accepted, 20)
            server.close()
            await server.wait_closed()
        return bool(is_off), aborts

    assert beside_playwright(delay_is_off()) == (True, [])
