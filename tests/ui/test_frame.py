from urllib.parse import parse_qs

import pytest

from benchmarks.harness import beside_playwright
from benchmarks.visitors import Visitor

PLAY = "game=side&depth=4&noise=0.2&opponent=count-ones&seed=5&moves=-"


@pytest.mark.parametrize(
    ("queries", "seed"),
    [
        (["", PLAY], "7"),
        ([PLAY], "7"),
        (["", PLAY, PLAY], "7"),
        (["", "depth=4&noise=0.2&seed=9"], "9"),
    ],
)
def test_a_double_click_brings_the_link_of_the_page_before_in_vain(address, queries, seed):
    async def link_after_a_click():
        visitor = Visitor(address, "depth=4&noise=0.3&seed=7")
        await visitor.arrive()
        explore = visitor.page_hash
        for page, known_as, query in ("play", "", PLAY), *(("", explore, each) for each in queries):
            visitor.page, visitor.page_hash, visitor.query = page, known_as, query
            await visitor.rerun()
        await visitor.click([0])
        await visitor.socket.close()
        return parse_qs(visitor.query)

    assert beside_playwright(link_after_a_click())["seed"] == [seed]
