import pytest
from hypothesis import settings

from benchmarks import harness

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def streamlit_address():
    with harness.server() as running:
        yield running


@pytest.fixture
def address(streamlit_address):
    return streamlit_address
