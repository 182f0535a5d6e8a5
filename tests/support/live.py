"""Start the real `warband` command on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from service.settings import VARIABLES

ROOT = Path(__file__).parents[2]
WARBAND = (sys.executable, "-m", "service.server")


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def workers(self):
        """The process ids of the workers."""
        return children(self.process.pid)


def children(parent):
    found = subprocess.run(["pgrep", "-P", str(parent)], capture_output=True, text=True)
    return [int(pid) for pid in found.stdout.split()]


def has_ended(pid):
    """Whether the process is gone, or only waits to be reaped."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return not state or state.startswith("Z")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.02)


def answers(port):
    """Whether anything replies to HTTP there, with any status."""
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port), timeout=30) as probe:
        probe.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        return bool(probe.makefile("rb").read())
    return False


@contextmanager
def running(command=WARBAND, *, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=None, **env):
    """Yield a `Server` that answers on `PORT`. `env` holds its settings; ours are not inherited."""
    inherited = {name: value for name, value in os.environ.items() if name not in VARIABLES}
    settings = {name: str(value) for name, value in {"PORT": free_port(), **env}.items()}
    port = int(settings["PORT"])
    process = subprocess.Popen(command, cwd=cwd, env=inherited | settings, stdout=stdout, stderr=stderr)
    try:
        wait_until(lambda: process.poll() is not None or answers(port), "the server to answer")
        assert process.poll() is None, f"the server exited with status {process.returncode}"
        yield Server(process, port)
    finally:
        process.terminate()
        process.wait()


def echoing(limits="", **env):
    """The worker around the app in `tests.support.echo`, with some of its limits changed."""
    command = [sys.executable, "-m", "tests.support.echo"]
    return running(command, stderr=subprocess.DEVNULL, **{"WEB_CONCURRENCY": 1, "LIMITS": limits, **env})


@contextmanager
def serving(**env):
    """Yield the base URL of a `warband` with these settings, and one worker unless they say otherwise."""
    with running(**{"WEB_CONCURRENCY": 1, **env}) as server:
        yield server.url
