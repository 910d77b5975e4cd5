from benchmarks.harness import beside_playwright, server, server_megabytes
from benchmarks.visitors import Visitor


def test_a_rerun_leaves_no_big_integers_behind():
    """Each of these reruns would leave a quarter of a megabyte."""

    async def growth(address):
        visitor, sizes = Visitor(address, page="flips"), []
        await visitor.arrive()
        for endings in range(40), range(40, 120):
            for digits in endings:
                visitor.query = f"at=0.2,0.3{digits}"
                await visitor.rerun()
            sizes.append(server_megabytes(address))
        await visitor.socket.close()
        return sizes[1] - sizes[0]

    with server() as address:
        assert beside_playwright(growth(address)) < 9
