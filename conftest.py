import pytest


@pytest.fixture(autouse=True)
def _examples_write_to_a_scratch_folder(request, tmp_path_factory, monkeypatch):
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(tmp_path_factory.mktemp("example"))
