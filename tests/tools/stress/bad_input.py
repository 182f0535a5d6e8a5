"""Bodies that are too large, or made to be slow or to crash a parser."""

import json

from service.settings import MAX_BODY
from tests.support.wire import Client, ask, chunk, get, head, post
from tests.tools.stress.gauges import MB, peak, timed
from tests.tools.stress.operations import operations

QUICK = 0.25


def oversized(server):
    """The 413 comes while the body is still unfinished, and even to a client that sends it all first."""
    declared = head("POST", "/v1/grunt/attack", f"Content-Length: {1024 * MB}")
    chunked = head("POST", "/v1/grunt/attack", "Transfer-Encoding: chunked") + chunk(b" " * 4096) * 257
    before, slowest = peak(server), 0
    for request in (declared, chunked):
        reply, seconds = timed(server, request)
        assert reply.status == reply.json["status"] == 413, reply
        slowest = max(slowest, seconds)
    assert slowest < QUICK, slowest
    for request in (declared, chunked):
        with Client(server.port, request) as client:
            for _ in range(300):
                client.send(chunk(bytes(MB)))
            assert client.read().status == 413
    grown = peak(server) - before
    assert grown < 16, f"grew by {grown:.0f} MB"
    return f"413 within {slowest * 1000:.0f} ms; 600 MB more grew a worker by {grown:.1f} MB"


def unknown(count):
    return json.dumps({f"strng{number}": 1 for number in range(count)}, separators=(",", ":"))


def array(item):
    return "[" + ",".join([item] * ((MAX_BODY - 100) // (len(item) + 1))) + "]"


VALUES = {
    "deep arrays": "[" * 500_000 + "]" * 500_000,
    "deep objects": '{"orc":' * 100_000 + "1" + "}" * 100_000,
    "arrays just shallow enough to parse": "[" * 1000 + "]" * 1000,
    "objects just shallow enough to parse": '{"orc":' * 1000 + "[7]" + "}" * 1000,
    "NaN": "NaN",
    "infinity": "-Infinity",
    "a lone surrogate": '"\\ud800"',
    "a huge exponent": "1e999",
    "a huge float": "1e308",
    "a huge integer": "9" * 300,
    "a million digits": "9" * 1_000_000,
    "a long string": json.dumps("a" * 1_000_000),
    "60,000 unknown fields": unknown(60_000),
    "a long unknown field": json.dumps({"a" * 1_000_000: 1}),
    "a long list of numbers": array("0"),
    "a long list of objects": array("{}"),
    "a list of objects with unknown fields": "[" + ",".join([unknown(3000)] * 20) + "]",
}
QUERIES = {
    "1,500 unknown parameters": "&".join(f"sed{number}=1" for number in range(1500)),
    "deep dice": "dice=" + "[" * 10_000,
    "NaN": "level=NaN&count=NaN&size=NaN",
    "a lone surrogate": "seed=%ED%A0%80",
    "a huge level": "level=" + "9" * 10_000,
    "a huge count": "count=" + "9" * 10_000,
}

# Within every length limit, so that each of some 20,000 entries has to be looked at.
ENTRIES = {
    "unknown ids": "swrod",
    "wrong types": 7,
    "unknown fields": {"nme": 1, "dmg": 1},
    "empty objects": {},
}


def bad_requests(server):
    """Each bad value as the whole body of each call, as each of its fields, and inside an orc."""
    yield "a long unknown path", get("/v1/grunt/" + "orc/" * 4000)
    for name, entry in ENTRIES.items():
        orc = {field: [entry] * 50 for field in ("weapons", "tools", "idols", "talents")}
        yield f"100 orcs full of {name}", post("/v1/grunt/xp", {"orcs": [orc] * 100, "deeds": ["low"]})
    for method, path, fields in operations(server):
        if method == "GET" and fields:
            for name, query in QUERIES.items():
                yield f"{name} in GET {path}", get(f"{path}?{query}")
        elif method == "POST":
            places = ["%s", *(f'{{"{field}":%s}}' for field in fields)]
            if path == "/v1/grunt/sheet":
                orc = ask(server.port, get("/v1/grunt/orc?level=1")).json["orc"]
                places += [f'{{"orc":{{"{field}":%s}}}}' for field in orc.keys() - {"derived"}]
            for place in places:
                for name, value in VALUES.items():
                    yield f"{name} at {place} in POST {path}", post(path, (place % value).encode())


def bad_input(server):
    results, faults = [], []
    for name, request in bad_requests(server):
        reply, seconds = timed(server, request)
        if seconds > QUICK:  # Once may be the machine's fault.
            seconds = min(seconds, timed(server, request)[1])
        results.append((seconds, name))
        if not 400 <= reply.status < 500 or seconds > QUICK or len(reply.body) > 64 * 1024:
            faults.append(f"{name}: {reply.status}, {len(reply.body):,} bytes, {seconds:.2f} s")
    assert not faults, "\n".join(["", *faults])
    seconds, name = max(results)
    return f"{len(results):,} refused; peak {peak(server):.0f} MB; the slowest, {seconds:.2f} s: {name}"
