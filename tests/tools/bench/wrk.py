"""Load a server with wrk, from the core that the server is not on."""

import json
import os
import secrets
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, CLIENT_CORE = (["taskset", "-c", str(core)] for core in CORES[:2])
SCRIPT = Path(__file__).with_name("requests.lua")


class Request(NamedTuple):
    """A GET, or a POST if it has a body. The seed is new each time that it is sent."""

    url: str
    body: dict | None = None

    def with_query(self, query):
        return self._replace(url=self.url + ("&" if "?" in self.url else "?") + query) if query else self

    def line(self):
        if self.body is not None:
            return f"POST\t{self.url}\t{json.dumps(self.body | {'seed': 'NEWSEED'}, ensure_ascii=False)}\n"
        seeded = self.url.startswith(("/v1/grunt", "/v1/olog"))
        request = self.with_query("seed=NEWSEED") if seeded else self
        return f"GET\t{request.url}\t\n"


class Timing(NamedTuple):
    rate: float
    median_ms: float
    p99_ms: float


@contextmanager
def on_client_core():
    """For load that this process makes itself."""
    os.sched_setaffinity(0, CORES[1:2])
    try:
        yield
    finally:
        os.sched_setaffinity(0, CORES)


def load(url, requests, *, seconds=1, connections=16):
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.writelines(request.line() for request in requests)
        file.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", SCRIPT]
        command = [*CLIENT_CORE, "wrk", *options, url, "--", file.name, secrets.token_hex(4)]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    count, microseconds, median, p99, failed = map(int, output.split("RESULT")[1].split())
    assert count, f"{requests[0].url} was never answered"
    assert not failed, f"{failed} of {count} requests to {requests[0].url} failed"
    return Timing(count / microseconds * 1e6, median / 1000, p99 / 1000)
