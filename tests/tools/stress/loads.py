"""Ordinary calls, cheap and costly, and clients that repeat them. The benchmark uses them too."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import quantiles
from threading import Event

from tests.support.wire import Client, get, post

ODDS = post("/v1/grunt/fight/odds", {"orcs": [{"weapons": ["sword"]}] * 4, "foes": [{"id": "guard", "count": 6}]})
COSTLY = [ODDS, get("/v1/grunt/portrait.png?size=1024"), get("/v1/grunt/warband?count=1000&level=4")]
CHEAP = [
    get("/healthz"),
    get("/v1/grunt/orc"),
    post("/v1/grunt/attack", {"orc": {"strong": 3, "weapons": ["axe"]}, "target": "guard"}),
]


@contextmanager
def looping(port, requests):
    """A kept-alive client repeats each request. Yields a count of their statuses, filled in when the block ends."""
    statuses, stop = Counter(), Event()

    def loop(request):
        seen = []
        with Client(port) as client:
            while not stop.is_set():
                seen.append(client.ask(request).status)
        return seen

    with ThreadPoolExecutor(len(requests)) as pool:
        clients = pool.map(loop, requests)
        time.sleep(0.5)
        try:
            yield statuses
        finally:
            stop.set()
        for seen in clients:
            statuses.update(seen)


def percentile(values, which):
    return quantiles(values, n=100, method="inclusive")[which - 1]
