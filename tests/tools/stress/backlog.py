"""Many callers of costly calls at once, on one worker."""

import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from service.server.limits import MAX_PLACES_PER_PATH
from tests.support.live import children
from tests.support.wire import Client, ask, get, post
from tests.tools.costliest import SIEGE
from tests.tools.stress.gauges import busy, cpu_seconds, peak, timed
from tests.tools.stress.loads import CHEAP, COSTLY, ODDS, looping, percentile

CHEAP_WITHIN = 0.05
ETHERNET = 1448
LONGEST = SIEGE | {"max_rounds": 12}  # At about 15, it is more than one reply may tell.


def cheap_beside_costly(server):
    """Bursts of 30 new connections, beside 3 and then 16 kept-alive clients that loop on costly calls."""
    reports = []
    for requests in ([ODDS] * 3, [ODDS] * 16, (COSTLY * 16)[:16]):
        with looping(server.port, requests) as statuses:
            waits = [wait for _ in range(15) for wait in burst(server.port, CHEAP * 10)]
        assert statuses.keys() == {200}, statuses
        reports.append(f"{percentile(waits, 99) * 1000:.0f} ms")
        assert percentile(waits, 99) < CHEAP_WITHIN, reports
    return f"p99 beside 3 odds, 16 odds and 16 mixed: {', '.join(reports)}"


def burst(port, requests):
    time.sleep(0.2)
    with ExitStack() as stack:
        sent = [(time.perf_counter(), stack.enter_context(Client(port, request))) for request in requests]
        for began, client in sent:
            assert client.read().status == 200
            yield time.perf_counter() - began


def full_backlog(server):
    """With more callers than the backlog holds, the next is told at once, and other paths still have room."""
    with ExitStack() as stack:
        for _ in range(2 * MAX_PLACES_PER_PATH):
            stack.enter_context(Client(server.port, ODDS))
        ask(server.port, get("/healthz"))
        # A call that ends just now frees a place, so ask on several connections.
        began = time.perf_counter()
        reply = [stack.enter_context(Client(server.port, ODDS)) for _ in range(5)][-1].read()
        seconds = time.perf_counter() - began
        assert (reply.status, reply.headers["Retry-After"]) == (503, "2"), reply
        assert seconds < CHEAP_WITHIN, seconds
        assert ask(server.port, get("/v1/grunt/portrait.png")).status == 200
    return f"a 503 in {seconds * 1000:.0f} ms"


def gone_callers(server):
    """80 callers ask for odds and hang up."""
    before = cpu_seconds(server)
    assert ask(server.port, ODDS).status == 200
    one = cpu_seconds(server) - before
    for _ in range(80):
        Client(server.port, ODDS).close()
    while busy(server):
        pass
    spent = cpu_seconds(server) - before - one
    assert spent < 5 * one + 0.1, f"{spent:.2f} s of CPU, where one call takes {one:.2f}"
    return f"{spent:.2f} s of CPU, where one call takes {one:.2f}"


def portrait_page(server):
    """A page's 30 portraits, all at once, beside 16 clients that loop on odds."""
    portraits = [get(f"/v1/grunt/portrait.png?seed=orc{number}") for number in range(30)]
    with looping(server.port, [ODDS] * 16), ThreadPoolExecutor(len(portraits)) as pool:
        replies, waits = zip(*pool.map(lambda request: timed(server, request), portraits), strict=True)
    assert [reply.status for reply in replies] == [200] * 30
    assert max(waits) < 3, max(waits)
    return f"all 30 within {max(waits):.1f} s"


def large_replies(server):
    """250 clients ask for 1,000 orcs, then 20 for the longest fight. Each reply is whole, or a 503."""

    def read_late(request):
        with Client(server.port, request, segment=ETHERNET) as client:
            time.sleep(2)
            return client.read().status

    reports = []
    for clients, request in ((250, get("/v1/grunt/warband?count=1000")), (20, post("/v1/grunt/fight", LONGEST))):
        with ThreadPoolExecutor(clients) as pool:
            statuses = Counter(pool.map(read_late, [request] * clients))
        assert 200 in statuses.keys() <= {200, 503}, statuses
        reports.append(f"{statuses[200]} of {clients} whole")
    return f"{', then '.join(reports)}, the rest told to retry; peak {peak(server):.0f} MB"


def killed_child(server):
    """The child is killed at work, ten times. Only the call in hand may fail, and it is told."""
    with looping(server.port, [get("/v1/grunt/warband?count=1000")] * 4) as statuses:
        for _ in range(10):
            os.kill(*children(*server.workers()), signal.SIGKILL)
            time.sleep(0.33)
    assert 200 in statuses.keys() <= {200, 500}, statuses
    assert statuses[500] <= 10, statuses
    return f"{statuses[500]} told of it, and {statuses[200]} answered"
