import os
import socket
import subprocess

import pytest

from tests.integrations.common import EXAMPLES, Table, loopback
from tests.support.programs import need


@pytest.fixture
def table(url):
    table = Table(url)
    with loopback(table.answer) as table.url:
        yield table


@pytest.fixture
def nobody():
    """The URL of a port that we hold and do not listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def bad_gateway():
    """The URL of a proxy whose Warband is down."""
    with loopback(lambda *_: (502, "text/html", b"<h1>502 Bad Gateway</h1>")) as address:
        yield address


@pytest.fixture
def sh(url, tmp_path):
    """Run a shell recipe in an empty folder."""
    need("curl")
    need("jq")

    def run(name, *arguments, **settings):
        env = os.environ | {"WARBAND": url} | settings
        return subprocess.run(
            ["sh", EXAMPLES / name, *arguments], cwd=tmp_path, env=env, capture_output=True, text=True
        )

    return run
