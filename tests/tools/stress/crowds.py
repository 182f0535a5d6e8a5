"""Many clients at once, most of whom take and do not finish."""

import os
import select
import signal
import socket
import time
from collections import Counter
from contextlib import ExitStack
from statistics import median

from service.settings import MAX_BODY
from tests.support.wire import Client, ask, get, post
from tests.tools.stress.gauges import busy, bystander, open_sockets, peak

DROPPED_WITHIN = 30
NO_DELAY = 0.25


def hung_up(client):
    """Whether the server has closed its end, found without reading anything."""
    poll = select.poll()
    poll.register(client.socket, select.POLLRDHUP)
    return bool(poll.poll(0))


def slow_clients(server):
    """200 each of idle, half-header and half-body connections. Half of the last two keep dripping bytes."""
    half_header = b"GET /v1/grunt/orc HTTP/1.1\r\nX-Slow: "
    half_body = post("/v1/grunt/attack", b" " * 20_000)[:10_000]
    with ExitStack() as stack:
        began = time.monotonic()
        idle, *halves = (
            [stack.enter_context(Client(server.port, first)) for _ in range(200)]
            for first in (b"", half_header, half_body)
        )
        dripping = halves[0][::2] + halves[1][::2]
        waits = []
        while not all(hung_up(client) for clients in (idle, *halves) for client in clients):
            assert time.monotonic() - began < DROPPED_WITHIN, "some are still connected"
            for client in dripping:
                if not hung_up(client):
                    client.send(b"a")
            waits.append(bystander(server))
            time.sleep(0.1)
        seconds = time.monotonic() - began
        assert {client.read().status for clients in halves for client in clients} == {408}
    assert max(waits) < NO_DELAY, f"a bystander waited {max(waits):.2f} s"
    return f"600 dropped in {seconds:.1f} s; a bystander waited at most {max(waits) * 1000:.0f} ms"


def many_bodies(server):
    """800 bodies of the largest size, each one byte short, are more than the workers may hold."""
    workers = set(server.workers())
    request = post("/v1/grunt/orc", b"{}".rjust(MAX_BODY))
    with ExitStack() as stack:
        clients = [stack.enter_context(Client(server.port, request[:-1])) for _ in range(800)]
        assert bystander(server) < 1
        statuses = Counter(client.read().status if hung_up(client) else client.ask(b"}").status for client in clients)
    assert 200 in statuses.keys() <= {200, 503}, statuses
    assert set(server.workers()) == workers, "a worker died"
    return f"{statuses[200]} answered and {statuses[503]} told to retry; peak {peak(server):.0f} MB"


def many_headers(server):
    """800 headers that never end, from clients that stay connected once refused."""
    before = peak(server)
    with ExitStack() as stack:
        endless = b"GET / HTTP/1.1\r\nX: " + b"a" * 250_000
        clients = [stack.enter_context(Client(server.port, endless)) for _ in range(800)]
        assert {client.read().status for client in clients} == {431}
    grown = peak(server) - before
    assert grown < 16, f"grew by {grown:.0f} MB"
    return f"800 refused; a worker grew by {grown:.0f} MB"


def many_pipelines(server):
    """900 clients pipeline requests that are small to send and large once parsed, all in one turn."""
    request = b"GET /healthz HTTP/1.1\r\n" + b"".join(b"%02d:\r\n" % number for number in range(99)) + b"\r\n"
    for depth in (15, 16):  # Just under and just over the size that may wait in line.
        with ExitStack() as stack:
            clients = [stack.enter_context(Client(server.port, b"")) for _ in range(900)]
            busy(server)
            (worker,) = server.workers()
            os.kill(worker, signal.SIGSTOP)
            for client in clients:
                client.socket.sendall(request * depth)
            os.kill(worker, signal.SIGCONT)
            while busy(server):
                pass
    assert peak(server) < 150, f"peaked at {peak(server):.0f} MB"
    return f"peak {peak(server):.0f} MB"


def deaf_clients(server):
    """Clients that each ask for 30 of the largest warbands, and read none of them."""
    workers = set(server.workers())
    before = open_sockets(*workers)
    with ExitStack() as stack:
        clients = [stack.enter_context(Client(server.port)) for _ in range(20)]
        for client in clients:
            client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.send(get("/v1/grunt/warband?count=1000") * 30)
        began = time.monotonic()
        while busy(server):
            assert time.monotonic() - began < 60, "the workers are still busy"
        quiet = time.monotonic()
        assert open_sockets(*workers) >= before + len(clients)
        # They go in waves, because those that had to wait for memory are answered as the others are dropped.
        first_seen = {}
        while (count := open_sockets(*workers)) > before:
            assert time.monotonic() - first_seen.setdefault(count, time.monotonic()) < DROPPED_WITHIN, (
                "none was dropped"
            )
            assert bystander(server) < NO_DELAY
            assert ask(server.port, get("/v1/grunt/portrait.png")).status == 200
            time.sleep(0.5)
    assert set(server.workers()) == workers, "a worker died"
    return f"all dropped {time.monotonic() - quiet:.0f} s after the worker fell quiet; peak {peak(server):.0f} MB"


def shared_connections(server):
    """16 connections opened together, 20 times, with two workers."""
    before, shares = [open_sockets(worker) for worker in server.workers()], []
    for _ in range(20):
        with ExitStack() as stack:
            for client in [stack.enter_context(Client(server.port)) for _ in range(16)]:
                client.ask(get("/healthz"))
            shares.append(
                max(open_sockets(worker) - idle for worker, idle in zip(server.workers(), before, strict=True))
            )
        time.sleep(0.1)
    assert median(shares) <= 10, shares
    return f"the busier worker took {median(shares):.0f} of 16 as a rule, and {max(shares)} at most"
