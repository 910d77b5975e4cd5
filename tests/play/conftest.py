import pytest

from noisyviz.play.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


@pytest.fixture
def code(store):
    code = store.open_room("lecturer")
    for name in "ada", "bo", "cy":
        store.seats.join(name, code, name.title())
    return code
