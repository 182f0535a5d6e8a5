"""Time the service over real HTTP, as ratios to a hello-world Flask app in the same run.

One worker is pinned to one core and wrk to another, so run it on a quiet machine.
"""

import argparse
import random
import sys
import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from statistics import median
from urllib.parse import urlsplit
from urllib.request import urlopen

from tests.support.live import WARBAND, children, free_port, running
from tests.support.wire import ask
from tests.tools.bench.workloads import Workloads, as_bytes, fetch
from tests.tools.bench.wrk import SERVER_CORE, Request, Timing, load, on_client_core
from tests.tools.stress.gauges import memory, unshared
from tests.tools.stress.loads import CHEAP, COSTLY, looping, percentile

ACTIONS = ("attack", "group-attack", "defend", "damage", "save", "idol", "morale", "gear", "level-up", "sheet")
PAGES = ("/", "/docs", "/embed.js", "/openapi.json", "/openapi.yaml")
TRIALS = 200


def targets(url, baseline, work):
    """Each is the median of several rounds, each round a ratio to the baseline timed just before it."""
    goals = [
        ("GET /v1/grunt/orc", [Request("/v1/grunt/orc")], 1, 1.55),
        ("GET /v1/grunt/portrait.svg", [Request("/v1/grunt/portrait.svg")], 1, 2.0),
        ("GET /v1/grunt/portrait.png, 256 px", [Request("/v1/grunt/portrait.png?size=256")], 1, 0.025),
        ("GET /v1/grunt/towngeon/map.svg", [Request("/v1/grunt/towngeon/map.svg")], 1, 1 / 80),
        ("GET /v1/grunt/warband?count=100, orcs", [Request("/v1/grunt/warband?count=100")], 100, 16),
        *((f"POST /v1/grunt/{call}", work.posts(f"/v1/grunt/{call}", work.usual), 1, 0.8) for call in ACTIONS),
        ("POST /v1/grunt/attack, level 2", work.posts("/v1/grunt/attack", work.veterans), 1, 0.8),
        ("POST /v1/grunt/encounter/act, one action", work.first_actions(url), 1, 0.15),
        ("POST /v1/grunt/fight/odds, trials", work.fight_odds(TRIALS), TRIALS, 1.0),
        ("GET /v1/grunt/towngeon", [Request("/v1/grunt/towngeon")], 1, 1 / 2000),
        ("POST /v1/grunt/towngeon", work.posts("/v1/grunt/towngeon", work.usual), 1, 1 / 2000),
        ("POST /v1/olog/check", work.posts("/v1/olog/check", work.usual), 1, 0.8),
    ]
    print(f"\n{'Targets, 16 connections':42}{'per s':>9}{'baseline':>10}{'ratio':>10}{'target':>8}{'p99 ms':>8}")
    for name, requests, each, target in goals:
        count, measure = pace_for(target / each)
        rounds = [(load(baseline, [Request("/")]), measure(url, requests)) for _ in range(count)]
        ratio = median(each * ours.rate / base.rate for base, ours in rounds)
        base, rate, p99 = map(median, zip(*((b.rate, each * o.rate, o.p99_ms) for b, o in rounds), strict=True))
        print(f"{name:42}{rate:9.0f}{base:10.0f}{ratio:10.3g}{target:8.3g}{p99:8.1f}{verdict(ratio >= target)}")


def pace_for(ratio):
    """How many rounds, and how each is timed. A shared machine's speed drifts, so they are short if they can be."""
    if ratio >= 0.1:
        return 7, load
    return 5, partial(load if ratio >= 0.01 else one_by_one, seconds=2)


def verdict(met):
    return "" if met else "  MISSED"


def beside(url, baseline, work):
    """One caller asks again and again, each time on a new connection, while 16 others loop on costly calls."""
    port, waits = urlsplit(url).port, {request: [] for request in CHEAP}
    with on_client_core(), looping(port, (COSTLY * 16)[:16]) as statuses:
        for request in CHEAP * 500:
            start = time.perf_counter()
            assert ask(port, request).status == 200
            waits[request].append(1000 * (time.perf_counter() - start))
            time.sleep(0.005)
    assert statuses.keys() == {200}, statuses
    print(f"\n{'Beside 16 costly clients':42}{'ms':>9}{'p99':>10}{'target':>8}")
    for request, each in waits.items():
        name, p99 = request.split(b" HTTP")[0].decode(), percentile(each, 99)
        print(f"{name:42}{median(each):9.1f}{p99:10.1f}{50:8}{verdict(p99 <= 50)}")


