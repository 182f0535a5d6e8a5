import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.integrations.owlbear.room import Room
from tests.support.live import ROOT, running
from tests.support.programs import need
from tests.web.conftest import browser, page  # noqa: F401

SERVE_FROM = "import pathlib, service.api.owlbear as o, service.server as s; o.BUILT = pathlib.Path({!r}); s.main()"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The extension, built afresh, so that no test meets a stale one."""
    folder = tmp_path_factory.mktemp("owlbear")
    need(str(ROOT / "node_modules/.bin/esbuild"))  # from `npm ci`
    subprocess.run([need("node"), ROOT / "integrations/owlbear/build.js", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def warband(built):
    """The address of a real Warband that serves it, under a path prefix."""
    command = [sys.executable, "-c", SERVE_FROM.format(str(built))]
    with running(command, WEB_CONCURRENCY=1, WARBAND_PATH_PREFIX="/orcs") as server:
        yield f"{server.url}/orcs"


@pytest.fixture(scope="session")
def owlbear():
    """The address of the stand-in, on another origin."""
    files = partial(SimpleHTTPRequestHandler, directory=Path(__file__).with_name("host"))
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def room(page, owlbear, warband):  # noqa: F811
    return Room(page, owlbear, warband)


@pytest.fixture
def gm(room):
    return room.join("Gwen", "GM")


@pytest.fixture
def player(room, gm):
    return room.join("Pat", "PLAYER")
