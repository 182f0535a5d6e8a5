import pytest
from hypothesis import HealthCheck, settings

from tests.support.client import APP
from tests.support.live import serving

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return APP.test_client()


@pytest.fixture(scope="session")
def url():
    """The base URL of a real `warband`."""
    with serving() as base:
        yield base
