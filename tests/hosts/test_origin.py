import pytest

from noisyviz.hosts.server.network import URL
from noisyviz.hosts.server.origin import same_origin_only


@pytest.mark.parametrize(
    ("origin", "outcome"),
    [
        (b"http://localhost:8501", "reached the app"),
        (None, "reached the app"),
        (b"http://localhost:9000", "websocket.close"),
        (b"https://elsewhere.test", "websocket.close"),
        (b"null", "websocket.close"),
        (b"https://proxy.test", "reached the app"),
        (b"https://forwarded.test", "reached the app"),
    ],
)
def test_only_the_apps_own_pages_may_open_a_websocket(origin, outcome, monkeypatch, caplog):
    monkeypatch.setenv(URL, "https://proxy.test/noisy")
    seen = []

    async def app(scope, receive, send):
        seen.append("reached the app")

    async def send(message):
        seen.append(message["type"])

    headers = [(b"host", b"localhost:8501"), (b"x-forwarded-host", b"forwarded.test")]
    headers += [(b"origin", origin)] * bool(origin)
    # Nothing here waits, so one step runs the coroutine to its end.
    with pytest.raises(StopIteration):
        same_origin_only(app)({"type": "websocket", "headers": headers}, None, send).send(None)
    assert seen == [outcome]
    assert ("--url" in caplog.text) == (outcome == "websocket.close")
