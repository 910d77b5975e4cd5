from benchmarks.harness import beside_playwright, server, server_megabytes
from benchmarks.visitors import Visitor


def test_a_rerun_leaves_no_big_integers_behind():
    """Each of these reruns would leave a quarter of a megabyte."""

    async def growth(address):
        sizes, visitor = [], Visitor(address, "working=1&p=1e-300")
        await visitor.arrive()
        for reruns in 40, 80:
            for _ in range(reruns):
                await visitor.rerun()
            sizes.append(server_megabytes(address))
        await visitor.socket.close()
        return sizes[1] - sizes[0]

    with server() as address:
        assert beside_playwright(growth(address)) < 9
