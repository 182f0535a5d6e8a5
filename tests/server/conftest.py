import pytest

from tests.support.live import echoing
from tests.support.wire import Client


@pytest.fixture(scope="package")
def port():
    with echoing() as server:
        yield server.port


@pytest.fixture
def client(port):
    with Client(port) as client:
        yield client
