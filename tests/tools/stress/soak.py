"""A long run of mixed requests, none repeated, to find whatever grows."""

import random
from concurrent.futures import ThreadPoolExecutor

from tests.support.wire import Client, ask, get, head, post
from tests.tools.stress.gauges import footprint

CLIENTS = 4
STAGES = 10  # The first two are for warming up.
FLAT_MB = 3


def mix(orc, seed, pick):
    """Weight, the status to expect, and how to make the request."""
    foe = {"name": seed, "defense": pick(5, 20), "hp": pick(1, 30), "damage": f"{pick(1, 4)}d6+{pick(0, 99)}"}
    armed = orc | {"name": seed, "weapons": [{"name": seed, "damage": foe["damage"]}], "wielding": None}
    virtuous = {"virtues": [{"id": "GRA", "modifier": 1}]}

    def call(name, **body):
        return lambda: post(f"/v1/{name}", body | {"seed": seed})

    return [
        (200, 200, lambda: get(f"/v1/grunt/orc?seed={seed}&level={pick(0, 5)}")),
        (50, 200, lambda: get("/v1/grunt/orc?format=markdown")),
        (50, 200, lambda: get("/v1/olog/orc", f"X-{seed}: 1", f"Origin: https://{seed}.example")),
        (20, 200, lambda: get("/v1/grunt/warband?count=10&format=csv")),
        (80, 200, lambda: get(f"/v1/grunt/portrait.svg?seed={seed}&size={pick(16, 1024)}")),
        (5, 200, lambda: get(f"/v1/grunt/portrait.png?seed={seed}&size={pick(16, 128)}")),
        (10, 200, lambda: get("/v1/grunt/tables")),
        (10, 200, lambda: get("/", "Accept: text/html")),
        (150, 200, call("grunt/attack", orc=armed, target=foe)),
        (60, 200, call("grunt/defend", orc=orc, attacker=foe)),
        (40, 200, call("grunt/save", orc=orc, ability="ego")),
        (40, 200, call("grunt/xp", orcs=[armed, orc], deeds=[pick(1, 9999)])),
        (40, 200, call("olog/check", orc=virtuous, virtues=["GRA"])),
        (20, 200, call("grunt/attack/odds", orc=armed, target=foe)),
        (20, 200, call("grunt/fight", orcs=[armed, orc], foes=[foe])),
        (5, 200, call("grunt/fight/odds", orcs=[armed], foes=[foe], trials=20)),
        (40, 400, lambda: post("/v1/grunt/attack", b"{" + seed.encode())),
        (40, 404, lambda: get(f"/{seed}")),
        (40, 409, call("grunt/attack", orc=orc, target=foe, weapon=seed)),
        (40, 422, call("grunt/sheet", orc={seed: 1})),
        # These end their connection.
        (20, 200, lambda: get("/healthz", "Connection: close")),
        (10, 400, lambda: get(f"/{seed} {seed}")),
        (10, 413, lambda: head("POST", "/v1/grunt/orc", "Content-Length: 9999999")),
    ]


def play(port, orcs, stream, requests):
    rng = random.Random(stream)
    numbers = iter(range(requests))
    while True:
        with Client(port) as client:
            for number in numbers:
                choices = mix(rng.choice(orcs), f"s{stream}x{number}", rng.randint)
                ((_, status, make),) = rng.choices(choices, [weight for weight, *_ in choices])
                reply = client.ask(request := make())
                assert reply.status == status, (request, reply)
                if reply.headers["Connection"] == "close":
                    break
            else:
                return


def soak(server, requests):
    orcs = [member["orc"] for member in ask(server.port, get("/v1/grunt/warband?count=200&level=2")).json["members"]]
    workers, share = server.workers(), requests // (STAGES * CLIENTS)
    readings = []
    with ThreadPoolExecutor(CLIENTS) as pool:
        for stage in range(STAGES):
            streams = range(stage * CLIENTS, (stage + 1) * CLIENTS)
            list(pool.map(lambda stream: play(server.port, orcs, stream, share), streams))
            assert server.workers() == workers, "a worker died"
            readings.append(max(map(footprint, workers)))
    report = f"{share * STAGES * CLIENTS:,} requests; MB at each tenth: {' '.join(f'{mb:.1f}' for mb in readings)}"
    assert readings[-1] - readings[1] < FLAT_MB, report
    return report
