import pytest
from hypothesis import settings

from benchmarks import harness

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def address():
    with harness.server() as running:
        yield running
