import asyncio
import gzip

from benchmarks.harness import beside_playwright
from noisyviz.hosts.streamlit.first_visit import compressed_scripts


def test_a_visitor_who_leaves_early_spoils_no_script_for_the_next():
    async def file_until_the_visitor_leaves(scope, receive, send):
        leaving = asyncio.ensure_future(receive())
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await asyncio.sleep(0)
        if not leaving.done():
            await send({"type": "http.response.body", "body": b"the script"})

    async def has_left():
        return {"type": "http.disconnect"}

    async def second_visit():
        app, sent = compressed_scripts(file_until_the_visitor_leaves), asyncio.Queue()
        headers = [(b"accept-encoding", b"gzip")]
        for _ in range(2):
            await app(
                {"method": "GET", "path": "/static/js/a.js", "headers": headers}, has_left, sent.put
            )
        return [sent.get_nowait() for _ in range(4)][-1]["body"]

    assert gzip.decompress(beside_playwright(second_visit())) == b"the script"
