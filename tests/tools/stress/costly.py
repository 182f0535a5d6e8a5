"""The costliest valid requests that we know of, for every operation and format."""

from service.grunt.model import limits
from service.grunt.towngeon.plan import KINDS
from tests.support.wire import get, post
from tests.tools.costliest import SIEGE
from tests.tools.stress.gauges import peak, timed
from tests.tools.stress.largest import NAME, TASKS, dense_orc, foe, olog_orc, orc
from tests.tools.stress.operations import operations

WITHIN = 1.0
TOLD_ROUNDS = limits.TURNS // (limits.FIGHT_ORCS + limits.FIGHT_FOES)
DAMAGES = ["20d6+999", "20d20+999", "4d100+999"]
VIRTUES = ["ACU", "GRA", "MIG", "WIT"]


def attacks():
    for damage in DAMAGES:
        chain = [foe(hp=1)] * limits.LIST
        yield {"orc": orc(damage), "target": foe(hp=1), "close": chain, "nearby": chain, "advantage": True}
        yield {"orc": orc(damage.removesuffix("+999")), "target": foe(), "advantage": True}
        fellows = [{"orc": dense_orc()}] * limits.LIST
        target = foe(defense=limits.DEFENSE)
        yield {"orc": orc(damage, range=120), "target": target, "close": fellows, "nearby": fellows[:30]}


def fights(rounds):
    """Nobody can be killed in time, so every round is played."""
    hosts = [
        ([orc("1d2")] * 4, foe(damage="1d2", attack=99)),
        ([dense_orc()] * 20, foe(damage="1d2", attack=99)),
        ([dense_orc("20d20-999", range=999)] * 20, foe(damage="20d20-999", attack=99)),
        ([dense_orc("20d6-999", cleave=True)] * 20, foe(damage="20d20-999", attack=99, rabble=True)),
        ([{"level": 30}] * 20, foe(damage="1d2", attack=0, defense=100, hd=0)),
    ]
    for orcs, enemy in hosts:
        yield {"orcs": orcs, "foes": [enemy | {"count": limits.FIGHT_FOES}], "max_rounds": rounds}
    yield SIEGE | {"max_rounds": rounds}
    yield {"orcs": [{}], "foes": [foe(damage="1d2-9")], "max_rounds": limits.ROUNDS}


def raids():
    """Fights that last, by warbands that are slow to read and to play."""
    for raider in (dense_orc("1d2"), dense_orc("20d20-999", range=999), {"level": limits.LEVEL}):
        yield {"kind": "castle", "orcs": [raider] * limits.RAIDERS}