def operations(url, baseline, work):
    base = load(baseline, [Request("/")], seconds=3).rate
    print(f"\n{'Every operation':36}{'input':9}{'format':10}{'clients':>7}{'per s':>9}{'ratio':>8}{'ms':>9}{'p99':>9}")

    def row(name, size, format, requests):
        # Trying it first also waits out any call that the last row left in the child.
        if slow(url, requests[0]):
            clients, timing = 1, one_by_one(url, requests)
        else:
            clients = 1 if size == "largest" else 16
            timing = load(url, requests, connections=clients)
        figures = f"{timing.rate:9.1f}{timing.rate / base:8.3f}{timing.median_ms:9.2f}{timing.p99_ms:9.2f}"
        print(f"{name:36}{size:9}{format:10}{clients:7}{figures}")

    for path, methods in fetch(f"{url}/openapi.json")["paths"].items():
        for method, operation in methods.items():
            formats = [each["schema"]["enum"] for each in operation["parameters"] if each["name"] == "format"]
            for size, requests in work.sizes(method.upper(), path).items():
                if size == "largest":
                    requests = [max(requests, key=lambda request: seconds_for(url, request))]
                row(f"{method.upper()} {path}", size, "", requests)
                for format in formats[0][1:] if formats and size != "small" else ():
                    row("", size, format, [request.with_query(f"format={format}") for request in requests])
    for path in PAGES:
        row(f"GET {path}", "usual", "", [Request(path)])


def growth(url, baseline, work):
    print(f"\n{'Ten times the input, one client':42}{'1× ms':>9}{'10× ms':>9}{'cost':>8}")
    for name, request in work.growth(url).items():
        one, ten = (load(url, [request(times)], connections=1, seconds=2).median_ms for times in (1, 10))
        print(f"{name:42}{one:9.2f}{ten:9.2f}{ten / one:7.1f}×")


def seconds_for(url, request):
    body = as_bytes(request.body)
    start = time.perf_counter()
    with urlopen(url + request.url, body) as reply:
        reply.read()
    return time.perf_counter() - start


def one_by_one(url, requests, seconds=1):
    """For slow requests. wrk would lose the one in hand when its time is up, and leave it to delay the next figure."""
    times, turns = [], cycle(random.sample(requests, len(requests)))
    with on_client_core():
        while sum(times) < seconds or len(times) < 3:
            times.append(seconds_for(url, next(turns)))
    return Timing(len(times) / sum(times), 1000 * median(times), 1000 * max(times))


def slow(url, request):
    return min(seconds_for(url, request) for _ in range(2)) > 0.02


@contextmanager
def gunicorn(app, *options):
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}", "--log-level", "error", *options, app]
    with running([*SERVER_CORE, *command], PORT=port) as server:
        yield server


def main():
    parts = {part.__name__: part for part in (targets, beside, operations, growth)}
    parser = argparse.ArgumentParser(prog="python -m tests.tools.bench", description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="run just this part")
    parser.add_argument("--worker-class", help="serve with another gunicorn worker, such as gevent, to compare")
    arguments = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    if arguments.worker_class:
        service = gunicorn("service:create_app()", "--worker-class", arguments.worker_class)
    else:
        service = running([*SERVER_CORE, *WARBAND], WEB_CONCURRENCY=1)
    with gunicorn("tests.tools.bench.baseline:app") as baseline:
        start = time.perf_counter()
        with service as server:
            ready = time.perf_counter() - start
            (worker,) = server.workers()
            at_rest = memory(worker) + sum(map(unshared, children(worker)))
            print(f"Ready in {ready:.2f} s; {at_rest:.0f} MB a worker and its child at rest")
            work = Workloads(server.url)
            for name in arguments.only or parts:
                parts[name](server.url, baseline.url, work)


main()
