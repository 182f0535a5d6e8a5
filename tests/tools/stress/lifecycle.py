"""Workers, the master and the log's reader stopping while they are busy."""

import os
import signal
import time
from contextlib import ExitStack

from tests.support.live import wait_until
from tests.support.wire import Client, ask, get, post
from tests.tools.stress.gauges import bystander


def killed_worker(server):
    """With every worker killed, a new caller only waits."""
    slowest = 0
    for _ in range(5):
        killed = set(server.workers())
        for pid in killed:
            os.kill(pid, signal.SIGKILL)
        began = time.monotonic()
        wait_until(lambda killed=killed: not killed & set(server.workers()), "the workers to die")
        bystander(server)
        slowest = max(slowest, time.monotonic() - began)
        wait_until(lambda killed=killed: len(server.workers()) == len(killed), "their replacements", 5)
    assert slowest < 2, slowest
    return f"serving again within {slowest * 1000:.0f} ms, five times"


def sigterm(server):
    """In flight: being computed, waiting behind those, not yet accepted, and still being sent."""
    upload = post("/v1/grunt/orc", {"name": "Grok"})
    with ExitStack() as stack:
        sending = [stack.enter_context(Client(server.port, upload[:-5])) for _ in range(20)]
        large = get("/v1/grunt/warband?count=1000")
        waiting = [stack.enter_context(Client(server.port, large)) for _ in range(40)]
        began = time.monotonic()
        server.process.terminate()
        assert [len(client.read().json["members"]) for client in waiting] == [1000] * 40
        time.sleep(1)
        assert [client.ask(upload[-5:]).json["orc"]["name"] for client in sending] == ["Grok"] * 20
    assert server.process.wait(5) == 0
    return f"60 of 60 answered, and a clean exit after {time.monotonic() - began:.1f} s"


def stalled_log(server):
    """The request log's reader never reads, and then exits."""
    slowest = max(bystander(server) for _ in range(4000))
    server.process.stdout.close()
    slowest = max(slowest, *(bystander(server) for _ in range(1000)))
    assert ask(server.port, get("/v1/grunt/portrait.png")).status == 200
    assert slowest < 0.25, slowest
    return f"5,000 answered, the slowest in {slowest * 1000:.0f} ms"