def encounters(rounds):
    """Those fights as documents, written by hand since they need no more than this."""
    for fight in fights(rounds):
        orcs = [{"id": f"o{n}", "at": [0, n], "orc": each} for n, each in enumerate(fight["orcs"])]
        stats = dict(fight["foes"][0])
        foes = [{"id": f"f{n}", "at": [6 + n // 10, n % 10], "foe": stats} for n in range(stats.pop("count", 1))]
        yield {"fighters": orcs + foes, "max_rounds": fight["max_rounds"]}


def bodies():
    warbands = [{"count": 5000 // (level + 1), "level": level} for level in (4, limits.LEVEL)]
    groups = [{"orc": orc(damage), "group": [foe(rabble=True)] * limits.GROUP} for damage in ["20d6", *DAMAGES]]
    defends = [{"orc": orc(), "attacker": foe(damage=damage), "advantage": True} for damage in ["20d20", *DAMAGES]]
    saves = [{"orc": orc(), "ability": "strong", "task": TASKS[0]}]
    idols = [{"orc": orc(), "count": limits.IDOL_DICE}]
    checks = [{"orc": olog_orc(), "virtues": VIRTUES}]
    return {
        "grunt/orc": [{"level": limits.LEVEL, "name": NAME}],
        "grunt/warband": warbands,
        "grunt/level-up": [{"orc": orc()}],
        "grunt/xp": [{"orcs": [dense_orc()] * 85, "deeds": ["high"] * limits.LIST}],
        "grunt/rest": [{"orcs": [dense_orc() | {"hp": 0}] * 85}],
        "grunt/towngeon": list(raids()),
        "olog/sheet": [{"orc": olog_orc()}],
        "grunt/attack": list(attacks()),
        "grunt/attack/odds": list(attacks()),
        "grunt/group-attack": groups,
        "grunt/group-attack/odds": groups,
        "grunt/defend": defends,
        "grunt/defend/odds": defends,
        "grunt/damage": [{"orc": orc(), "amount": "20d20+999", "critical": True}],
        "grunt/save": saves,
        "grunt/save/odds": saves,
        "grunt/idol": idols,
        "grunt/idol/odds": idols,
        "grunt/morale": [{"orc": orc(), "target": foe()}],
        "grunt/gear": [{"orc": orc() | {"tools": ["net"] * 50}, "drop": ["net"] * 50, "take": ["chain"] * 50}],
        "grunt/sheet": [{"orc": orc()}],
        "grunt/fight": list(fights(TOLD_ROUNDS)),
        "grunt/encounter": list(fights(limits.ROUNDS)),
        "grunt/encounter/act": [
            {"encounter": each, "actions": [{"do": "auto", "until": "end"}]} for each in encounters(TOLD_ROUNDS)
        ],
        "grunt/encounter/odds": [{"encounter": each, "trials": limits.TRIALS} for each in encounters(limits.ROUNDS)],
        "grunt/fight/odds": [fight | {"trials": limits.TRIALS} for fight in fights(limits.ROUNDS)],
        "olog/orc": [{"name": NAME, "reroll": True}],
        "olog/warband": [{"count": 1000, "reroll": True}],
        "olog/check": checks,
        "olog/check/odds": checks,
        "olog/derive": [{"orc": olog_orc(), "stats": [{"name": NAME, "virtues": VIRTUES}] * limits.LIST}],
    }


QUERIES = {
    "grunt/orc": ["level=30"],
    "grunt/warband": ["count=1000&level=4", "count=161&level=30"],
    "grunt/portrait.svg": ["level=30&size=1024&shape=round&armor=heavy"],
    "grunt/portrait.png": ["level=30&size=1024&shape=round&armor=heavy"],
    "grunt/token.svg": ["foe=soldier&size=1024"],
    "grunt/token.png": ["foe=soldier&size=1024"],
    "grunt/towngeon": [f"kind=castle&count={limits.RAIDERS}&level={level}" for level in (0, limits.LEVEL)],
    "grunt/towngeon/map.svg": [f"kind={kind}&square=300" for kind in KINDS],
    "grunt/towngeon/map.png": [f"kind={kind}" for kind in KINDS],
    "grunt/towngeon/map.dd2vtt": [f"kind={kind}" for kind in KINDS],
    "olog/orc": ["reroll=true"],
    "olog/warband": ["count=1000&reroll=true"],
    **{
        call: [""]
        for call in ("grunt/handbook", "grunt/tables", "grunt/tables/{name}", "olog/tables", "rulings", "/healthz")
    },
}


def requests(server):
    known = {"GET": QUERIES, "POST": bodies()}
    for method, path, _ in operations(server):
        call = path.removeprefix("/v1/")
        assert call in known[method], f"add the costliest request to {method} {path}"
        for format in formats(call):
            for number, case in enumerate(known[method][call], 1):
                url = f"{path.replace('{name}', 'weapons')}?{format}"
                request = get(f"{url}&{case}") if method == "GET" else post(url, case)
                yield f"{method} {path}?{format} #{number}", request


def formats(call):
    if call.endswith((".svg", ".png", ".dd2vtt")) or call == "/healthz":
        return [""]
    others = {"warband": ["format=csv"], "towngeon": ["format=html"]}.get(call.split("/")[-1], [])
    return ["", "format=text", "format=markdown", *others]


def costliest(server):
    results, faults = [], []
    for name, request in requests(server):
        reply, seconds = timed(server, request)
        if WITHIN < seconds < 3 * WITHIN:  # Once may be the machine's fault.
            seconds = min(seconds, timed(server, request)[1])
        results.append((seconds, name, len(reply.body)))
        if reply.status != 200:
            faults.append(f"{name}: {reply.status} {reply.body[:400]}")
        elif seconds > WITHIN:
            faults.append(f"{name}: {seconds:.2f} s")
    assert not faults, "\n".join(["", *faults])
    slowest = (f"\n      {seconds:.2f} s {size:>11,} bytes  {name}" for seconds, name, size in sorted(results)[:-6:-1])
    return f"{len(results)} requests; peak {peak(server):.0f} MB; the slowest:{''.join(slowest)}"
