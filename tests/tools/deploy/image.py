"""The Dockerfile, built and run by buildah, as root. It needs no engine and no image registry.

The bases are minimal Debians made by mmdebstrap, unless BASE and NODE name images.
"""

import json
import os
import signal
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support.live import ROOT, children, free_port, running, wait_until
from tests.support.wire import Client, head
from tests.tools.deploy.browsing import assert_pages_work
from tests.tools.deploy.common import assert_serves_everything, run


class Image:
    def __init__(self, folder):
        self.folder = folder
        storage = [f"--root={folder}/storage", f"--runroot={folder}/run", "--storage-driver=vfs"]
        self.buildah = ["buildah", *storage]
        base = os.environ.get("BASE") or self.make_base("base", "python3,python3-venv")
        node = os.environ.get("NODE") or self.make_base("node", "nodejs,npm")
        # Only Docker's format keeps a HEALTHCHECK.
        options = ["--isolation=chroot", "--format=docker", "--tag=warband"]
        if not (os.environ.get("BASE") or os.environ.get("NODE")):
            options.append("--pull-never")
        run(*self.buildah, "build", *options, f"--build-arg=BASE={base}", f"--build-arg=NODE={node}", ROOT)
        self.config = json.loads(run(*self.buildah, "inspect", "--type=image", "warband"))["Docker"]["config"]
        self.container = run(*self.buildah, "from", "--pull-never", "localhost/warband")
        (folder / "empty").mkdir()

    def make_base(self, name, programs):
        tar = self.folder / f"{name}.tar"
        packages = f"--include={programs},ca-certificates"
        # Trust what this machine trusts, in case its packages come from a private mirror.
        trusted = ssl.get_default_verify_paths().cafile
        trust = f"--customize-hook=upload {trusted} /etc/ssl/certs/ca-certificates.crt"
        run("mmdebstrap", "--quiet", "--variant=essential", packages, trust, "bookworm", tar)
        container = run(*self.buildah, "from", "scratch")
        run(*self.buildah, "add", container, tar, "/")
        run(*self.buildah, "commit", "--rm", container, f"localhost/{name}")
        return f"localhost/{name}"

    def command(self, *command, **env):
        """buildah has no --read-only, so the folders that anyone may write to are mounted so."""
        options = [f"--volume={self.folder}/empty:{path}:ro" for path in ("/tmp", "/var/tmp", "/run/lock")]
        # The container shares this machine's network.
        options += [f"--env={name}={value}" for name, value in {"WARBAND_HOST": "127.0.0.1", **env}.items()]
        return [*self.buildah, "run", "--isolation=chroot", *options, self.container, "--", *command]

    @contextmanager
    def serving(self, **env):
        """Yield the server, and the process id of the image's entry point."""
        port = free_port()
        with running(self.command(*self.config["Entrypoint"], PORT=port, **env), PORT=port) as server:
            master = server.process.pid
            while Path(f"/proc/{master}/comm").read_text().strip() != "warband":
                (master,) = children(master)
            try:
                yield server, master
            finally:
                if server.process.poll() is None:
                    os.kill(master, signal.SIGTERM)
                    server.process.wait()


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    image = Image(tmp_path_factory.mktemp("image"))
    yield image
    run(*image.buildah, "rm", "--all")
    run(*image.buildah, "rmi", "--all")


def test_it_holds_the_locked_versions_and_nothing_else(image):
    listing = "from importlib.metadata import distributions as d; [print(f'{p.name}=={p.version}') for p in d()]"
    found = run(*image.command("python3", "-c", listing)).lower().replace("_", "-").split()
    locked = [line for line in (ROOT / "requirements.lock").read_text().splitlines() if "==" in line]
    assert {name for name in found if not name.startswith("warband==")} == set(locked)


def test_it_serves_everything_without_root_or_anywhere_to_write(image):
    search = "find / -xdev ( -type d -o -type f ) -writable -not -path /dev -print -o -not -readable -prune"
    assert run(*image.command(*search.split())) == ""
    metrics = free_port()
    with image.serving(WARBAND_METRICS_PORT=metrics) as (server, master):
        assert "Uid:\t10001\t10001" in Path(f"/proc/{master}/status").read_text()
        assert_serves_everything(server.port)
        with urlopen(f"http://127.0.0.1:{metrics}/metrics") as scrape:
            assert b'warband_requests_total{method="GET"' in scrape.read()


def test_its_pages_and_the_owlbear_extension_work(image, page, owlbear):
    with image.serving() as (server, _):
        assert_pages_work(page, server.url, owlbear)


def test_the_health_check_follows_the_port_and_prefix_and_can_fail(image):
    def healthy(**env):
        return subprocess.run(image.command(*image.config["Healthcheck"]["Test"][1:], **env)).returncode == 0

    with image.serving(WARBAND_PATH_PREFIX="/orcs") as (server, _):
        assert healthy(PORT=server.port, WARBAND_PATH_PREFIX="/orcs")
        assert not healthy(PORT=server.port, WARBAND_PATH_PREFIX="/elves")
    assert not healthy(PORT=server.port, WARBAND_PATH_PREFIX="/orcs")


def test_sigterm_finishes_a_request_and_exits_cleanly(image):
    with image.serving() as (server, master):
        with Client(server.port) as client:
            assert client.ask(head("POST", "/v1/grunt/orc", "Content-Length: 2", "Expect: 100-continue")).status == 100
            os.kill(master, signal.SIGTERM)
            assert client.ask(b"{}").status == 200
        assert server.process.wait(10) == 0


@pytest.mark.parametrize("count", [1, 2])
def test_there_is_a_worker_for_each_cpu_it_is_given(image, count):
    """As with --cpuset-cpus. A chroot cannot have a quota: tests/server/test_server.py covers those."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:count])
    try:
        with image.serving() as (_, master):
            wait_until(lambda: len(children(master)) >= count, "the workers")
            time.sleep(0.5)  # Long enough for one too many to appear.
            assert len(children(master)) == count
    finally:
        os.sched_setaffinity(0, allowed)
